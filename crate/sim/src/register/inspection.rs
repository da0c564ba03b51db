//! What a debugger is shown of the register machine.

use std::collections::BTreeMap;

use eclplay_games::{self as games, Variable};

use super::{
    Engine,
    bullet::{Effect, flag},
    code::Action,
    enemy::{self, Enemy, MAIN},
    interpreter::Interpreter,
    thread::{Context, Thread, slot_of},
    variables::Scope,
};
use crate::{
    Address, SubId,
    inspect::{self, Call, Callback, Manager, Number, Progress, Trigger},
    stage::Outcome,
    watch::Step,
};

/// Each kind's name, and what it makes of `a`, `b`, `r` and `s`.
const EFFECTS: [(u32, &str, [&str; 4]); 18] = [
    (flag::BURST, "burst", ["", "", "", ""]),
    (flag::ACCELERATE, "accelerate", ["frames", "", "acceleration", "angle"]),
    (flag::CURVE, "curve", ["frames", "", "acceleration", "turn"]),
    (flag::TURN_BY, "stop and turn by", ["frames", "times", "angle", "speed"]),
    (flag::TURN_AIMED, "stop and aim", ["frames", "times", "offset", "speed"]),
    (flag::TURN_TO, "stop and turn to", ["frames", "times", "angle", "speed"]),
    (flag::BOUNCE, "bounce", ["times", "", "speed", ""]),
    (flag::BOUNCE_BUT_FLOOR, "bounce, but not off the floor", ["times", "", "speed", ""]),
    (flag::STAY_OFF_FIELD, "stay off the field", ["frames", "", "", ""]),
    (flag::SPRITE, "change sprite", ["sprite", "color", "", ""]),
    (flag::WAIT, "wait", ["frames", "", "", ""]),
    (flag::VANISH, "vanish", ["", "", "", ""]),
    (flag::SOUND, "sound", ["sound", "", "", ""]),
    (flag::WRAP_X, "wrap sideways", ["frames", "", "", ""]),
    (flag::WRAP_Y, "wrap vertically", ["frames", "", "", ""]),
    (flag::FIRE, "fire", ["packed", "count", "speed 1", "speed 2"]),
    (flag::TAG, "tag", ["tag", "", "", ""]),
    (flag::JUMP, "jump", ["entry", "", "", ""]),
];

impl Interpreter<'_> {
    /// Shows the instruction that is about to run to the stage's watcher.
    #[inline(never)]
    pub(super) fn report_step(&mut self) -> Outcome {
        let (address, enemy) = (self.at, self.enemy().id);
        let step = Step { address, enemy, thread: self.thread().serial, depth: self.thread().depth as u32 };
        self.engine.report(step, Some(self.scope))
    }
}

impl Engine {
    /// A timeline belongs to no enemy. Its number counts down from the top, where no thread's serial is.
    pub(super) fn report_cue(&mut self, address: Address, timeline: usize) -> Outcome {
        self.report(Step { address, enemy: 0, thread: u32::MAX - timeline as u32, depth: 0 }, None)
    }

    fn report(&mut self, step: Step, scope: Option<Scope>) -> Outcome {
        let sample = self.stage.variables_to_sample(step.address).map(|variables| {
            let peek = |&var: &games::Var| {
                let variable = self.stage.game.variables().find(|variable| variable.var == var);
                scope.zip(variable).and_then(|(scope, variable)| self.peek(scope, variable)).unwrap_or(Number::Int(0))
            };
            (Vec::new(), variables.iter().map(peek).collect())
        });
        self.stage.admit(step, sample)
    }

    fn peek(&self, scope: Scope, variable: &Variable) -> Option<Number> {
        let games::Var::Register(var) = variable.var else { return None };
        self.value(scope, var, variable.ty, &mut self.stage.rng.clone())
    }

    /// Locals are variables like any other here, and those shown are the main thread's.
    pub fn inspect_enemy(&self, id: i32) -> Option<inspect::Enemy> {
        let slot = self.enemies.iter().position(|enemy| enemy.alive && enemy.id == id)?;
        let (enemy, scope) = (&self.enemies[slot], Scope { enemy: slot, thread: MAIN });
        let threads = enemy.threads.iter().enumerate().filter(|(_, thread)| thread.alive);
        let variables = self.stage.game.variables().filter(|variable| !variable.var.is_random());
        Some(inspect::Enemy {
            threads: threads.map(|(index, thread)| self.inspect_thread(index, thread)).collect(),
            variables: variables.filter_map(|variable| Some((variable.name, self.peek(scope, variable)?))).collect(),
            managers: self.manager(enemy).into_iter().collect(),
            callbacks: self.callbacks(enemy),
        })
    }

