//! Where the selected thing came from, and where it goes.

use std::task::Poll;

use eclplay_sim::watch::{Record, Step};
use eclplay_sim::{World, inspect, view};
use glam::Vec2;

use super::replay::{Moment, Replay};
use super::report::{Group, Selection, Value};
use super::subject::{Sighting, Subject};
use super::{HasTime, Run, values};
use crate::{FRAMES_PER_SECOND, Playback};

/// How much of a path is followed on each side of the frame on show.
const PATH_FRAMES: u32 = 60 * FRAMES_PER_SECOND;

pub(super) struct Provenance {
    pub subject: Subject,
    title: String,
    origin: view::Origin,
    birth: Option<Birth>,
    /// Its position on each frame from `path_start`.
    path: Vec<Vec2>,
    path_start: u32,
    is_gone: bool,
    replay: Replay,
}

#[derive(Default)]
struct Birth {
    /// `None` where no instruction made it directly.
    step: Option<(Moment, Step)>,
    /// Those of the thread that made it.
    calls: Vec<inspect::Call>,
    enemy: Option<String>,
    /// At the end of its first frame.
    values: Vec<Value>,
}

impl Provenance {
    pub fn new(sighting: &Sighting, frame: u32) -> Self {
        let title = match sighting {
            Sighting::Bullet(_) => "Bullet".into(),
            Sighting::Laser(_) => "Laser".into(),
            Sighting::Enemy(enemy) => format!("Enemy {}", enemy.id),
        };
        let origin = sighting.origin();
        Self {
            subject: sighting.subject(),
            title,
            origin,
            birth: None,
            path: Vec::new(),
            path_start: origin.frame.max(frame.saturating_sub(PATH_FRAMES)),
            is_gone: false,
            replay: Replay::default(),
        }
    }

    /// The run has changed, so all is to be found out again.
    pub fn forget(&mut self) {
        (self.birth, self.is_gone, self.replay) = (None, false, Replay::default());
        self.path.clear();
    }

    /// Says whether the run still makes such a thing on that frame.
    pub fn trace_birth(&mut self, run: &Run) -> bool {
        if self.birth.is_some() {
            return true;
        }
        // A run that starts in the middle of a fight has things on its field from before.
        let (record, world) = match self.origin.frame {
            0 => (Record::default(), run.playback.world_at(0)),
            frame => self.replay.look_at(Moment::end_of(frame), run.playback),
        };
        let sighting = self.subject.sight(&world).filter(|it| it.origin().frame == self.origin.frame);
        let Some(sighting) = sighting else { return false };
        self.origin = sighting.origin();
        let birth = self.making_step(&record).map_or_else(Birth::default, |index| {
            let moment = Moment { frame: self.origin.frame, step: index };
            Birth::new(moment, record.steps[index], &self.replay.look_at(moment, run.playback).1, run)
        });
        self.birth = Some(Birth { values: motion_of(&sighting), ..birth });
        true
    }

    fn making_step(&self, Record { steps, shots, .. }: &Record) -> Option<usize> {
        match self.subject {
            Subject::Shot(serial) => shots.iter().find(|shot| shot.serial == serial)?.step,
            // A new enemy takes its first turn within the instruction that creates it.
            Subject::Enemy(id) => steps[..steps.iter().position(|step| step.enemy == id).unwrap_or(steps.len())]
                .iter()
                .rposition(|step| (step.address, step.enemy) == (self.origin.address, self.origin.enemy)),
        }
    }

    pub fn trace_path(&mut self, run: &Run, has_time: HasTime) -> Poll<()> {
        while !self.is_traced(run.playback) {
            let world = self.replay.at(self.path_end(), run.playback);
            match self.subject.sight(world).filter(|_| !world.is_halted()) {
                Some(sighting) => self.path.push(sighting.position()),
                None => self.is_gone = true,
            }
            if !has_time() {
                return Poll::Pending;
            }
        }
        Poll::Ready(())
    }

    pub fn is_traced(&self, playback: &Playback) -> bool {
        self.is_gone || self.path_end() > playback.goal() + PATH_FRAMES
    }

    fn path_end(&self) -> u32 {
        self.path_start + self.path.len() as u32
    }

    pub fn frame(&self) -> u32 {
        self.origin.frame
    }

    pub fn step(&self) -> Option<(Moment, Step)> {
        self.birth.as_ref()?.step
    }

