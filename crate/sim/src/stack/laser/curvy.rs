//! Lasers that bend. In most games their transforms lay out a schedule, and every node is placed from it anew each
//! frame. In others the nodes trail a head that flies like a bullet.

use std::f32::consts::PI;

use eclplay_games::TransformKind;
use glam::Vec2;
use wide::f32x4;

use super::{Core, LaserShot};
use crate::{
    Address,
    flight::Motion,
    limits,
    math::{Trigonometry, direction, heading, length, polar, wrap_angle, wrap_angle_within},
    recycled::{List, recyclable},
    stack::transform::Transform,
    stage::{Outcome, Stage},
    timer::Timer,
};

recyclable!(Vec2: Vec<Vec2>);
recyclable!(Section: Vec<Section>);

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
                heading_at(position + sum * elapsed, heading(sum), length(sum))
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

    /// Places the nodes behind `ahead`, for a laser that is `fraction` of the way through a frame. Gives the last.
    fn place_behind(&self, ahead: Motion, fraction: f32, nodes: &mut [Vec2]) -> Motion {
        let start = self.start;
        match self.bend {
            Bend::None => {
                let step = start.velocity * start.speed;
                place_each(ahead, nodes, |ahead| Motion { position: ahead.position - step, ..start })
            }
            Bend::Speed { gain } => place_each(ahead, nodes, |ahead| {
                let position = ahead.position - start.velocity * (ahead.speed - gain);
                Motion { position, speed: start.speed - gain, ..ahead }
            }),
            Bend::Sidestep { velocity } => place_each(ahead, nodes, |ahead| {
                let back = ahead.velocity * -ahead.speed - velocity;
                heading_at(ahead.position + back, heading(back), length(back))
            }),
            Bend::Curve { gain, turn } => {
                let is_plain = fraction == 0.0 && turn.abs() <= PI && ahead.angle.abs() <= PI;
                let (fours, rest) = nodes.split_at_mut(if is_plain { nodes.len() / 4 * 4 } else { 0 });
                place_each(place_by_fours(ahead, gain, turn, fours.as_chunks_mut().0), rest, |ahead| {
                    let partway = ahead.position - ahead.velocity * ahead.speed * fraction;
                    let node = heading_at(partway, wrap_angle(ahead.angle - turn), ahead.speed - gain);
                    Motion { position: partway - node.velocity * node.speed * (1.0 - fraction), ..node }
                })
            }
        }
    }
}

fn place_each(head: Motion, nodes: &mut [Vec2], behind: impl Fn(Motion) -> Motion) -> Motion {
    nodes.iter_mut().fold(head, |ahead, node| {
        let motion = behind(ahead);
        *node = motion.position;
        motion
    })
}

/// A curve on a whole frame. No angle depends on a position, so a batch of nodes has all its steps worked out first.
fn place_by_fours(mut ahead: Motion, gain: f32, turn: f32, fours: &mut [[Vec2; 4]]) -> Motion {
    const BATCH: usize = 8;
    let trigonometry = Trigonometry::get();
    let (mut angles, mut speeds) = ([[0.0; 4]; BATCH], [[0.0; 4]; BATCH]);
    for batch in fours.chunks_mut(BATCH) {
        for (angles, speeds) in angles.iter_mut().zip(&mut speeds).take(batch.len()) {
            for (angle, speed) in angles.iter_mut().zip(speeds) {
                (ahead.angle, ahead.speed) = (wrap_angle_within(ahead.angle - turn, 1), ahead.speed - gain);
                (*angle, *speed) = (ahead.angle, ahead.speed);
            }
        }
        for ((nodes, &angles), &speeds) in batch.iter_mut().zip(&angles).zip(&speeds) {
            let (sin, cos) = trigonometry.sin_cos(angles.into());
            let [x, y] = [cos, sin].map(|along| along * f32x4::from(speeds));
            let ([a, b, c, d], [e, f, g, h]) = (x.interleave_low(y).to_array(), x.interleave_high(y).to_array());
            *nodes = [Vec2::new(a, b), Vec2::new(c, d), Vec2::new(e, f), Vec2::new(g, h)];
        }
        for nodes in batch {
            for node in nodes {
                ahead.position -= *node;
                *node = ahead.position;
            }
        }
    }
    if fours.is_empty() { ahead } else { heading_at(ahead.position, ahead.angle, ahead.speed) }
}

#[derive(Clone, Debug)]
pub(super) struct Curvy {
    /// Head first. Node i is where the schedule has the laser i frames before the head.
    pub nodes: List<Vec2>,
    /// The head's time in the schedule.
    pub clock: Timer,
    pub frozen: bool,
    pub trails: bool,
    sections: List<Section>,
}

impl Curvy {
    pub fn new(shot: &LaserShot, motion: &Motion, trails: bool, stage: &mut Stage) -> Outcome<Self> {
        let (count, limit) = (shot.setup.timing[0].max(0) as usize, limits::CURVE_NODES);
        if count > limit {
            let message = format!("this curvy laser has {count} nodes, past the limit of {limit}");
            return Err(stage.halt(shot.origin.address, message));
        }
        let first = Section::new(0.0, Bend::None, heading_at(motion.position, motion.angle, motion.speed));
        let (mut nodes, mut sections) = (List::recycled(), List::recycled());
        nodes.resize(count, motion.position);
        sections.push(first);
        Ok(Self { nodes, clock: Timer::default(), frozen: false, trails, sections })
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
        let mut index = 0;
        while index < self.nodes.len() {
            let time = clock - index as f32;
            if time < 0.0 {
                self.nodes[index..].fill(source);
                break;
            }
            let (section, valid_from) = section_at(&self.sections, time);
            let count = ((time - valid_from) as usize).saturating_add(1).min(self.nodes.len() - index);
            let nodes = &mut self.nodes[index..][..count];
            index += count;
            let Some(section) = section.map(|section| &mut self.sections[section]) else { continue };
            ahead = Some(match ahead {
                Some(ahead) => section.place_behind(ahead, fraction, nodes),
                None => {
                    let head = section.at(time, stage, fired_at)?;
                    nodes[0] = head.position;
                    section.place_behind(head, fraction, &mut nodes[1..])
                }
            });
        }
        Ok(())
    }
}

/// The first section that covers `time`, and down to what time it stays the first. Sections overlap if a script
/// lists them out of order.
fn section_at(sections: &[Section], time: f32) -> (Option<usize>, f32) {
    let mut valid_from = 0.0_f32;
    for (index, section) in sections.iter().enumerate() {
        let later = |time: f32| if time > valid_from { time } else { valid_from };
        if section.until <= time {
            valid_from = later(section.until);
        } else if section.from <= time {
            return (Some(index), later(section.from));
        }
    }
    (None, valid_from)
}
