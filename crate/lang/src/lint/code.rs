//! A script of either machine, in the terms that the checks need.

use eclplay_format::register::{Argument, Word};
use eclplay_format::{AnyInstruction, Script, landing, text};
use eclplay_games::register::{Op as Old, op as old};
use eclplay_games::{Game, Op, Param, ParamKind, op};
use rustc_hash::FxHashMap;

use crate::difficulty::MAIN_DIFFICULTIES;
use crate::{Compilation, Span};

pub(super) struct Program<'a> {
    pub game: &'a Game,
    pub compilation: &'a Compilation,
    /// A register game's timelines follow its subs.
    pub subs: Vec<Vec<Step<'a>>>,
}

pub(super) struct Step<'a> {
    pub time: i32,
    /// An unknown opcode counts as [`Op::Unsimulated`].
    pub op: Op,
    pub on_every_difficulty: bool,
    pub flow: Flow,
    pub params: &'static [Param],
    stored: AnyInstruction<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    Next,
    /// The target is `None` for a jump that lands on no instruction.
    Jump {
        target: Option<usize>,
        time: Option<i32>,
        taken: Taken,
    },
    /// The sub is `None` unless it is known to be one of this script.
    Sub(Use, Option<usize>),
    Return,
    Delete,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Taken {
    Always,
    Never,
    Sometimes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Call,
    Thread,
    /// The enemy will drop what it is doing for the sub.
    Switch,
    NewEnemy,
    /// Some other enemy runs it.
    Elsewhere,
}

impl<'a> Program<'a> {
    pub fn new(game: &'a Game, script: &'a Script, compilation: &'a Compilation) -> Self {
        let steps_of = |sub| script.instructions(game, sub).map(Step::new).collect();
        let mut subs: Vec<Vec<_>> = (0..script.sub_count()).map(steps_of).collect();
        let numbers = compilation.subs.iter().enumerate().map(|(index, info)| (info.name.as_str(), index)).collect();
        let numbered = script.as_register().map_or(0, |script| script.subs.len());
        for (sub, steps) in subs.iter_mut().enumerate() {
            let offsets = script.offsets(sub).unwrap_or_default();
            for (index, step) in steps.iter_mut().enumerate() {
                step.flow = step.read_flow(&offsets, index, &numbers, numbered);
            }
            settle_constant_conditions(steps);
        }
        Self { game, compilation, subs }
    }

    pub fn is_stack(&self) -> bool {
        self.game.rules.register.is_none()
    }

    pub fn name(&self, sub: usize) -> &str {
        &self.compilation.subs[sub].name
    }

    pub fn span(&self, sub: usize, step: usize) -> Span {
        self.compilation.subs[sub].origins[step].span
    }

    /// What the game calls an operation.
    pub fn name_of(&self, op: Op) -> &'static str {
        self.game.opcode_of(op).and_then(|opcode| self.game.instruction(opcode)?.name()).unwrap_or_default()
    }

    /// Every mention of one of the script's subs: in which sub, how, and of which.
    pub fn uses(&self) -> impl Iterator<Item = (usize, Use, usize)> {
        self.subs.iter().enumerate().flat_map(|(user, steps)| {
            steps.iter().filter_map(move |step| match step.flow {
                Flow::Sub(how, Some(sub)) => Some((user, how, sub)),
                _ => None,
            })
        })
    }

    /// For each sub, whether an enemy starts its life there. That goes for the only way into a script, too.
    pub fn beginnings(&self) -> Vec<bool> {
        let (mut begins, mut unused) = (vec![false; self.subs.len()], vec![true; self.subs.len()]);
        for (user, how, sub) in self.uses() {
            begins[sub] |= how == Use::NewEnemy;
            unused[sub] &= user == sub;
        }
        let is_alone = unused.iter().filter(|&&unused| unused).count() == 1;
        for (sub, info) in self.compilation.subs.iter().enumerate() {
            let is_main = self.is_stack() && info.name == "main";
            begins[sub] |= is_main || (is_alone && unused[sub] && info.parameters.is_empty());
        }
        begins
    }

    /// For each sub, whether time can pass in it, or it can fail to come back.
    pub fn pausing_subs(&self) -> Vec<bool> {
        let pauses_itself = |steps: &Vec<Step>| {
            steps.last().is_none_or(|last| last.flow != Flow::Return)
                || steps.iter().any(|step| step.time != 0 || step.pauses_itself())
        };
        let mut pauses: Vec<_> = self.subs.iter().map(pauses_itself).collect();
        let mut callers = vec![Vec::new(); self.subs.len()];
        self.uses().filter(|&(_, how, _)| how == Use::Call).for_each(|(user, _, sub)| callers[sub].push(user));
        let mut pending: Vec<_> = (0..pauses.len()).filter(|&sub| pauses[sub]).collect();
        while let Some(sub) = pending.pop() {
            pending.extend(callers[sub].iter().filter(|&&caller| !std::mem::replace(&mut pauses[caller], true)));
        }
        pauses
    }
}

impl<'a> Step<'a> {
    fn new(stored: AnyInstruction<'a>) -> Self {
        let op = stored.row.map_or(Op::Unsimulated, |row| row.op);
        let on_every_difficulty = stored.difficulty_mask & MAIN_DIFFICULTIES == MAIN_DIFFICULTIES;
        Self { time: stored.time, op, on_every_difficulty, flow: Flow::Next, params: stored.params(), stored }
    }

