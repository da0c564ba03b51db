//! An enemy's insides, as the inspector lists them.

use eclplay_format::wording::counted;
use eclplay_games::{Var, register};
use eclplay_sim::inspect::{self, Field, Trigger};
use eclplay_sim::{World, view};

use super::Run;
use super::report::{Choice, Enemy, Group, Thread, Value};
use super::values::{self, Changes};

/// A list of thousands would help nobody, and would be drawn again on every frame.
const MOST_LISTED: usize = 200;

/// Whatever is left out, or is gone, is chosen by the debugger.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chosen {
    pub enemy: Option<i32>,
    pub thread: Option<u32>,
    /// 0 is the innermost.
    pub call: usize,
}

pub(super) fn choices(world: &World, shown: i32, run: &Run) -> Vec<Choice> {
    let listed = world.enemies().enumerate().filter(|(index, enemy)| *index < MOST_LISTED || enemy.id == shown);
    let choice = |(_, enemy): (_, view::Enemy)| {
        let label = run.enemy_name(&enemy) + if enemy.is_boss { ", boss" } else { "" };
        Choice { id: enemy.id, label }
    };
    listed.map(choice).collect()
}

/// The enemy that was chosen, or else a boss.
pub(super) fn in_focus(world: &World, chosen: Chosen) -> Option<view::Enemy<'_>> {
    world.enemies().find(|enemy| Some(enemy.id) == chosen.enemy).or_else(|| world.enemies().find(|enemy| enemy.is_boss))
}

pub(super) fn report(world: &World, chosen: Chosen, run: &Run, changes: &mut Changes) -> Option<Enemy> {
    let view = in_focus(world, chosen).or_else(|| world.enemies().next())?;
    let enemy = world.inspect_enemy(view.id)?;
    let thread = enemy.threads.iter().find(|thread| Some(thread.serial) == chosen.thread).or(enemy.threads.first());
    let depth = thread.map_or(0, |thread| chosen.call.min(thread.calls.len() - 1));

    let mut groups = Vec::new();
    let mut registers: &[Field] = &[];
    if let Some(thread) = thread {
        let call = &thread.calls[depth];
        registers = &call.registers;
        let stack = thread.values.iter().rev().zip(1..).map(|(&it, nth)| values::field(&format!("[-{nth}]"), it));
        groups.extend([Group::open("Locals", values::locals(call, run.linked)), Group::open("Stack", stack.collect())]);
        let owner = format!("{}/{}/{}", thread.serial, thread.calls.len() - depth, run.sub_name(call.address));
        changes.mark(&owner, &mut groups);
    }

    let is_register = |name| registers.iter().any(|(register, _)| *register == name);
    let variables = enemy.variables.iter().copied().filter(|&(name, _)| !is_register(name));
    let (stored, computed): (Vec<_>, Vec<_>) = variables.partition(|(name, _)| is_storage(name, world));
    let managers = enemy.managers.iter().map(|manager| Group {
        effects: values::effects(&manager.effects),
        ..Group::open(&format!("Bullet manager {}", manager.number), values::fields(&manager.fields))
    });
    let mut shared: Vec<_> = managers.collect();
    shared.extend([
        Group::shut("Variables", values::fields(&stored)),
        Group::shut("Game variables", values::fields(&computed)),
        Group::shut("Callbacks", enemy.callbacks.iter().map(|callback| describe_callback(callback, run)).collect()),
    ]);
    changes.mark(&view.id.to_string(), &mut shared);
    groups.extend(shared);
    groups.retain(|group| !group.values.is_empty());

    let listed = enemy.threads.iter().enumerate();
    let listed = listed.filter(|(index, it)| *index < MOST_LISTED || Some(it.serial) == chosen.thread);
    Some(Enemy {
        id: view.id,
        threads: listed.map(|(_, thread)| describe_thread(thread, run)).collect(),
        thread: thread.map(|thread| thread.serial),
        call: depth,
        groups,
    })
}

/// Whether scripts keep their own numbers in it.
fn is_storage(name: &str, world: &World) -> bool {
    world.game().variable_named(name).is_some_and(|variable| {
        matches!(
            variable.var,
            Var::OwnInt(_)
                | Var::OwnFloat(_)
                | Var::GlobalInt(_)
                | Var::GlobalFloat(_)
                | Var::Register(register::Var::Own(_) | register::Var::Argument(_))
        )
    })
}

fn describe_thread(thread: &inspect::Thread, run: &Run) -> Thread {
    let name = match thread.id {
        _ if thread.is_main => "Main thread".into(),
        Some(id) => format!("Thread {id}"),
        None => "Async thread".into(),
    };
    let state = match thread.wait {
        None => "will never go on".into(),
        Some(wait) if wait > 0.0 => format!("waits {}", counted(wait.ceil() as usize, "frame")),
        Some(_) => "ready".into(),
    };
    Thread {
        serial: thread.serial,
        name,
        state: format!("time {}, {state}", values::spell(thread.clock.into()).trim_end_matches(".0")),
        calls: thread.calls.iter().filter_map(|call| run.locate(call.address)).collect(),
    }
}

fn describe_callback(callback: &inspect::Callback, run: &Run) -> Value {
    let name = match callback.when {
        Trigger::Life(life) => format!("at life {life}"),
        Trigger::Timer(frames) => format!("at time {frames}"),
        Trigger::Death => "at death".into(),
    };
    Value { name, text: run.name_of(callback.sub).unwrap_or("no sub").into(), aside: None, changed: false }
}
