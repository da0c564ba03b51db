//! What a debugger is shown of the stack machine.

use eclplay_games::{TransformKind, Var};

use super::{
    Engine,
    code::Action,
    enemy::{Enemy, Task},
    interpreter::Interpreter,
    roster::Slot,
    shooter::Shooter,
    transform::{Cursor, Transform},
    value::Value,
};
use crate::{
    inspect::{self, Callback, Effect, Field, Manager, Number, Progress, Trigger},
    stage::Outcome,
    watch::Step,
};

impl From<Value> for Number {
    fn from(value: Value) -> Self {
        Self::from_bits(value.bits, value.ty)
    }
}

impl Interpreter<'_> {
    /// Shows the instruction that is about to run to the stage's watcher.
    #[inline(never)]
    pub(super) fn report_step(&mut self) -> Outcome {
        let sample = self.engine.stage.variables_to_sample(self.at).map(|variables| {
            (self.thread.own_locals(), variables.iter().map(|&var| self.engine.peek_variable(self.me, var)).collect())
        });
        let (enemy, thread, depth) = (self.enemy().id, self.thread.serial, self.thread.depth());
        self.engine.stage.admit(Step { address: self.at, enemy, thread, depth }, sample)
    }
}

impl Engine {
    fn peek_variable(&self, slot: Slot, var: Var) -> Number {
        self.variable(slot, var, &mut self.stage.rng.clone()).into()
    }

    pub fn inspect_enemy(&self, id: i32) -> Option<inspect::Enemy> {
        let slot = self.enemies.find(id).filter(|_| self.enemies.is_alive(id))?;
        let enemy = &self.enemies[slot];
        let (main, others) = enemy.tasks.split_at(1);
        let tasks = main.iter().chain(others.iter().rev()).enumerate().filter(|(_, task)| !task.ended);
        let variables = self.stage.game.variables().filter(|variable| !variable.var.is_random());
        let shooters = enemy.shooters.iter().enumerate().filter(|(_, shooter)| shooter.was_set);
        Some(inspect::Enemy {
            threads: tasks.map(|(index, task)| self.inspect_thread(task, index == 0)).collect(),
            variables: variables.map(|variable| (variable.name, self.peek_variable(slot, variable.var))).collect(),
            managers: shooters.map(|(number, shooter)| manager(number, shooter)).collect(),
            callbacks: callbacks(enemy),
        })
    }

    fn inspect_thread(&self, task: &Task, is_main: bool) -> inspect::Thread {
        let thread = &task.thread;
        let next = self.stage.program.stack_code.at(thread.next);
        let wait = next.time - thread.clock;
        inspect::Thread {
            serial: thread.serial,
            is_main,
            id: (task.id != -1).then_some(task.id),
            calls: thread.calls(),
            clock: thread.clock,
            wait: (!matches!(next.action, Action::End) && !wait.is_nan()).then_some(wait.max(0.0)),
            values: thread.values.iter().map(|&value| value.into()).collect(),
        }
    }

    pub fn effects_of(&self, serial: u32) -> Option<Vec<Effect>> {
        self.bullets.transforms_of(serial).or_else(|| self.lasers.transforms_of(serial)).map(effects)
    }
}

fn callbacks(enemy: &Enemy) -> Vec<Callback> {
    let mut callbacks = Vec::new();
    for interrupt in &enemy.interrupts {
        let Some(life) = interrupt.life else { continue };
        callbacks.push(Callback { when: Trigger::Life(life), sub: interrupt.sub });
        if interrupt.frames > 0 {
            callbacks.push(Callback { when: Trigger::Timer(interrupt.frames), sub: interrupt.timeout_sub });
        }
    }
    callbacks.extend(enemy.death_sub.map(|sub| Callback { when: Trigger::Death, sub: Some(sub) }));
    callbacks
}

fn manager(number: usize, shooter: &Shooter) -> Manager {
    let (pattern, laser) = (shooter.pattern, shooter.laser);
    let mut fields = vec![("sprite", shooter.type_number.into()), ("color", shooter.color.into())];
    fields.extend(pattern.fields());
    let where_set: [(&'static str, f32); 6] = [
        ("offset x", shooter.offset.x),
        ("offset y", shooter.offset.y),
        ("distance", shooter.distance),
        ("origin x", shooter.origin.unwrap_or_default().x),
        ("origin y", shooter.origin.unwrap_or_default().y),
        ("laser width", laser.width),
    ];
    fields.extend(where_set.into_iter().filter(|&(_, value)| value != 0.0).map(|(name, value)| (name, value.into())));
    Manager { number, fields, effects: effects(&Cursor::new(shooter.transforms.clone(), 0)) }
}

fn effects(cursor: &Cursor) -> Vec<Effect> {
    let entries = cursor.list.entries();
    let passed = &entries[..entries.len().min(cursor.next.max(0) as usize)];
    let effect = |(index, entry): (usize, &Transform)| {
        let (name, arguments) = describe(entry)?;
        let progress = Progress::of(index, passed, |other| other.kind == entry.kind, cursor.running.has(entry.kind));
        Some(Effect { name, progress, arguments })
    };
    entries.iter().enumerate().filter_map(effect).collect()
}

fn describe(entry: &Transform) -> Option<(&'static str, Vec<Field>)> {
    let Transform { kind, a, b, c, d, r, s, m, n, .. } = *entry;
    let values: [Number; 8] = [a.into(), b.into(), c.into(), d.into(), r.into(), s.into(), m.into(), n.into()];
    let (name, params) = kind.description();
    let field = |&(letter, meaning): &(char, &'static str)| Some((meaning, values["abcdrsmn".find(letter)?]));
    (kind != TransformKind::End).then(|| (name, params.iter().filter_map(field).collect()))
}
