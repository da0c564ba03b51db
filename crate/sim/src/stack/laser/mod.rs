//! Lasers: what the three kinds share, and their turn in each frame.

mod builtin;
mod curvy;
mod cut;
mod fixed;
mod moving;
mod transforms;

use eclplay_games::BulletType;
use glam::Vec2;

use self::{curvy::Curvy, fixed::Fixed, moving::Moving, transforms::Effects};
use super::{Engine, shooter::LaserSetup, transform::Cursor};
use crate::{
    Address,
    flight::Motion,
    math::polar,
    stage::Outcome,
    swell::WARNING_WIDTH,
    timer::Timer,
    view::{self, Blend, LaserShape, Origin},
};

/// Frames for which a new laser may be outside the field.
const GRACE_FRAMES: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Moving,
    Fixed,
    Curvy,
}

#[derive(Clone, Debug)]
pub(super) struct LaserShot {
    pub kind: Kind,
    /// 0 for a laser that scripts cannot name.
    pub id: i32,
    pub position: Vec2,
    pub distance: f32,
    pub angle: f32,
    pub speed: f32,
    pub setup: LaserSetup,
    pub type_number: i32,
    pub color: i32,
    pub blend: Blend,
    pub transforms: Cursor,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Adjustment {
    Position(Vec2),
    Velocity(Vec2),
    Growth(f32),
    Width(f32),
    Angle(f32),
    Turn(f32),
}

#[derive(Clone, Debug)]
enum Body {
    Moving(Moving),
    Fixed(Fixed),
    Curvy(Curvy),
}

/// What every kind has.
#[derive(Clone, Debug)]
struct Core {
    serial: u32,
    /// As it was fired, apart from what it has used up. The pieces that break off it are fired from this.
    shot: LaserShot,
    /// The position is its tail's. The speed is also how fast it grows.
    motion: Motion,
    length: f32,
    width: f32,
    grace: Timer,
    transforms: Cursor,
    effects: Effects,
    immunity: i32,
    bullet_type: &'static BulletType,
    blend: Blend,
    /// It is removed at its next turn.
    gone: bool,
}

impl Core {
    fn tip(&self) -> Vec2 {
        self.motion.position + polar(self.motion.angle, self.length)
    }

    /// Says whether it was still short of its full length.
    fn grow(&mut self, game_speed: f32) -> bool {
        let short = self.length < self.shot.setup.length;
        if short {
            self.length = (self.length + self.motion.speed * game_speed).min(self.shot.setup.length);
        }
        short
    }
}

#[derive(Clone, Debug)]
struct Laser {
    core: Core,
    body: Body,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lasers {
    /// Oldest first.
    list: Vec<Laser>,
    /// Those that this frame's pass has finished with, which no longer count against the cap.
    ended: usize,
}

impl Lasers {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(super) fn transforms_of(&self, serial: u32) -> Option<&Cursor> {
        self.list.iter().find(|laser| laser.core.serial == serial).map(|laser| &laser.core.transforms)
    }

    pub(super) fn adjust(&mut self, index: usize, adjustment: Adjustment) {
        let Laser { core, body } = &mut self.list[index];
        match (adjustment, body) {
            (Adjustment::Position(position), Body::Fixed(_)) => {
                (core.motion.position, core.shot.position) = (position, position)
            }
            (Adjustment::Position(position), _) => core.motion.position = position,
            (Adjustment::Growth(speed), _) => core.motion.speed = speed,
            (Adjustment::Width(width), _) => core.width = width,
            (Adjustment::Angle(angle), _) => core.motion.angle = angle,
            (Adjustment::Velocity(velocity), Body::Fixed(fixed)) => fixed.velocity = velocity,
            (Adjustment::Turn(turn), Body::Fixed(fixed)) => fixed.turn = turn,
            (Adjustment::Velocity(_) | Adjustment::Turn(_), _) => {}
        }
    }

