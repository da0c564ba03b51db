//! Lasers that bend. In most games their transforms lay out a schedule, and every node is placed from it anew each
//! frame. In others the nodes trail a head that flies like a bullet.

use eclplay_games::TransformKind;
use glam::Vec2;

use super::{Core, LaserShot};
use crate::{
    Address,
    lanes::Motion,
    limits,
    math::{direction, heading, polar, wrap_angle},
    stack::transform::Transform,
    stage::{Outcome, Stage},
    timer::Timer,
};

const FOR_EVER: f32 = 999_999.0;

#[derive(Clone, Copy, Debug)]
enum Bend {
    None,
    /// Speeds up along its heading.
    Speed {
        gain: f32,
    },
    /// Adds a velocity once: the game means to accelerate, but never adds it up.
    Sidestep {
        velocity: Vec2,
    },
    Curve {
        gain: f32,
        turn: f32,
    },
}

/// One stretch of the schedule. In its motions the velocity is the unit vector of the angle.
#[derive(Clone, Debug)]
struct Section {
    from: f32,
    until: f32,
    bend: Bend,
    start: Motion,
    /// How far a curve has been followed, so that the head need not follow it from its start every frame.
    reached: (i32, Motion),
}

fn heading_at(position: Vec2, angle: f32, speed: f32) -> Motion {
    Motion { position, velocity: direction(angle), angle, speed }
}

impl Section {
    fn new(from: f32, bend: Bend, start: Motion) -> Self {
        Self { from, until: FOR_EVER, bend, start, reached: (0, start) }
    }

    fn at(&mut self, time: f32, stage: &mut Stage, fired_at: Address) -> Outcome<Motion> {
        let (start, elapsed) = (self.start, time - self.from);
        let Motion { position, velocity: forward, speed, .. } = start;
        Ok(match self.bend {
            Bend::None => Motion { position: position + forward * elapsed * speed, ..start },
            Bend::Speed { gain } => {
                let position = position + forward * (speed + speed + gain * elapsed) * (elapsed + 1.0) * 0.5;
                Motion { position, speed: gain * elapsed + speed, ..start }
            }
            Bend::Sidestep { velocity } => {
                let sum = forward * speed + velocity;
                heading_at(position + sum * elapsed, heading(sum), sum.length())
            }
            Bend::Curve { gain, turn } => {
                let frames = (elapsed as i32).max(0);
                let (done, mut now) = if self.reached.0 <= frames { self.reached } else { (0, start) };
                stage.spend((frames - done) as usize, fired_at, "this laser's schedule is too long")?;
                for _ in done..frames {
                    now = heading_at(
                        now.position + now.velocity * now.speed,
                        wrap_angle(now.angle + turn),
                        now.speed + gain,
                    );
                }
                self.reached = (frames, now);
                Motion { position: now.position + now.velocity * now.speed * (elapsed - elapsed.floor()), ..now }
            }
        })
    }

