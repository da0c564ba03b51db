//! A stage's timelines, which create its enemies.

use eclplay_games::register::{
    Op,
    op::{Placement, Spawn, Timeline as TimelineOp},
};
use glam::Vec3;

use super::{
    Engine, FIRST_SIDES, Sweep,
    code::{Action, Code, Operand},
    enemy::Birth,
    phase::Slaughter,
};
use crate::{Address, SubId, stage::Outcome, timer::Clock};

/// A scattered coordinate is random if it is this or less.
const RANDOM: f32 = -990.0;
/// The size of the box that the player moves in, and a depth.
const SCATTER: Vec3 = Vec3::new(368.0, 416.0, 800.0);
const LONGEST_DIALOGUE: u32 = 600;

#[derive(Clone, Debug)]
pub(super) struct Timelines {
    running: Vec<Timeline>,
    /// A script has forbidden them to create enemies.
    pub blocked: bool,
    /// The game has four places for signals, but fills all that are free with each, so only one can be waiting.
    signal: Option<i32>,
    /// How long the dialogue has lasted, if one has been read since a boss was last interrupted.
    dialogue_frames: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Timeline {
    next: Address,
    clock: Clock,
    is_mirrored: bool,
}

impl Timelines {
    pub fn new(starts: impl Iterator<Item = Address>) -> Self {
        let running = starts.map(|next| Timeline { next, clock: Clock::default(), is_mirrored: false }).collect();
        Self { running, blocked: false, signal: None, dialogue_frames: None }
    }

    /// Sets every clock to the time at which an enemy is first created with this sub, or a moment sooner if others
    /// come with it, as the first of two bosses does.
    fn skip_to(&mut self, code: &Code, SubId(sub): SubId) {
        const MOMENT: i32 = 5;
        let rest = |timeline: &Timeline| {
            (timeline.next.0..)
                .map(|at| code.at(Address(at)))
                .take_while(|instruction| instruction.action != Action::End)
        };
        let creations = || {
            let instructions = self.running.iter().flat_map(rest);
            instructions
                .filter(|instruction| matches!(instruction.action, Action::Do(Op::Timeline(TimelineOp::Create(_)))))
        };
        let wanted =
            creations().find(|creation| code.operands_of(creation).first().is_some_and(|operand| operand.bits == sub));
        let Some(wanted) = wanted.map(|creation| creation.time) else { return };
        let with_it = wanted.saturating_sub(MOMENT)..wanted;
        let time = creations().map(|creation| creation.time).filter(|time| with_it.contains(time)).min();
        self.running.iter_mut().for_each(|timeline| timeline.clock = Clock::at(time.unwrap_or(wanted)));
    }

    pub fn have_ended(&self, code: &Code) -> bool {
        self.running.iter().all(|timeline| code.at(timeline.next).action == Action::End)
    }
}

impl Engine {
    pub(super) fn step_timelines(&mut self, code: &Code) -> Outcome {
        if let Some(sub) = self.stage.debut.skips_to.take() {
            self.timelines.skip_to(code, sub);
        }
        self.raise_rank();
        for index in 0..self.timelines.running.len() {
            let Timeline { mut next, mut clock, .. } = self.timelines.running[index];
            // Unlike a sub, a timeline skips what it is too late for.
            while let instruction = code.at(next)
                && instruction.action != Action::End
                && instruction.time <= clock.whole
            {
                if instruction.time == clock.whole && instruction.difficulties & self.difficulty_bits() != 0 {
                    self.report_cue(next, index)?;
                    if let Action::Do(Op::Timeline(op)) = instruction.action
                        && !self.cue(code, index, op, code.operands_of(instruction), next)?
                    {
                        clock.tick_down(self.stage.tempo);
                        break;
                    }
                }
                next.0 += 1;
            }
            clock.tick(self.stage.tempo);
            self.timelines.running[index] = Timeline { next, clock, ..self.timelines.running[index] };
            if self.rules.script.timelines_take_turns && code.at(next).action != Action::End {
                break;
            }
        }
        Ok(())
    }

    /// While a timeline waits at a multiple of the period, that is on every frame.
    fn raise_rank(&mut self) {
        let frames_run = self.stage.frame as i32 - 1;
        let time = self.timelines.running.first().map_or(frames_run, |timeline| timeline.clock.whole);
        if self.rules.rank_period.is_some_and(|period| frames_run > 0 && time % period == 0) {
            let (_, range) = self.rules.rank(self.stage.difficulty);
            self.stage.rank = self.stage.rank.saturating_add(1).min(*range.end());
        }
    }

