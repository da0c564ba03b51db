//! Instructions that set the course of a th095 scene.

use eclplay_games::register::op::Scene as SceneOp;

use crate::{
    register::{enemy::Callback, interpreter::Interpreter},
    stage::Outcome,
    timer::Clock,
};

const PHOTO_CALLBACKS: usize = 10;

impl Interpreter<'_> {
    #[inline(never)]
    pub(in crate::register) fn scene_instruction(&mut self, op: SceneOp) -> Outcome {
        match op {
            SceneOp::SetTimeLimit => self.engine.scene.time_left = Clock::at(self.int(0)),
            SceneOp::SetPhotoGoal => self.engine.scene.goal = Some(self.int(0)),
            SceneOp::SetPhotoCallback => {
                let (slot, callback) = (self.int(0), Callback { threshold: self.int(1), sub: self.int(2) });
                if let Some(slot) = self.checked(slot, PHOTO_CALLBACKS, "photo callbacks") {
                    let callbacks = &mut self.enemy().photo_callbacks;
                    callbacks.resize(PHOTO_CALLBACKS, Callback::OFF);
                    callbacks[slot] = callback;
                }
            }
            SceneOp::RemoveExtras => {
                self.engine.stage.spend(self.engine.enemies.len(), self.at, "enemies are killed without end")?;
                self.engine.remove_extras();
            }
        }
        Ok(())
    }
}
