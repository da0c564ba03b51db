//! th095's lasers, which are left to themselves once they are fired.

use eclplay_games::BulletType;
use glam::Vec2;

use super::{Engine, interpreter::Interpreter, movement::wrap};
use crate::{
    math::polar,
    stage::Stage,
    swell::{Swell, WARNING_WIDTH},
    view::{self, Beam, BeamHitbox, Blend, LaserPhase, LaserShape, Origin},
};

/// This much of each end is harmless, and of each side of a wide one.
const MARGIN: f32 = 8.0;
/// A moving one must be wider than this to hurt.
const HARMLESS_WIDTH: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RayShot {
    pub type_number: i16,
    pub color: i16,
    pub angle: f32,
    pub aimed: bool,
    pub length: f32,
    /// Without this it has its length at once.
    pub growth: Option<f32>,
    pub width: f32,
    /// Without this it travels once it has grown, as fast as it grew.
    pub fixture: Option<Fixture>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fixture {
    pub timing: [i32; 4],
    pub turn: f32,
    pub follows_boss: bool,
    pub velocity: Vec2,
}

#[derive(Clone, Debug)]
pub(super) struct Ray {
    shot: RayShot,
    tail: Vec2,
    angle: f32,
    length: f32,
    width: f32,
    swell: Swell,
    has_left: bool,
    bullet_type: &'static BulletType,
    serial: u32,
    origin: Origin,
}

impl Interpreter<'_> {
    pub(super) fn fire_ray(&mut self, shot: RayShot) {
        let (tail, origin) = (self.enemy().muzzle(), self.origin());
        let Engine { rays, stage, .. } = &mut *self.engine;
        if rays.len() < stage.laser_cap {
            rays.push(Ray {
                shot,
                tail,
                angle: wrap(shot.angle + if shot.aimed { stage.angle_to_player(tail) } else { 0.0 }),
                length: if shot.growth.is_some() { 0.0 } else { shot.length },
                width: if shot.fixture.is_some() { WARNING_WIDTH } else { shot.width },
                swell: Swell::default(),
                has_left: false,
                bullet_type: stage.bullet_type(shot.type_number.into(), origin.address),
                serial: stage.next_shot(origin),
                origin,
            });
        }
    }
}

impl Engine {
    pub(super) fn step_rays(&mut self) {
        let boss = self.boss(0).map(|slot| self.enemies[slot].place());
        self.rays.retain_mut(|ray| ray.step(&self.stage, boss));
    }
}

impl Ray {
    /// Says whether it stays.
    fn step(&mut self, stage: &Stage, boss: Option<Vec2>) -> bool {
        let (shot, tempo) = (&self.shot, stage.tempo);
        let (step, is_short) = (shot.growth.unwrap_or(0.0) * tempo.0, self.length < shot.length);
        if is_short {
            self.length = (self.length + step).min(shot.length);
        }
        if let Some(fixture) = shot.fixture {
            self.angle = wrap(self.angle + fixture.turn * tempo.0);
            self.tail = boss.filter(|_| fixture.follows_boss).unwrap_or(self.tail) + fixture.velocity * tempo.0;
            return self.swell.step(&mut self.width, shot.width, fixture.timing, tempo);
        }
        if !is_short {
            (self.tail, self.has_left) = (self.tail + polar(self.angle, step), true);
        }
        let ends = [self.tail, self.tail + polar(self.angle, self.length)];
        ends.into_iter().any(|end| !stage.field.excludes(end, Vec2::splat(self.width)))
    }

    pub fn view(&self) -> view::Laser<'_> {
        let Self { tail, angle, length, width, .. } = *self;
        let (phase, harmful) = match self.shot.fixture {
            Some(_) => (self.swell.phase, self.swell.is_harmful()),
            None => (LaserPhase::Active, width > HARMLESS_WIDTH),
        };
        let hitbox = BeamHitbox { start: MARGIN, end: length - MARGIN, width: (width / 2.0).max(width - 2.0 * MARGIN) };
        let hitbox = (harmful && hitbox.start < hitbox.end).then_some(hitbox);
        let beam = Beam { phase, anchored: !self.has_left, ..Beam::new(tail, angle, length, hitbox) };
        view::Laser {
            serial: self.serial,
            shape: LaserShape::Straight(beam),
            width,
            type_number: self.shot.type_number.into(),
            bullet_type: self.bullet_type,
            color: self.shot.color.into(),
            blend: Blend::Additive,
            is_sprite: false,
            origin: self.origin,
        }
    }
}
