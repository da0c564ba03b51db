//! Starting the entries of a bullet's transform list.

use std::f32::consts::PI;

use eclplay_games::{
    TransformKind::{self, *},
    stack::{self, SpecialAngles},
};
use glam::Vec2;

use super::{
    Bullet, State,
    edges::{self, wall},
    effects::{self, Span},
    offspring::Offspring,
};
use crate::{
    easing::{Easing, PairTween, Tween},
    flight::Turn,
    math::{heading, polar, wrap_angle},
    stack::{
        roster::Roster,
        transform::{KindSet, Transform},
    },
    stage::Stage,
    timer::Timer,
    view::Blend,
};

const SPAWN_FRAMES: [u32; 3] = [9, 15, 26];

/// What starting a transform may ask about, beyond the stage.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    /// The SIMD passes made so far.
    pub pass: u32,
    pub enemies: &'a Roster,
}

impl Bullet {
    pub(super) fn next_transform(&self) -> Option<Transform> {
        const BACKGROUND: KindSet = KindSet::of(&[StayOffField]);
        self.transforms.ready(BACKGROUND).filter(|entry| !(self.rules.waits_for_own_kind && self.runs(entry.kind)))
    }

    pub(super) fn start(&mut self, entry: Transform, stage: &mut Stage, now: Moment) -> Option<Offspring> {
        let Transform { kind, a, b, r, s, m, .. } = entry;
        self.transforms.next += 1;
        match kind {
            SpawnEffect if self.rules.spawn_effect == stack::SpawnEffect::FirstEntry => {}
            Grace => self.mortal_from = self.first_pass.max(now.pass).saturating_add(a.max(0) as u32),
            SpawnEffect => self.start_spawning(a),
            Immunity => self.immunity = a,
            Sprite => self.change_sprite(a, b, stage),
            Cancel => self.cancel(),
            Tag => self.tag = a,
            Jump => self.jump(a, b),
            Velocity => self.set_velocity(r, s, stage),
            Blend => {
                self.blend = [Blend::Additive, Blend::Subtractive]
                    .get(a.wrapping_sub(1) as usize)
                    .copied()
                    .unwrap_or(Blend::Normal)
            }
            Save => self.effects.rare().saved = self.motion,
            Layer => self.layer = Some(a),
            HitSize => self.hit_size = if r < 0.0 { self.bullet_type.hit_size } else { r },
            Fire => return Some(Offspring::Bullets(self.shot(entry, stage, now))),
            FirePacked => return Some(Offspring::Bullets(self.packed_shot(entry, stage))),
            FireLaser => return self.laser_shot(entry, stage, now).map(Offspring::Laser),
            CreateEnemy => return self.birth(entry, stage).map(Offspring::Enemy),
            End | Inert | FreezeNodes | Trail => {}
            // Without a repeated pass, even such a wait takes a frame.
            Wait | Hide if a <= 0 && self.rules.repeats_pass => {}
            Drift if a <= 0 && !self.rules.empty_drift_hangs => {}

            Wait => self.run(kind).wait = Timer::at(a),
            Hide => self.run(kind).hide = Timer::at(a),
            Burst => self.run(kind).burst = Timer::default(),
            Accelerate | MultiplySpeed | ReachSpeed => self.start_push(entry, stage, now),
            Curve => self.run(kind).curve = effects::Curve { span: Span::new(a), gain: r, turn: s },
            StopAndTurn => self.run(kind).stop_and_turn = self.stop_and_turn(entry, stage, now),
            Bounce => {
                let size = if b & 32 == 0 { stage.field.max - stage.field.min } else { Vec2::new(s, m) };
                self.run(kind).bounce = edges::Bounce { left: a, walls: b, speed: r, size };
            }
            StayOffField => self.run(kind).stay = edges::Stay { timer: Timer::at(a), until_leaving: b != 0 },
            Wrap => {
                let is_second = self.rules.two_wraps && b == wall::TOP | wall::BOTTOM;
                self.run(kind).rare().wraps[usize::from(is_second)] = Some(edges::Wrap { left: a, edges: b });
            }
            Pursue => {
                self.run(kind).rare().home = effects::Home { span: Span::new(a), speed: 0.0, offset: s, share: r }
            }
            Drift => self.run(kind).rare().drift = effects::Drift { velocity: polar(r, s), hangs: a <= 0 },
            Home => self.run(kind).rare().home = effects::Home { span: Span::new(a), speed: r, offset: s, share: m },
            Scale => self.run(kind).rare().scale = Tween::new(a, Easing(b), r, s),
            MoveTo => {
                let from = self.motion.position;
                let goal = Vec2::new(r, s) + if b & 0x100 == 0 { Vec2::ZERO } else { from };
                let path = PairTween::new(a, [Easing(b & 0xff); 2], from, goal);
                self.run(kind).rare().move_to = effects::MoveTo { span: Span::new(a), path, speed: self.motion.speed };
            }
        }
        None
    }

    fn run(&mut self, kind: TransformKind) -> &mut effects::Effects {
        self.transforms.running.insert(kind);
        &mut self.effects
    }