    fn inspect_thread(&self, index: usize, thread: &Thread) -> inspect::Thread {
        let context = &thread.context;
        let next = self.stage.program.register_code.at(context.next);
        let wait = next.time as f32 - context.clock.exact();
        let callers =
            thread.callers().map(|caller| self.inspect_call(Address(caller.next.0.saturating_sub(1)), caller));
        inspect::Thread {
            serial: thread.serial,
            is_main: index == MAIN,
            id: index.checked_sub(1).map(|number| number as i32),
            calls: std::iter::once(self.inspect_call(context.next, context)).chain(callers).collect(),
            clock: context.clock.exact(),
            wait: (next.action != Action::End && next.time >= context.clock.whole)
                .then(|| wait.max(0.0) + context.wait.exact().max(0.0)),
            values: Vec::new(),
        }
    }

    fn inspect_call(&self, address: Address, context: &Context) -> Call {
        let register = |variable: &Variable| {
            let games::Var::Register(var) = variable.var else { return None };
            let slot = slot_of(var)?;
            Some((slot, (variable.name, Number::from_bits(context.locals[slot], variable.ty))))
        };
        let by_slot: BTreeMap<_, _> = self.stage.game.variables().filter_map(register).collect();
        Call { address, locals: Vec::new(), registers: by_slot.into_values().collect() }
    }

    fn callbacks(&self, enemy: &Enemy) -> Vec<Callback> {
        let subs = self.stage.program.register_code.subs.len();
        let callback = |when, sub: i32| Callback { when, sub: ((sub as usize) < subs).then_some(SubId(sub as u32)) };
        let armed = |trigger: fn(i32) -> Trigger, armed: &enemy::Callback| {
            armed.is_armed().then(|| callback(trigger(armed.threshold), armed.sub))
        };
        let by_life = enemy.life_callbacks.iter().filter_map(|callback| armed(Trigger::Life, callback));
        let by_death = (enemy.death_sub >= 0).then(|| callback(Trigger::Death, enemy.death_sub));
        by_life.chain(armed(Trigger::Timer, &enemy.timeout)).chain(by_death).collect()
    }

    fn manager(&self, enemy: &Enemy) -> Option<Manager> {
        let (gun, shot) = (&enemy.gun, &enemy.gun.shot);
        shot.stored_at?;
        let mut fields = vec![("sprite", i32::from(shot.type_number).into()), ("color", i32::from(shot.color).into())];
        fields.extend(shot.pattern.fields());
        fields.push(("flags", self.rules.bullet.own_flags(shot.flags).cast_signed().into()));
        fields.extend((gun.interval > 0).then(|| ("interval", gun.interval.into())));
        let offsets = [("offset x", gun.offset.x), ("offset y", gun.offset.y)];
        fields.extend(offsets.into_iter().filter(|&(_, value)| value != 0.0).map(|(name, value)| (name, value.into())));
        let effects = match self.rules.bullet.effect_list {
            0 => flagged(shot.flags, Some(shot.shared), |_| Progress::Pending),
            _ => listed(shot.effects.entries(), shot.flags, 0, 0),
        };
        Some(Manager { number: 0, fields, effects })
    }

    pub fn effects_of(&self, serial: u32) -> Option<Vec<inspect::Effect>> {
        let Some(bullet) = self.bullets.iter().find(|bullet| bullet.serial == serial) else {
            return self.laser_views().any(|laser| laser.serial == serial).then(Vec::new);
        };
        let progress = |kind| if bullet.active & kind != 0 { Progress::Running } else { Progress::Done };
        Some(match self.rules.bullet.effect_list {
            0 => flagged(bullet.flags | bullet.active, None, progress),
            _ => listed(bullet.effects.entries(), bullet.flags, bullet.next_effect.into(), bullet.active),
        })
    }
}

/// A bullet without a list does not keep the numbers that its effects were started with.
fn flagged(flags: u32, numbers: Option<Effect>, progress: impl Fn(u32) -> Progress) -> Vec<inspect::Effect> {
    let kinds =
        EFFECTS.iter().map(|&(kind, ..)| kind).filter(|&kind| flags & kind != 0 && kind <= flag::BOUNCE_BUT_FLOOR);
    kinds.filter_map(|kind| describe(kind, numbers, progress(kind))).collect()
}

fn listed(entries: &[Effect], flags: u32, next: usize, active: u32) -> Vec<inspect::Effect> {
    let passed = &entries[..entries.len().min(next)];
    let allowed = entries
        .iter()
        .enumerate()
        .take_while(|(_, entry)| entry.kind != 0)
        .filter(|(_, entry)| flags & entry.kind != 0);
    let effect = |(index, entry): (usize, &Effect)| {
        let progress = Progress::of(index, passed, |other| other.kind == entry.kind, active & entry.kind != 0);
        describe(entry.kind, Some(*entry), progress)
    };
    allowed.filter_map(effect).collect()
}

fn describe(kind: u32, numbers: Option<Effect>, progress: Progress) -> Option<inspect::Effect> {
    let &(_, name, meanings) = EFFECTS.iter().find(|&&(known, ..)| known == kind)?;
    let values = numbers.map(|Effect { a, b, r, s, .. }| [a.into(), b.into(), r.into(), s.into()]);
    let arguments = meanings.into_iter().zip(values.into_iter().flatten()).filter(|(meaning, _)| !meaning.is_empty());
    Some(inspect::Effect { name, progress, arguments: arguments.collect() })
}