    /// The node behind `ahead`, for a laser that is `fraction` of the way through a frame.
    #[inline]
    fn behind(&self, ahead: Motion, fraction: f32) -> Motion {
        let start = self.start;
        match self.bend {
            Bend::None => Motion { position: ahead.position - start.velocity * start.speed, ..start },
            Bend::Speed { gain } => {
                let position = ahead.position - start.velocity * (ahead.speed - gain);
                Motion { position, speed: start.speed - gain, ..ahead }
            }
            Bend::Sidestep { velocity } => {
                let back = ahead.velocity * -ahead.speed - velocity;
                heading_at(ahead.position + back, heading(back), back.length())
            }
            Bend::Curve { gain, turn } => {
                let partway = ahead.position - ahead.velocity * ahead.speed * fraction;
                let node = heading_at(partway, wrap_angle(ahead.angle - turn), ahead.speed - gain);
                Motion { position: partway - node.velocity * node.speed * (1.0 - fraction), ..node }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Curvy {
    /// Head first. Node i is where the schedule has the laser i frames before the head.
    pub nodes: Vec<Vec2>,
    /// The head's time in the schedule.
    pub clock: Timer,
    pub frozen: bool,
    pub trails: bool,
    sections: Vec<Section>,
}

impl Curvy {
    pub fn new(shot: &LaserShot, motion: &Motion, trails: bool, stage: &mut Stage) -> Outcome<Self> {
        let (count, limit) = (shot.setup.timing[0].max(0) as usize, limits::CURVE_NODES);
        if count > limit {
            let message = format!("this curvy laser has {count} nodes, past the limit of {limit}");
            return Err(stage.halt(shot.origin.address, message));
        }
        let first = Section::new(0.0, Bend::None, heading_at(motion.position, motion.angle, motion.speed));
        Ok(Self {
            nodes: vec![motion.position; count],
            clock: Timer::default(),
            frozen: false,
            trails,
            sections: vec![first],
        })
    }

    /// Adds a bend from time `b`, and unless its length `a` is negative a straight stretch after it.
    pub fn schedule(&mut self, entry: Transform, stage: &mut Stage, fired_at: Address) -> Outcome {
        let Transform { kind, a, b, r, s, .. } = entry;
        let bend = match kind {
            TransformKind::Curve => Bend::Curve { gain: r, turn: s },
            _ if s < -990.0 => Bend::Speed { gain: r },
            _ => Bend::Sidestep { velocity: polar(s, r) },
        };
        self.append(b as f32, bend, stage, fired_at)?;
        if a >= 0 { self.append(a as f32 + b as f32, Bend::None, stage, fired_at) } else { Ok(()) }
    }

    fn append(&mut self, from: f32, bend: Bend, stage: &mut Stage, fired_at: Address) -> Outcome {
        let (count, limit) = (self.sections.len(), limits::CURVE_SECTIONS);
        if count >= limit {
            return Err(
                stage.halt(fired_at, format!("this curvy laser changes course past the limit of {limit} times"))
            );
        }
        let last = &mut self.sections[count - 1];
        last.until = from;
        let start = last.at(from, stage, fired_at)?;
        self.sections.push(Section::new(from, bend, start));
        Ok(())
    }

    pub fn step(&mut self, core: &mut Core, stage: &mut Stage) -> Outcome<bool> {
        if self.trails {
            if let Some(&head) = self.nodes.first() {
                core.motion.position = head + core.motion.velocity * stage.tempo.0;
                self.nodes.rotate_right(1);
                self.nodes[0] = core.motion.position;
            }
        } else if !self.frozen {
            self.place_nodes(stage, core.shot.origin.address)?;
        }
        self.clock.tick(stage.tempo);
        let protected = core.grace.count_down(stage.tempo) || core.transforms.running.has(TransformKind::StayOffField);
        Ok(protected || self.nodes.iter().any(|&node| !stage.field.excludes(node, Vec2::splat(core.width))))
    }

    fn place_nodes(&mut self, stage: &mut Stage, fired_at: Address) -> Outcome {
        let (clock, source) = (self.clock.0, self.sections[0].start.position);
        let fraction = clock - clock.floor();
        let mut ahead: Option<Motion> = None;
        let (mut section, mut valid_from) = (None, f32::INFINITY);
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let time = clock - index as f32;
            if time < 0.0 {
                *node = source;
                continue;
            }
            if time < valid_from {
                (section, valid_from) = section_at(&self.sections, time);
            }
            let Some(section) = section.map(|section| &mut self.sections[section]) else { continue };
            let motion = match ahead {
                Some(ahead) => section.behind(ahead, fraction),
                None => section.at(time, stage, fired_at)?,
            };
            *node = motion.position;
            ahead = Some(motion);
        }
        Ok(())
    }
}

/// The first section that covers `time`, and down to what time it stays the first. Sections overlap if a script
/// lists them out of order.
fn section_at(sections: &[Section], time: f32) -> (Option<usize>, f32) {
    let mut valid_from = 0.0_f32;
    for (index, section) in sections.iter().enumerate() {
        if section.until <= time {
            valid_from = valid_from.max(section.until);
        } else if section.from <= time {
            return (Some(index), valid_from.max(section.from));
        }
    }
    (None, valid_from)
}
