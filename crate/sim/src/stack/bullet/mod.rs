//! Bullets: one bullet's state here, its logic and the pool in the modules.

mod builtin;
mod cancel;
mod coast;
mod edges;
mod effects;
mod frame;
mod offspring;
mod pool;
mod start;

use eclplay_games::{BulletType, TransformKind, stack::BulletRules};
use glam::Vec2;

pub(super) use self::edges::wall;
use self::effects::Effects;
pub(super) use self::effects::{Curve, Home, Push, Span, StopAndTurn};
pub(crate) use self::pool::Bullets;
use super::transform::{Cursor, Transform};
pub(super) use crate::flight::Turn;
use crate::{
    aim::Pattern,
    bounds::Bounds,
    flight::Motion,
    pool::Coasting,
    view::{self, Blend, Origin, Phase},
};

const HARMLESS_SPAWN_FRAMES: u32 = 8;
/// Bullets live on this far above the field.
const HEADROOM: f32 = 64.0;

/// Everything that firing needs, whether an enemy, a bullet or a laser does it.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub position: Vec2,
    pub pattern: Pattern,
    pub distance: f32,
    pub type_number: i32,
    pub color: i32,
    pub transforms: Cursor,
    /// The size of the spawn effect, unless that is up to the transforms.
    pub spawn_effect: Option<i32>,
    pub safe_radius: f32,
    pub origin: Origin,
}

impl Shot {
    /// The shot of an entry that keeps four numbers in the bytes of `a`, and whether it cancels what fires it. Takes
    /// the second entry from `transforms`.
    pub fn unpack(entry: Transform, transforms: &mut Cursor, position: Vec2, origin: Origin) -> (Self, bool) {
        let [first_transform, color, type_number, mode] = entry.a.to_le_bytes();
        let (rest, cancels) = (transforms.take(), entry.a < 0);
        // Cancelling passes over one more entry.
        if cancels {
            transforms.next += 1;
        }
        let pattern = Pattern {
            mode: u16::from(mode & 0x7f),
            count: entry.b as i16,
            layers: rest.a as i16,
            angles: [rest.r, rest.s],
            speeds: [entry.r, entry.s],
        };
        let shot = Self {
            position,
            pattern,
            distance: 0.0,
            type_number: type_number.into(),
            color: color.into(),
            transforms: Cursor::new(transforms.list.clone(), first_transform.into()),
            spawn_effect: None,
            safe_radius: 0.0,
            origin,
        };
        (shot, cancels)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// The frames are those of the whole effect.
    Spawning(u32),
    Flying,
    Fading,
}

#[derive(Clone, Debug)]
pub(crate) struct Bullet {
    rules: &'static BulletRules,
    /// Up to date only while it is not coasting.
    motion: Motion,
    coasting: Option<Coasting>,
    state: State,
    /// Frames left of spawning or fading.
    state_left: u32,
    /// Frames for which it still looks like the spawn effect after a change of sprite.
    glow_left: u32,
    /// The number of the first SIMD pass after it was fired.
    first_pass: u32,
    /// The first pass after which it is removed if it is off the field.
    mortal_from: u32,
    immunity: i32,
    hidden: bool,
    transforms: Cursor,
    loops_left: i32,
    tag: i32,
    /// A built-in function has dealt with it.
    marked: bool,
    type_number: i32,
    bullet_type: &'static BulletType,
    color: i32,
    scale: f32,
    hit_size: f32,
    blend: Blend,
    layer: Option<i32>,
    pub serial: u32,
    origin: Origin,
    effects: Effects,
}

impl Bullet {
    #[inline(always)]
    fn new(
        shot: &Shot,
        bullet_type: &'static BulletType,
        motion: Motion,
        serial: u32,
        first_pass: u32,
        rules: &'static BulletRules,
    ) -> Self {
        Self {
            rules,
            mortal_from: first_pass + rules.grace_frames,
            motion,
            coasting: None,
            state: State::Flying,
            state_left: 0,
            glow_left: 0,
            first_pass,
            immunity: 0,
            hidden: false,
            transforms: shot.transforms.clone(),
            loops_left: 0,
            tag: 0,
            marked: false,
            type_number: shot.type_number,
            bullet_type,
            color: shot.color,
            scale: 1.0,
            hit_size: bullet_type.hit_size,
            blend: Blend::Usual,
            layer: None,
            serial,
            origin: shot.origin,
            effects: Effects::default(),
        }
    }

    fn runs(&self, kind: TransformKind) -> bool {
        self.transforms.running.has(kind)
    }

    /// Half the size of its present sprite, before scaling.
    fn reach(&self) -> Vec2 {
        let own = [self.bullet_type.width, self.bullet_type.height];
        let glowing = self.glow_left > 0 || matches!(self.state, State::Spawning(_));
        Vec2::from(self.bullet_type.spawn_size.filter(|_| glowing).unwrap_or(own)) * 0.5
    }

    /// The first SIMD pass after which it can touch the player, unless it changes.
    fn harmful_from(&self) -> Option<u32> {
        let harmless_frames = if let State::Spawning(_) = self.state { HARMLESS_SPAWN_FRAMES } else { 0 };
        (self.state != State::Fading && !self.hidden && self.hit_size > 0.0)
            .then_some(self.first_pass + harmless_frames)
    }

    fn cancel(&mut self) {
        self.state = State::Fading;
        self.state_left = self.bullet_type.fade_frames.into();
    }

    /// `coasted` frames have passed since its own fields were last brought up to date.
    pub fn view(&self, motion: Motion, coasted: u32, frame: u32) -> view::Bullet {
        let progress = |frames: u32| 1.0 - self.state_left.saturating_sub(coasted) as f32 / frames as f32;
        view::Bullet {
            serial: self.serial,
            position: motion.position,
            angle: motion.angle,
            speed: motion.speed,
            type_number: self.type_number,
            bullet_type: self.bullet_type,
            color: self.color,
            scale: self.scale,
            hit_radius: self.hit_size * self.scale,
            blend: self.blend,
            layer: self.layer,
            phase: match self.state {
                State::Spawning(frames) => Phase::Spawning(progress(frames)),
                State::Flying => Phase::Flying,
                State::Fading => Phase::Fading(progress(self.bullet_type.fade_frames.into())),
            },
            hidden: self.hidden,
            age: frame - self.origin.frame,
            origin: self.origin,
        }
    }
}

/// Where bullets stay alive.
fn living_space(field: Bounds) -> Bounds {
    Bounds { min: field.min - Vec2::new(0.0, HEADROOM), ..field }
}
