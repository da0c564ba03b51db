//! The SIMD pass over all bullets.
//!
//! On most frames a bullet only coasts: it flies straight, or under a steady push, or along a steady curve. Each one
//! hands in a [`Course`] that says how it coasts, for how long, and within which bounds. The pass moves four at a
//! time, and reports those whose time is up or that have strayed. Only these run their own logic.

use std::f32::consts::{PI, TAU};

use eclplay_games::Player;
use glam::Vec2;
use wide::{f32x4, i32x4};

use crate::{contact::test_x4, flight::Ramp, math::sin_cos_x4};

const WIDTH: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Steering {
    #[default]
    Straight,
    /// Each frame adds `push` to the velocity and `gain` to the speed. The angle is left for the owner to derive.
    Push { push: Vec2, gain: f32 },
    /// Each frame adds to the angle and speed, and derives the velocity. Both angles must be within half a turn.
    Curve { turn: f32, gain: f32 },
    /// Each frame the velocity is the ramp's speed in this direction. The speed field is left as it is.
    Ramp { along: Vec2, ramp: Ramp },
}

/// A rectangle. Its edges are outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub const ALL: Self = Self { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    /// Whether something that reaches `reach` from `centre` lies wholly outside.
    pub fn excludes(&self, centre: Vec2, reach: Vec2) -> bool {
        (centre + reach).cmple(self.min).any() || (centre - reach).cmpge(self.max).any()
    }

    /// Nearly the opposite: here it is enough to reach an edge.
    pub fn touches(&self, centre: Vec2, reach: Vec2) -> bool {
        !((centre + reach).cmplt(self.min).any() || (centre - reach).cmpgt(self.max).any())
    }

    /// Everything past one edge, so far out that nothing of that reach touches, if `centre` is in such a place.
    pub fn beyond(&self, centre: Vec2, reach: Vec2) -> Option<Self> {
        let (min, max, all) = (self.min - reach - 0.01, self.max + reach + 0.01, Self::ALL);
        let before = [all.max.with_x(min.x), all.max.with_y(min.y)].map(|max| Self { max, ..all });
        let after = [all.min.with_x(max.x), all.min.with_y(max.y)].map(|min| Self { min, ..all });
        before.into_iter().chain(after).find(|side| !side.excludes(centre, Vec2::ZERO))
    }

    /// Bounds that a point leaves no later than something of that reach is excluded, whatever the rounding.
    pub fn watch(&self, reach: Vec2) -> Self {
        let margin = reach - 0.01;
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn intersection(&self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Course {
    pub steering: Steering,
    /// The share of its velocity that the bullet moves each frame.
    pub pace: f32,
    pub bounds: Bounds,
    /// Frames to coast before it is due.
    pub frames: u32,
}

impl Course {
    /// Short enough that adding it to a count of frames cannot overflow.
    pub const LONGEST: i32 = 1 << 20;
    /// Due at the next pass.
    pub const NONE: Self = Self { steering: Steering::Straight, pace: 0.0, bounds: Bounds::ALL, frames: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// Its course ended before this pass, so it has not moved. This is where it was.
    Due(Motion),
    /// It has moved, and is outside its bounds.
    Strayed,
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    x: f32x4,
    y: f32x4,
    velocity_x: f32x4,
    velocity_y: f32x4,
    pace: f32x4,
    left: f32x4,
    right: f32x4,
    top: f32x4,
    bottom: f32x4,
    due: i32x4,
    angle: f32x4,
    speed: f32x4,
    push_x: f32x4,
    push_y: f32x4,
    turn: f32x4,
    gain: f32x4,
    /// All ones in the lanes that curve.
    curving: f32x4,
    hit_radius: f32x4,
    /// The first pass after which it can touch the player.
    harmful_from: i32x4,
}

/// Kept apart from the blocks, since few of them need it.
#[derive(Clone, Copy, Debug, Default)]
struct RampBlock {
    along_x: f32x4,
    along_y: f32x4,
    ramp: Ramp<f32x4>,
}

/// A bit for each lane of a block.
#[derive(Clone, Copy, Debug, Default)]
struct Occupancy {
    live: u8,
    steered: u8,
    ramping: u8,
    grazed: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lanes {
    blocks: Vec<Block>,
    ramps: Vec<RampBlock>,
    occupancy: Vec<Occupancy>,
    passes: u32,
}

impl Lanes {
    pub fn passes(&self) -> u32 {
        self.passes
    }

    /// Starts a slot on a course from the next pass.
    pub fn set(&mut self, slot: usize, motion: &Motion, course: &Course) {
        let (at, lane) = (slot / WIDTH, slot % WIDTH);
        if at >= self.blocks.len() {
            self.blocks.resize(at + 1, Block::default());
            self.occupancy.resize(at + 1, Occupancy::default());
        }
        // Adding -0 changes no bits, not even a zero's sign, so lanes that are not steered can share the sums.
        let (push, turn, gain, curving) = match course.steering {
            Steering::Straight | Steering::Ramp { .. } => (Vec2::splat(-0.0), -0.0, -0.0, 0),
            Steering::Push { push, gain } => (push, -0.0, gain, 0),
            Steering::Curve { turn, gain } => (Vec2::ZERO, turn, gain, u32::MAX),
        };
        let block = &mut self.blocks[at];
        for (column, value) in [
            (&mut block.x, motion.position.x),
            (&mut block.y, motion.position.y),
            (&mut block.velocity_x, motion.velocity.x),
            (&mut block.velocity_y, motion.velocity.y),
            (&mut block.pace, course.pace),
            (&mut block.left, course.bounds.min.x),
            (&mut block.right, course.bounds.max.x),
            (&mut block.top, course.bounds.min.y),
            (&mut block.bottom, course.bounds.max.y),
            (&mut block.angle, motion.angle),
            (&mut block.speed, motion.speed),
            (&mut block.push_x, push.x),
            (&mut block.push_y, push.y),
            (&mut block.turn, turn),
            (&mut block.gain, gain),
            (&mut block.curving, f32::from_bits(curving)),
        ] {
            column.as_mut_array()[lane] = value;
        }
        block.due.as_mut_array()[lane] = self.passes.saturating_add(course.frames).saturating_add(1) as i32;
        let occupancy = &mut self.occupancy[at];
        let steered = u8::from(matches!(course.steering, Steering::Push { .. } | Steering::Curve { .. }));
        occupancy.live |= 1 << lane;
        occupancy.steered = occupancy.steered & !(1 << lane) | steered << lane;
        occupancy.ramping &= !(1 << lane);
        if let Steering::Ramp { along, ramp } = course.steering {
            occupancy.ramping |= 1 << lane;
            self.ramps.resize(self.ramps.len().max(at + 1), RampBlock::default());
            self.ramps[at].set(lane, along, ramp);
        }
    }

    /// For a slot that has a course: how large it is to the player, and from which pass on, if ever.
    pub fn arm(&mut self, slot: usize, hit_radius: f32, from_pass: Option<u32>) {
        let (block, lane) = (&mut self.blocks[slot / WIDTH], slot % WIDTH);
        block.hit_radius.as_mut_array()[lane] = hit_radius;
        block.harmful_from.as_mut_array()[lane] = from_pass.map_or(i32::MAX, |pass| pass as i32);
    }

    /// Whether any bullet hits the player, and how many graze for the first time.
    pub fn touch(&mut self, player: &Player, at: Vec2) -> (bool, u32) {
        let (now, mut hits, mut grazes) = (i32x4::splat(self.passes as i32), 0, 0);
        for (block, occupancy) in self.blocks.iter().zip(&mut self.occupancy).filter(|(_, lanes)| lanes.live != 0) {
            let (hit, near) = test_x4(player, block.x - at.x, block.y - at.y, block.hit_radius);
            if near != 0 {
                let harmful = occupancy.live & !(block.harmful_from.simd_gt(now).to_bitmask() as u8);
                let grazing = near & harmful & !hit & !occupancy.grazed;
                hits |= hit & harmful;
                grazes += grazing.count_ones();
                occupancy.grazed |= grazing;
            }
        }
        (hits != 0, grazes)
    }

    pub fn clear(&mut self, slot: usize) {
        if let Some(occupancy) = self.occupancy.get_mut(slot / WIDTH) {
            let others = !(1 << (slot % WIDTH));
            occupancy.live &= others;
            occupancy.steered &= others;
            occupancy.ramping &= others;
            occupancy.grazed &= others;
        }
    }

    pub fn motion(&self, slot: usize) -> Motion {
        self.blocks[slot / WIDTH].motion(slot % WIDTH)
    }

    /// Moves every bullet by one frame. A slot that is reported due must be given a new course or cleared.
    pub fn advance(&mut self, mut report: impl FnMut(usize, Event)) {
        self.passes += 1;
        let now = i32x4::splat(self.passes as i32);
        for (at, (block, occupancy)) in self.blocks.iter_mut().zip(&self.occupancy).enumerate() {
            if occupancy.live == 0 {
                continue;
            }
            let due = block.due.simd_eq(now).to_bitmask() as u8 & occupancy.live;
            for lane in lanes_in(due) {
                report(at * WIDTH + lane, Event::Due(block.motion(lane)));
            }
            if occupancy.steered != 0 {
                block.steer();
            }
            if occupancy.ramping != 0 {
                self.ramps[at].steer(block, occupancy.ramping);
            }
            for lane in lanes_in(block.fly() & occupancy.live & !due) {
                report(at * WIDTH + lane, Event::Strayed);
            }
        }
    }
}

fn lanes_in(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % WIDTH);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

impl RampBlock {
    fn set(&mut self, lane: usize, along: Vec2, ramp: Ramp) {
        let Self { along_x, along_y, ramp: Ramp { from, frames, elapsed, plus } } = self;
        let values = [along.x, along.y, ramp.from, ramp.frames, ramp.elapsed, ramp.plus];
        for (column, value) in [along_x, along_y, from, frames, elapsed, plus].into_iter().zip(values) {
            column.as_mut_array()[lane] = value;
        }
    }

    #[inline]
    fn steer(&mut self, block: &mut Block, lanes: u8) {
        let bits = i32x4::from([1, 2, 4, 8]);
        let ramping: f32x4 = wide::bytemuck::cast((i32x4::splat(lanes.into()) & bits).simd_eq(bits));
        let speed = self.ramp.speed();
        block.velocity_x = ramping.select(self.along_x * speed, block.velocity_x);
        block.velocity_y = ramping.select(self.along_y * speed, block.velocity_y);
        self.ramp.elapsed += f32x4::ONE;
    }
}

impl Block {
    fn motion(&self, lane: usize) -> Motion {
        let read = |column: &f32x4| column.as_array()[lane];
        Motion {
            position: Vec2::new(read(&self.x), read(&self.y)),
            velocity: Vec2::new(read(&self.velocity_x), read(&self.velocity_y)),
            angle: read(&self.angle),
            speed: read(&self.speed),
        }
    }

    #[inline]
    fn steer(&mut self) {
        self.speed += self.gain;
        self.velocity_x += self.push_x;
        self.velocity_y += self.push_y;
        if self.curving.any() {
            let angle = self.angle + self.turn;
            let angle = angle.simd_gt(f32x4::splat(PI)).select(angle - TAU, angle);
            let angle = angle.simd_lt(f32x4::splat(-PI)).select(angle + TAU, angle);
            let (sin, cos) = sin_cos_x4(angle);
            self.angle = self.curving.select(angle, self.angle);
            self.velocity_x = self.curving.select(cos * self.speed, self.velocity_x);
            self.velocity_y = self.curving.select(sin * self.speed, self.velocity_y);
        }
    }

    /// Gives the lanes that end up outside their bounds.
    #[inline]
    fn fly(&mut self) -> u8 {
        self.x += self.velocity_x * self.pace;
        self.y += self.velocity_y * self.pace;
        let sideways = self.x.simd_le(self.left) | self.x.simd_ge(self.right);
        let vertically = self.y.simd_le(self.top) | self.y.simd_ge(self.bottom);
        (sideways | vertically).to_bitmask() as u8
    }
}
