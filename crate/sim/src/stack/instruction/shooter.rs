//! Setting up bullet managers, and firing them.

use eclplay_games::{
    TransformKind,
    op::Shooter as Op,
    stack::{Implied, SpawnEffect},
};

use crate::{
    math::exact_polar,
    stack::{
        bullet::Shot,
        interpreter::Interpreter,
        shooter::{LaserSetup, Shooter},
        transform::Transform,
        value::Value,
    },
    stage::Outcome,
};

impl Interpreter<'_> {
    pub fn shooter_instruction(&mut self, op: Op) -> Outcome {
        let [et, source] = match op {
            Op::Copy => self.reversible_pair(0).map(|number| self.checked_shooter(number.int())),
            _ => [self.shooter_index(0); 2],
        };
        match op {
            Op::Reset => *self.shooter(et) = Shooter::reset(),
            Op::Copy => {
                let (copy, Shooter { append_at, offset, .. }) =
                    (self.shooter(source).clone(), self.shooter(et).clone());
                let offset = if self.engine.rules.shot.copies_offset { copy.offset } else { offset };
                *self.shooter(et) = Shooter { append_at, offset, ..copy };
            }
            Op::Fire => return self.fire(et),
            Op::Sprite => (self.shooter(et).type_number, self.shooter(et).color) = (self.int(1), self.int(2)),
            Op::Offset => self.shooter(et).offset = self.point(1),
            Op::PolarOffset => self.shooter(et).offset = exact_polar(self.float(1), self.float(2)),
            Op::Origin => self.shooter(et).origin = Some(self.point(1)).filter(|origin| origin.x >= -990.0),
            Op::Distance => self.shooter(et).distance = self.float(1),
            Op::Angle => self.shooter(et).pattern.angles = self.floats(1),
            Op::Speed(choice) => self.shooter(et).pattern.speeds = self.choose_pair(choice).map(Value::float),
            Op::Count(choice) => {
                let [count, layers] = self.choose_pair(choice).map(|value| value.int() as i16);
                let pattern = &mut self.shooter(et).pattern;
                (pattern.count, pattern.layers) = (count, layers);
            }
            Op::Aim => self.shooter(et).pattern.mode = self.int(1) as u16,
            Op::Transform { indexed, long } => self.set_transform(et, indexed, long),
            Op::TransformSub => {
                let (index, sub) = (self.int(1), self.sub(2));
                self.edit_transform(et, index, |entry| entry.sub = sub);
            }
            Op::TransformBack => self.shooter(et).append_at = self.shooter(et).append_at.saturating_sub(1).max(0),
            Op::LaserSize => {
                let [start_length, length, reach, width] = self.floats(1);
                let laser = &mut self.shooter(et).laser;
                *laser = LaserSetup { start_length, length, reach, width, ..*laser };
            }
            Op::LaserTiming => {
                self.shooter(et).laser.timing = [1, 2, 3, 4].map(|index| self.int(index));
                self.shooter(et).laser.flags = self.int(5);
            }
        }
        self.shooter(et).was_set = true;
        Ok(())
    }

    pub(super) fn shooter_index(&mut self, index: usize) -> usize {
        let number = self.int(index);
        self.checked_shooter(number)
    }

    /// Numbers out of range share one spare manager.
    fn checked_shooter(&mut self, number: i32) -> usize {
        let count = self.engine.rules.shot.managers;
        usize::try_from(number).ok().filter(|&number| number < count).unwrap_or_else(|| {
            let last = count - 1;
            self.warn(|| format!("bullet managers run from 0 to {last}; with {number} the game overwrites other data"));
            count
        })
    }

    pub(super) fn shooter(&mut self, et: usize) -> &mut Shooter {
        let shooters = &mut self.enemy().shooters;
        if et >= shooters.len() {
            shooters.resize_with(et + 1, Shooter::default);
        }
        &mut shooters[et]
    }

    fn fire(&mut self, et: usize) -> Outcome {
        let (origin, enemy) = (self.origin(), self.enemy());
        let (position, safe_radius) = (enemy.movement.position, enemy.safe_radius);
        let spawn_effect = (self.engine.rules.bullet.spawn_effect == SpawnEffect::Always).then_some(0);
        let shooter = self.shooter(et);
        let muzzle = shooter.muzzle(position);
        // The game keeps the firing point where it keeps these three.
        (shooter.laser.start_length, shooter.laser.length, shooter.laser.reach) = (muzzle.x, muzzle.y, 0.0);
        let shot = Shot { spawn_effect, ..shooter.shot(muzzle, safe_radius, origin) };
        self.engine.fire(&shot)
    }

    fn set_transform(&mut self, et: usize, indexed: bool, long: bool) {
        let index = if indexed { self.int(1) } else { self.shooter(et).append_at };
        let first = if indexed { 2 } else { 1 };
        let (concurrent, number) = (self.int(first) != 0, self.int(first + 1));
        let (kind, a, b) = (self.transform_kind(number), self.int(first + 2), self.int(first + 3));
        if long {
            let (c, d) = (self.int(first + 4), self.int(first + 5));
            let [r, s, m, n] = self.floats(first + 6);
            self.edit_transform(et, index, |old| *old = Transform { kind, concurrent, a, b, c, d, r, s, m, n, ..*old });
        } else {
            let [r, s] = self.floats(first + 4);
            self.edit_transform(et, index, |old| *old = Transform { kind, concurrent, a, b, r, s, ..*old });
        }
        match self.engine.rules.bullet.implied.iter().find(|(known, _)| *known == number) {
            Some(&(_, Implied::B(b))) => self.edit_transform(et, index, |entry| entry.b = b),
            Some(&(_, Implied::C(c))) => self.edit_transform(et, index, |entry| entry.c = c),
            None => {}
        }
        self.shooter(et).append_at = index.saturating_add(1);
    }

    fn transform_kind(&mut self, number: i32) -> TransformKind {
        let game = self.engine.stage.game;
        let found = self.engine.rules.bullet.transform_kinds.iter().find(|(known, _)| *known == number);
        found.map(|&(_, kind)| kind).unwrap_or_else(|| {
            self.warn(|| format!("{number} is not a known transform type of {}, and does nothing", game.id));
            TransformKind::Inert
        })
    }

    fn edit_transform(&mut self, et: usize, index: i32, edit: impl FnOnce(&mut Transform)) {
        let cap = self.engine.rules.bullet.transform_cap;
        match usize::try_from(index) {
            Ok(index) if index < cap => edit(self.shooter(et).transforms.entry_mut(index)),
            _ => self.warn(|| {
                format!(
                    "a manager holds transforms 0 to {}; {index} is dropped, where the game overwrites other data",
                    cap - 1
                )
            }),
        }
    }
}