    /// One for each argument: `None` for text.
    pub fn words(&self) -> Vec<Option<Word>> {
        self.stored.arguments().iter().map(Argument::word).collect()
    }

    pub fn constant(&self, argument: usize) -> Option<Word> {
        self.words().get(argument).copied().flatten().filter(|word| !word.is_variable)
    }

    pub fn int(&self, argument: usize) -> Option<i32> {
        self.constant(argument).map(Word::as_int)
    }

    /// `pausing` is from [`Program::pausing_subs`].
    pub fn pauses(&self, pausing: &[bool]) -> bool {
        self.pauses_itself() || matches!(self.flow, Flow::Sub(Use::Call, Some(sub)) if pausing[sub])
    }

    /// Whether it may let time pass, or stop its thread.
    fn pauses_itself(&self) -> bool {
        use op::{Enemy, Flow::*, Stage};
        match self.op {
            Op::Flow(Wait(_)) | Op::Register(Old::Flow(old::Flow::Wait)) => {
                self.constant(0).is_none_or(|frames| frames.as_float() > 0.0)
            }
            Op::Unsimulated
            | Op::Flow(WaitByDifficulty | WaitIfOffField | KillThread | KillAllThreads)
            | Op::Stage(Stage::WaitForDialogue | Stage::WaitForBosses | Stage::EndScene)
            | Op::Enemy(Enemy::Die | Enemy::InterruptBosses | Enemy::RestartOther | Enemy::DeleteOther)
            | Op::Register(Old::Flow(old::Flow::AddTime | old::Flow::Interrupt)) => true,
            _ => matches!(self.flow, Flow::Delete | Flow::Sub(Use::Call, None)),
        }
    }

    fn read_flow(&self, offsets: &[usize], index: usize, numbers: &FxHashMap<&str, usize>, numbered: usize) -> Flow {
        let place = |wanted: fn(ParamKind) -> bool| self.params.iter().position(|param| wanted(param.kind));
        if let Some(offset) = place(|kind| kind == ParamKind::Offset) {
            let always = matches!(self.op, Op::Flow(op::Flow::Jump) | Op::Register(Old::Flow(old::Flow::Jump)));
            return Flow::Jump {
                target: self.int(offset).and_then(|distance| landing(offsets, index, distance)),
                time: place(|kind| kind == ParamKind::Time).and_then(|time| self.int(time)),
                taken: if always && self.on_every_difficulty { Taken::Always } else { Taken::Sometimes },
            };
        }
        if let Some(argument) = place(ParamKind::names_sub) {
            let sub = match self.stored.arguments().get(argument) {
                Some(Argument::Text(bytes)) if bytes.is_empty() => return Flow::Next,
                Some(Argument::Text(bytes)) => numbers.get(&*text::decode(bytes)).copied(),
                Some(Argument::Word(word)) if !word.is_variable => match usize::try_from(word.as_int()) {
                    Ok(number) => Some(number).filter(|&number| number < numbered),
                    Err(_) => return Flow::Next,
                },
                _ => None,
            };
            return Flow::Sub(use_by(self.op), sub);
        }
        match self.op {
            Op::Flow(op::Flow::Return) | Op::Register(Old::Flow(old::Flow::Return)) => Flow::Return,
            Op::Flow(op::Flow::Delete) | Op::Register(Old::Flow(old::Flow::Delete)) => Flow::Delete,
            _ => Flow::Next,
        }
    }
}

fn use_by(op: Op) -> Use {
    use old::{Enemy::*, Flow::*};
    match op {
        Op::Flow(op::Flow::Call) | Op::Register(Old::Flow(Call | CallWith | CallIf(_))) => Use::Call,
        Op::Flow(_) | Op::Register(Old::Flow(StartThread | CallPeriodically)) => Use::Thread,
        Op::Enemy(op::Enemy::Create(_))
        | Op::Shooter(_)
        | Op::Register(Old::Timeline(_) | Old::Enemy(Create { .. } | CreateFamiliar(_))) => Use::NewEnemy,
        Op::Enemy(op::Enemy::RestartOther) | Op::Register(Old::Flow(CallOnBoss)) => Use::Elsewhere,
        Op::Enemy(_) | Op::Register(_) => Use::Switch,
        _ => Use::Elsewhere,
    }
}

/// `while (1)` is a push and a conditional jump. In `a ? 1 : 0` another jump lands between the two.
fn settle_constant_conditions(steps: &mut [Step]) {
    let mut is_landed_on = vec![false; steps.len() + 1];
    for step in &*steps {
        if let Flow::Jump { target: Some(target), .. } = step.flow {
            is_landed_on[target] = true;
        }
    }
    for index in 1..steps.len() {
        let [push, jump] = &mut steps[index - 1..=index] else { continue };
        if let (Op::Stack(op::Stack::Push(_)), Op::Flow(flow), Flow::Jump { taken, .. }) =
            (push.op, jump.op, &mut jump.flow)
            && flow != op::Flow::Jump
            && push.on_every_difficulty
            && jump.on_every_difficulty
            && !is_landed_on[index]
            && let Some(value) = push.int(0)
        {
            *taken = if (value == 0) == (flow == op::Flow::JumpIfZero) { Taken::Always } else { Taken::Never };
        }
    }
}