    pub fn selected(&self, world: &World) -> inspect::Selected<'_> {
        let elapsed = ((world.frame() + 1).saturating_sub(self.path_start) as usize).min(self.path.len());
        let (past, future) = self.path.split_at(elapsed);
        inspect::Selected {
            serial: if let Subject::Shot(serial) = self.subject { Some(serial) } else { None },
            circle: self.subject.sight(world).map(|sighting| (sighting.position(), sighting.radius())),
            past: &past[past.len().saturating_sub(PATH_FRAMES as usize)..],
            future,
        }
    }

    pub fn report(&self, world: &World, run: &Run) -> Option<Selection> {
        let birth = self.birth.as_ref()?;
        let (verb, serial) = match self.subject {
            Subject::Shot(serial) => ("Fired", Some(serial)),
            Subject::Enemy(_) => ("Created", None),
        };
        let view::Origin { frame, enemy: id, .. } = self.origin;
        let when = match &birth.enemy {
            Some(enemy) => format!("on frame {frame} by {enemy}"),
            None if frame == 0 => "before this run's first frame".into(),
            None if id == 0 || serial.is_none() => format!("on frame {frame}"),
            None => format!("on frame {frame} by a bullet or the automatic fire of enemy {id}"),
        };
        let until = if self.is_gone { format!(" Gone on frame {}.", self.path_end()) } else { String::new() };

        let now = self.subject.sight(world).map(|sighting| {
            let effects = serial.and_then(|serial| world.effects_of(serial)).unwrap_or_default();
            let values = [motion_of(&sighting), looks_of(&sighting)].concat();
            Group { effects: values::effects(&effects), ..Group::open("Now", values) }
        });
        let locals = birth.calls.first().map_or(Vec::new(), |call| values::locals(call, run.linked));
        let at_birth = [Group::shut("On its first frame", birth.values.clone()), Group::shut("Locals then", locals)];
        let callers = birth.calls.iter().skip(1).map(|call| call.address);
        Some(Selection {
            id: format!("{:?}", self.subject),
            title: self.title.clone(),
            summary: format!("{verb} {when}.{until}"),
            action: format!("Go to when it was {}", verb.to_lowercase()),
            calls: [self.origin.address].into_iter().chain(callers).filter_map(|at| run.locate(at)).collect(),
            groups: now.into_iter().chain(at_birth).filter(|group| !group.values.is_empty()).collect(),
        })
    }
}

impl Birth {
    fn new(moment: Moment, step: Step, world: &World, run: &Run) -> Self {
        let threads = world.inspect_enemy(step.enemy).map_or(Vec::new(), |enemy| enemy.threads);
        let maker = world.enemies().find(|enemy| enemy.id == step.enemy);
        Self {
            step: Some((moment, step)),
            calls: threads.into_iter().find(|thread| thread.serial == step.thread).map_or(Vec::new(), |it| it.calls),
            enemy: maker.map(|enemy| format!("enemy {}", run.enemy_name(&enemy))),
            values: Vec::new(),
        }
    }
}

fn motion_of(sighting: &Sighting) -> Vec<Value> {
    let position = sighting.position();
    let mut fields = vec![("x", position.x), ("y", position.y)];
    match sighting {
        Sighting::Bullet(bullet) => fields.extend([("angle", bullet.angle), ("speed", bullet.speed)]),
        Sighting::Laser(view::Laser { shape: view::LaserShape::Straight(beam), .. }) => {
            fields.extend([("angle", beam.angle), ("length", beam.end - beam.start)]);
        }
        Sighting::Laser(view::Laser { shape: view::LaserShape::Curvy(nodes), .. }) => {
            fields.extend(nodes.get(1).map(|&next| heading(position - next)).into_iter().flatten());
        }
        Sighting::Enemy(enemy) => {
            let last = enemy.path.iter().nth_back(1);
            fields.extend(last.map(|&last| heading(position - last)).into_iter().flatten());
        }
    }
    fields.into_iter().map(|(name, value)| values::field(name, value.into())).collect()
}

fn heading(velocity: Vec2) -> [(&'static str, f32); 2] {
    [("angle", velocity.to_angle()), ("speed", velocity.length())]
}

fn looks_of(sighting: &Sighting) -> Vec<Value> {
    let fields: Vec<inspect::Field> = match sighting {
        Sighting::Bullet(bullet) => vec![("sprite", bullet.type_number.into()), ("color", bullet.color.into())],
        Sighting::Laser(it) => {
            vec![("width", it.width.into()), ("sprite", it.type_number.into()), ("color", it.color.into())]
        }
        Sighting::Enemy(enemy) => vec![("life", enemy.life.into())],
    };
    values::fields(&fields)
}
