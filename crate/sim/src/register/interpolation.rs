//! Variables that are eased in the background.

use std::rc::Rc;

use eclplay_games::{Type, register::Var};
use glam::Vec3;

use super::{interpreter::Interpreter, movement::progress, variables::is_writable};
use crate::{easing::hermite, stage::Outcome, timer::Clock};

const INTERPOLATIONS: usize = 8;
/// Interpolation curves are numbered up to this one, and all before it are straight.
const HERMITE: i32 = 7;

pub(super) type Interpolations = [Option<Interpolation>; INTERPOLATIONS];

#[derive(Clone, Copy, Debug)]
pub(super) struct Interpolation {
    /// The variable's number, as a float.
    target: f32,
    frames: i32,
    elapsed: Clock,
    easing: i32,
    is_hermite: bool,
    /// From, to, and the two tangents. One that equals a variable's number follows that variable.
    values: [f32; 4],
}

impl Interpreter<'_> {
    /// It takes the first slot that is free or has the same target, even if a later one has that target too.
    pub fn start_interpolation(&mut self) -> Outcome {
        let target = f32::from_bits(self.operands[0].bits);
        let fits = |slot: &Option<Interpolation>| slot.is_none_or(|running| running.target == target);
        let Some(slot) = self.interpolations().iter().position(fits) else {
            self.engine.stage.warn(self.at, || "eight interpolations are running already, so this one is lost".into());
            return Ok(());
        };
        let (frames, curve, easing) = (self.int(1), self.int(2), self.int(3));
        if !(0..=HERMITE).contains(&curve) {
            return Err(self.crash(format_args!("curves go from 0 to {HERMITE}, and this is {curve}")));
        }
        let values = [4, 5, 6, 7].map(|index| self.float(index));
        let (elapsed, is_hermite) = (Clock::default(), curve == HERMITE);
        self.interpolations()[slot] = Some(Interpolation { target, frames, elapsed, easing, is_hermite, values });
        Ok(())
    }

    /// One that is aimed at the position leaves the enemy at `before`, and gives it the velocity to get there.
    pub fn interpolate(&mut self, before: Vec3) {
        let mut moves = false;
        for index in 0..INTERPOLATIONS {
            let tempo = self.engine.stage.tempo;
            let slot = &mut self.interpolations()[index];
            let Some(running) = slot else { continue };
            running.elapsed.tick(tempo);
            let Interpolation { target, frames, mut elapsed, easing, is_hermite, values } = *running;
            if elapsed.whole >= frames {
                (*slot, elapsed) = (None, Clock::at(frames));
            }
            let t = progress(easing, elapsed.exact() / frames as f32);
            let mut value =
                |index: usize| f32::from_bits(self.engine.resolve(self.scope, values[index].to_bits(), Type::Float));
            let (from, to) = (value(0), value(1));
            let value = if is_hermite { hermite(t, from, to, [value(2), value(3)]) } else { (to - from) * t + from };
            if let Some((var, variable)) = self.engine.variable_numbered(target.to_bits(), Type::Float)
                && variable.ty == Type::Float
                && is_writable(variable, self.engine.rules)
            {
                self.engine.write(self.scope, var, value.to_bits());
                moves |= matches!(var, Var::Position(_));
            }
        }
        if self.interpolations().iter().all(Option::is_none) {
            self.context().interpolations = None;
        }
        if moves {
            let movement = &mut self.enemy().movement;
            movement.velocity = (movement.position - before).with_z(movement.velocity.z);
            movement.position = before;
            movement.face_velocity();
        }
    }

    fn interpolations(&mut self) -> &mut Interpolations {
        Rc::make_mut(self.context().interpolations.get_or_insert_default())
    }
}