    pub fn views(&self) -> impl Iterator<Item = view::Laser<'_>> {
        self.list.iter().filter(|laser| !laser.core.gone).map(|Laser { core, body }| view::Laser {
            serial: core.serial,
            shape: match body {
                Body::Moving(moving) => LaserShape::Straight(moving.beam(core)),
                Body::Fixed(fixed) => LaserShape::Straight(fixed.beam(core)),
                Body::Curvy(curvy) => LaserShape::Curvy(&curvy.nodes),
            },
            width: core.width,
            type_number: core.shot.type_number,
            bullet_type: core.bullet_type,
            color: core.shot.color,
            blend: core.blend,
            is_sprite: false,
            origin: core.shot.origin,
        })
    }
}

impl Engine {
    pub(super) fn fire_laser(&mut self, shot: LaserShot) -> Outcome {
        if self.lasers.list.len() - self.lasers.ended >= self.stage.laser_cap {
            return Ok(());
        }
        let LaserShot { angle, speed, setup, origin, .. } = shot;
        let position = shot.position + polar(angle, shot.distance);
        let motion = Motion { position, velocity: polar(angle, speed), angle, speed };
        let (body, length, width) = match shot.kind {
            Kind::Moving => (Body::Moving(Moving::new(&setup)), setup.start_length, setup.width),
            Kind::Fixed => (Body::Fixed(Fixed::default()), setup.start_length, WARNING_WIDTH),
            Kind::Curvy => {
                let curvy = Curvy::new(&shot, &motion, self.rules.laser.curves_trail, &mut self.stage)?;
                (Body::Curvy(curvy), 0.0, setup.width)
            }
        };
        let core = Core {
            serial: self.stage.next_shot(origin),
            motion,
            length,
            width,
            grace: Timer::at(GRACE_FRAMES),
            transforms: shot.transforms.clone(),
            effects: Effects::default(),
            immunity: 0,
            bullet_type: self.stage.bullet_type(shot.type_number, origin.address),
            blend: shot.blend,
            gone: false,
            shot,
        };
        self.lasers.list.push(Laser { core, body });
        Ok(())
    }

    pub(super) fn step_lasers(&mut self) -> Outcome {
        // The game notes each successor first, so it does not reach what the last laser fires.
        let mut index = 0;
        while index < self.lasers.list.len() {
            let was_last = index + 1 == self.lasers.list.len();
            if self.lasers.list[index].core.gone || !self.step_laser(index)? {
                self.lasers.list[index].core.gone = true;
                self.lasers.ended += 1;
            }
            index = if was_last { usize::MAX } else { index + 1 };
        }
        if std::mem::take(&mut self.lasers.ended) > 0 {
            self.lasers.list.retain(|laser| !laser.core.gone);
        }
        Ok(())
    }

    /// Says whether the laser goes on.
    fn step_laser(&mut self, index: usize) -> Outcome<bool> {
        self.run_laser_transforms(index)?;
        let Laser { core, body } = &mut self.lasers.list[index];
        match body {
            Body::Moving(moving) => Ok(moving.step(core, &self.stage)),
            Body::Curvy(curvy) => curvy.step(core, &mut self.stage),
            Body::Fixed(fixed) => {
                let boss = || Some(self.enemies[self.enemies.boss(0)?].movement.position);
                Ok(fixed.step(core, self.stage.tempo, self.rules.laser.fixed_base, boss))
            }
        }
    }

    fn spend_on_lasers(&mut self, at: Address) -> Outcome {
        self.stage.spend(self.lasers.list.len() / 4, at, "all lasers are gone through without end")
    }

    pub(super) fn find_laser(&mut self, id: i32, at: Address) -> Outcome<Option<usize>> {
        self.spend_on_lasers(at)?;
        Ok(self.lasers.list.iter().position(|laser| id != 0 && laser.core.shot.id == id))
    }

    pub(super) fn cancel_lasers(&mut self, at: Address) -> Outcome {
        self.lasers.list.iter_mut().for_each(|laser| laser.core.gone = true);
        self.spend_on_lasers(at)
    }

    pub(super) fn cancel_lasers_with_id(&mut self, id: i32, at: Address) -> Outcome {
        for Laser { core, .. } in self.lasers.list.iter_mut().filter(|laser| id != 0 && laser.core.shot.id == id) {
            (core.gone, core.shot.id) = (true, 0);
        }
        self.spend_on_lasers(at)
    }
}
