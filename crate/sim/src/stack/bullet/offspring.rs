//! The bullets, lasers and enemies that a bullet's transforms bring into the world.

use eclplay_games::stack::{self, SpecialAngles};

use super::{Bullet, Shot, start::Moment};
use crate::{
    aim::Pattern,
    stack::{
        enemy::{Birth, Variables},
        laser::{Kind, LaserShot},
        shooter::LaserSetup,
        transform::{Cursor, Transform},
    },
    stage::Stage,
    view::{Blend, Origin},
};

pub(super) enum Offspring {
    Bullets(Shot),
    Laser(LaserShot),
    Enemy(Birth),
}

impl Bullet {
    fn child_origin(&self, stage: &Stage) -> Origin {
        Origin { frame: stage.frame, ..self.origin }
    }

    pub(super) fn shot(&mut self, entry: Transform, stage: &mut Stage, now: Moment) -> Shot {
        let Transform { a, b, c, d, r, s, m, n, .. } = entry;
        let looks = self.transforms.take();
        if looks.c != 0 {
            self.cancel();
        }
        let offset = if self.rules.special_angles == SpecialAngles::BandsThroughout { looks.n } else { 0.0 };
        let (angles, speeds) = ([self.angle_for(r, offset, stage, now), s], [self.speed_for(m), n]);
        Shot {
            position: self.motion.position,
            pattern: Pattern { mode: a as u16, count: c as i16, layers: d as i16, angles, speeds },
            distance: 0.0,
            type_number: looks.a,
            color: looks.b,
            transforms: Cursor::new(self.transforms.list.clone(), b),
            spawn_effect: None,
            safe_radius: 0.0,
            origin: self.child_origin(stage),
        }
    }

    pub(super) fn packed_shot(&mut self, entry: Transform, stage: &Stage) -> Shot {
        // Bits 1 to 3 of the second entry's `b` are the three sizes of spawn effect.
        let sizes = self.transforms.peek().b >> 1 & 7;
        let flagged = sizes != 0 && self.rules.spawn_effect == stack::SpawnEffect::Always;
        let origin = self.child_origin(stage);
        let (shot, cancels) = Shot::unpack(entry, &mut self.transforms, self.motion.position, origin);
        if cancels {
            self.cancel();
        }
        Shot { spawn_effect: flagged.then_some(sizes.trailing_zeros() as i32), ..shot }
    }

    pub(super) fn laser_shot(&mut self, entry: Transform, stage: &mut Stage, now: Moment) -> Option<LaserShot> {
        let Transform { a, b, c, d, r, s, m, n, .. } = entry;
        let Some(&kind) = [Kind::Moving, Kind::Fixed].get(a as usize) else {
            // The game stays on this entry for ever.
            self.transforms.next -= 1;
            return None;
        };
        let rest = self.transforms.take();
        let lengths = LaserSetup { start_length: m, length: n, ..LaserSetup::default() };
        let (setup, distance, first_transform, cancels) = if kind == Kind::Moving {
            (LaserSetup { reach: rest.r, width: rest.s, ..lengths }, rest.m, rest.c, d != 0)
        } else {
            let setup =
                LaserSetup { width: rest.r, timing: [rest.a, rest.b, rest.c, rest.d], flags: d & 0xff, ..lengths };
            (setup, rest.s, d >> 8 & 0xff, d & 0x1_0000 != 0)
        };
        if cancels {
            self.cancel();
        }
        Some(LaserShot {
            kind,
            id: 0,
            position: self.motion.position,
            distance,
            angle: self.angle_for(r, 0.0, stage, now),
            blend: Blend::Usual,
            speed: self.speed_for(s),
            setup,
            type_number: b,
            color: c,
            transforms: Cursor::new(self.transforms.list.clone(), first_transform),
            origin: self.child_origin(stage),
        })
    }

    pub(super) fn birth(&self, entry: Transform, stage: &mut Stage) -> Option<Birth> {
        let Transform { a, b, c, d, r, s, m, n, sub, .. } = entry;
        let Some(sub) = sub else {
            stage.warn(self.origin.address, || "a transform of these bullets creates an enemy, but has no sub".into());
            return None;
        };
        let variables = Variables { ints: [a, b, c, d], floats: [r, s, m, n, 0.0, 0.0, 0.0, 0.0], level: None };
        Some(Birth { variables, ..Birth::unparented(sub, self.motion.position) })
    }
}