    fn start_push(&mut self, entry: Transform, stage: &mut Stage, now: Moment) {
        let Transform { kind, a, r, s, m, .. } = entry;
        let (speed, angle) = (self.motion.speed, self.angle_for(s, m, stage, now));
        let gain = match kind {
            Accelerate => r,
            MultiplySpeed => (r * speed - speed) / a as f32,
            _ => (r - speed) / a as f32,
        };
        let (rules, push) = (self.rules, |measured| effects::Push::new(a, angle, gain, measured));
        match kind {
            ReachSpeed => self.run(ReachSpeed).reach_speed = push(rules.reaching_measures),
            _ => self.run(Accelerate).accelerate = push(rules.accelerating_measures),
        }
    }

    /// At or below its opposite an argument keeps the bullet's own value; from it up an angle is special.
    fn special(&self) -> f32 {
        if self.rules.special_angles == SpecialAngles::Hundreds { 990.0 } else { 999_990.0 }
    }

    /// An angle argument, which may stand for the bullet's own angle, or for an aim that `offset` turns or scatters.
    pub(super) fn angle_for(&self, argument: f32, offset: f32, stage: &mut Stage, now: Moment) -> f32 {
        let (own, position, angles) = (self.motion.angle, self.motion.position, self.rules.special_angles);
        if argument <= -self.special() {
            return own;
        }
        let whole_turn = angles == SpecialAngles::BandsThroughout && offset <= -self.special();
        let offset = if whole_turn { PI } else { offset };
        let banded = matches!(angles, SpecialAngles::Bands | SpecialAngles::BandsThroughout);
        wrap_angle(match argument {
            4_999_990.0.. if banded => {
                now.enemies.boss(0).map_or(own, |boss| heading(now.enemies[boss].movement.position - position))
            }
            3_999_990.0.. if banded => own + stage.rng.signed() * offset,
            2_999_990.0.. if banded => stage.angle_to_player(position) + stage.rng.signed() * offset,
            1_999_990.0.. if banded => argument,
            _ if argument >= self.special() => stage.angle_to_player(position) + offset,
            _ => argument,
        })
    }

    pub(super) fn speed_for(&self, argument: f32) -> f32 {
        if argument <= -self.special() { self.motion.speed } else { argument }
    }

    pub(super) fn start_spawning(&mut self, size: i32) {
        let frames = SPAWN_FRAMES.get(size as i16 as usize).copied().unwrap_or(SPAWN_FRAMES[1]);
        self.state_left = if self.bullet_type.spawn_size.is_some() { frames } else { 1 };
        self.state = State::Spawning(self.state_left);
        self.motion.position -= self.motion.velocity * 4.0;
    }

    fn change_sprite(&mut self, type_number: i32, color: i32, stage: &mut Stage) {
        const NO_GLOW: i32 = 0x8000;
        self.type_number = type_number;
        self.bullet_type = stage.bullet_type(type_number, self.origin.address);
        self.color = color & (NO_GLOW - 1);
        self.hit_size = self.bullet_type.hit_size;
        self.glow_left = if color & NO_GLOW == 0 { SPAWN_FRAMES[1] } else { 0 };
        (self.blend, self.layer) = (Blend::Usual, None);
    }

    fn jump(&mut self, target: i32, times: i32) {
        if times > 0 {
            self.loops_left = if self.loops_left == 0 { times } else { self.loops_left - 1 };
        }
        if times <= 0 || self.loops_left != 0 {
            self.transforms.next = target;
        }
    }

    fn set_velocity(&mut self, angle: f32, speed: f32, stage: &Stage) {
        if angle >= 990.0 {
            self.motion.angle = wrap_angle(stage.angle_to_player(self.motion.position) + (angle - 999.0));
        } else if angle >= -990.0 {
            self.motion.angle = wrap_angle(angle);
        }
        if speed >= -990.0 {
            self.motion.speed = speed;
        }
        self.motion.velocity = polar(self.motion.angle, self.motion.speed);
    }

    fn stop_and_turn(&self, entry: Transform, stage: &mut Stage, now: Moment) -> effects::StopAndTurn {
        let Transform { a, b, c, r, s, m, .. } = entry;
        let saved = self.effects.saved();
        let is_saved = r >= 9_999_990.0 && self.rules.special_angles == SpecialAngles::Million;
        let angle = if is_saved { saved.angle } else { self.angle_for(r, m, stage, now) };
        let mut speed = self.speed_for(s);
        let turn = match c {
            0 => Turn::By(angle),
            1 => Turn::Aim(angle),
            2 => Turn::To(wrap_angle(stage.angle_to_player(saved.position) + angle)),
            3 => Turn::To(wrap_angle(saved.angle + angle)),
            4 => Turn::To(angle),
            5 => Turn::By(stage.rng.signed() * r),
            6 => Turn::Aim(stage.rng.signed() * r),
            _ => Turn::By(0.0),
        };
        if c == 7 {
            speed = self.motion.speed + stage.rng.signed() * s;
        }
        effects::StopAndTurn { span: Span::new(a), left: b, turn, speed }
    }
}
