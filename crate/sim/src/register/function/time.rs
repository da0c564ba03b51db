//! Functions that stop and slow time.

use eclplay_games::register::Function;

use crate::{
    register::{Standstill, interpreter::Interpreter},
    stage::Outcome,
    timer::Tempo,
};

impl Interpreter<'_> {
    pub(super) fn stop_time(&mut self, parameter: i32) {
        self.engine.standstill = (parameter as u8 != 0).then_some(Standstill::Time);
        self.locals().set_int(2, 0);
    }

    pub(super) fn hold_bullets(&mut self, parameter: i32) -> Outcome {
        self.engine.standstill = (parameter as u8 != 0).then_some(Standstill::Bullets);
        self.rescale_velocities(1.0)
    }

    pub(super) fn stop_shots(&mut self, stops: bool) -> Outcome {
        self.engine.standstill = stops.then_some(Standstill::Shots);
        if stops { self.set_tempo(1.0) } else { Ok(()) }
    }

    /// For a game whose velocities are free of it.
    pub(super) fn set_tempo(&mut self, tempo: f32) -> Outcome {
        self.engine.stage.tempo = Tempo(tempo);
        self.rescale_velocities(1.0)
    }

    /// Velocities have the game's speed in them, and only two of the three functions bring them up to date.
    pub(super) fn change_tempo(&mut self, function: Function, slowdown: i32) -> Outcome {
        let (old, slow) = (self.engine.stage.tempo.0, 1.0 / slowdown as f32);
        let (tempo, factor) = match function {
            Function::SlowTime => (slow, slow),
            Function::RestoreTime => (1.0, 1.0 / old),
            _ => (slow, 1.0),
        };
        self.engine.stage.tempo = Tempo(tempo);
        self.rescale_velocities(factor)
    }

    /// This also gives every bullet a course that fits the new state of time.
    fn rescale_velocities(&mut self, factor: f32) -> Outcome {
        self.engine.spend_on_bullets(self.at)?;
        self.engine.edit_all_bullets(|bullet| bullet.motion.velocity *= factor);
        Ok(())
    }
}
