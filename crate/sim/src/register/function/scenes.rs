//! th095's functions. Most take a tag or a count from `IC2`, an angle from `F10`, and a speed or length from `F11`.

use super::Sighting;
use crate::{
    math::polar,
    register::{
        bullet::{BULLET_Z, Bullet},
        enemy::Birth,
        interpreter::Interpreter,
        ray::{Fixture, RayShot},
    },
    stage::Outcome,
};

const IC2: u8 = 10;
const LAUNCH_SPEED: f32 = 4.5;
/// What is left of a dodge's count when time goes on again.
const DODGE_THAW: i32 = 60;

impl Interpreter<'_> {
    fn angle_and_size(&mut self) -> (f32, f32) {
        (self.locals().float(10), self.locals().float(11))
    }

    fn edit_tagged(&mut self, change: impl Fn(&mut Bullet)) -> Outcome {
        let tag = self.locals().int(IC2);
        self.each_bullet(|bullet| bullet.mark == tag, |script, bullet| script.edit(bullet, &change))
    }

    pub(super) fn ghost_tagged(&mut self, relative: bool) -> Outcome {
        let (angle, speed) = self.angle_and_size();
        self.edit_tagged(|bullet| {
            let own = bullet.motion;
            bullet.harmless = true;
            bullet.motion.velocity = match relative {
                true => polar(own.angle + angle, if speed > -999.0 { speed } else { own.speed }),
                false => polar(angle, speed),
            };
        })
    }

    pub(super) fn restore_ghosts(&mut self) -> Outcome {
        self.engine.spend_on_bullets(self.at)?;
        self.engine.edit_all_bullets(|bullet| {
            (bullet.harmless, bullet.motion.velocity) = (false, polar(bullet.motion.angle, bullet.motion.speed));
        });
        Ok(())
    }

    /// They drop all of their effects.
    pub(super) fn launch_tagged(&mut self) -> Outcome {
        self.edit_tagged(|bullet| {
            (bullet.flags, bullet.active) = (0, 0);
            (bullet.motion.speed, bullet.motion.velocity) = (LAUNCH_SPEED, polar(bullet.motion.angle, LAUNCH_SPEED));
        })
    }

    /// An enemy that runs sub 0 appears on each.
    pub(super) fn hatch_bubbles(&mut self) -> Outcome {
        self.each_bullet(Bullet::is_bubble, |script, Sighting { motion, .. }| {
            let birth = Birth { creator: script.enemy().id, ..Birth::new(0, motion.position.extend(BULLET_Z)) };
            script.engine.create_enemy(script.code, &birth, script.at).map(drop)
        })
    }

    pub(super) fn slash(&mut self, frames: i32) {
        let (angle, length) = self.angle_and_size();
        let fixture = Some(Fixture { timing: [1, 15, frames, 6], ..Fixture::default() });
        self.fire_ray(RayShot { angle, length, width: 16.0, fixture, ..RayShot::default() });
    }

    /// A dodge starts only when the camera is on the boss, which it never is here. This is the count that ends one.
    pub(super) fn dodge_camera(&mut self) {
        let count = self.locals().int(IC2);
        if count != 0 {
            self.locals().set_int(IC2, count.wrapping_sub(1));
        }
        if count == DODGE_THAW + 1 {
            self.engine.standstill = None;
        }
    }
}