    /// Says whether the timeline may go on.
    fn cue(
        &mut self,
        code: &Code,
        timeline: usize,
        op: TimelineOp,
        operands: &[Operand],
        at: Address,
    ) -> Outcome<bool> {
        let from_end = |nth: usize| operands[operands.len() - 1 - nth].bits.cast_signed();
        match op {
            TimelineOp::Create(spawn) if spawn.despite_boss || !(self.boss_present || self.timelines.blocked) => {
                self.spawn(code, timeline, spawn, operands, at)?;
            }
            TimelineOp::Create(_) => {}
            TimelineOp::StartDialogue => self.timelines.dialogue_frames = Some(0),
            TimelineOp::InterruptBoss if self.boss(from_end(1)).is_none() && self.prolong_dialogue(code, at)? => {
                return Ok(false);
            }
            TimelineOp::InterruptBoss => {
                self.timelines.dialogue_frames = None;
                let boss = self.boss_scope(from_end(1), at)?.enemy;
                self.enemies[boss].pending_interrupt = Some(from_end(0)).filter(|&interrupt| interrupt >= 0);
            }
            TimelineOp::WaitForBoss => return Ok(self.boss(from_end(0)).is_none_or(|boss| !self.enemies[boss].alive)),
            TimelineOp::SetPower => self.stage.rng.skip(self.rules.power_draws),
            TimelineOp::Signal => self.timelines.signal = self.timelines.signal.or(Some(from_end(0))),
            TimelineOp::WaitForSignal => {
                return Ok(self.timelines.signal.take_if(|sent| *sent == from_end(0)).is_some());
            }
        }
        Ok(true)
    }

    /// Dialogue takes no time unless the timeline needs a boss who is not there. She may be waiting for the dialogue
    /// to kill the small enemies, herself among them. Says whether it goes on.
    fn prolong_dialogue(&mut self, code: &Code, at: Address) -> Outcome<bool> {
        let Some(frames) = self.timelines.dialogue_frames else { return Ok(false) };
        if frames == 0 {
            self.spend_on_bullets(at)?;
            self.sweep(Sweep::Remove);
            self.kill_all(code, Slaughter::Ordered, at)?;
        }
        self.timelines.dialogue_frames = Some(frames + 1);
        Ok(frames < LONGEST_DIALOGUE)
    }

    fn spawn(&mut self, code: &Code, timeline: usize, mut spawn: Spawn, operands: &[Operand], at: Address) -> Outcome {
        let rng = &mut self.stage.rng;
        let float = |index: usize| f32::from_bits(operands[index].bits);
        let (position, used) = match spawn.placement {
            Placement::Space => ([1, 2, 3].map(float), 4),
            Placement::Scattered => {
                let mut pick = |axis: usize, given: f32| if given <= RANDOM { rng.up_to(SCATTER[axis]) } else { given };
                ([0, 1, 2].map(|axis| pick(axis, float(axis + 1))), 4)
            }
            Placement::Point => ([float(1), float(2), 0.0], 3),
            Placement::Range => ([rng.between(float(1), float(2)), float(3), 0.0], 4),
            Placement::AnyX => ([rng.between(FIRST_SIDES[0], FIRST_SIDES[1]), float(1), 0.0], 2),
        };
        let int = |operand: &Operand| operand.bits.cast_signed();
        let mut birth = Birth::new(int(&operands[0]), position.into());
        let is_mirrored = &mut self.timelines.running[timeline].is_mirrored;
        *is_mirrored |= spawn.mirrored && self.rules.script.mirroring_lasts;
        if *is_mirrored {
            (spawn.mirrored, birth.position.x) = (true, -birth.position.x);
        }
        birth.mirrored = spawn.mirrored && !spawn.mirrors_late;
        let mut scattered = None;
        if let [life, drops @ .., score] = &operands[used..] {
            (birth.life, birth.score) = (int(life), int(score));
            match drops {
                [item] => birth.item = int(item),
                _ => scattered = Some([&drops[0], &drops[1]].map(int)),
            }
        }
        if let Some(slot) = self.create_enemy(code, &birth, at)? {
            let enemy = &mut self.enemies[slot];
            (enemy.movement.mirrored, enemy.drops) = (spawn.mirrored, scattered.unwrap_or(enemy.drops));
        }
        Ok(())
    }
}
