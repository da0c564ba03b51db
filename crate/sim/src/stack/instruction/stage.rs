//! Instructions that act on the whole stage.

use eclplay_games::op::Stage as Op;

use crate::{
    stack::{Spell, code::Source, interpreter::Interpreter},
    stage::Outcome,
    timer::{Tempo, Timer},
};

/// The games' own number is not known.
const LEVEL_SLOTS: usize = 1024;

impl Interpreter<'_> {
    /// Dialogue takes no time here, so only bosses are waited for.
    pub fn must_wait(&self, op: Op) -> bool {
        op == Op::WaitForBosses
            && (0..self.engine.rules.enemy.awaited_bosses).any(|number| self.engine.enemies.boss(number).is_some())
    }

    pub fn stage_instruction(&mut self, op: Op) -> Outcome {
        let position = self.enemy().movement.position;
        match op {
            Op::StartSpell(shift) => self.start_spell(shift),
            Op::EndSpell => (self.engine.spell, self.enemy().resistant) = (None, false),
            Op::MarkSurvival => self.engine.globals.survival = true,
            Op::StartDialogue => {
                self.int(0);
                self.stage_instruction(Op::CancelAll)?;
                self.engine.kill_all(self.code, self.at, |_| true)?;
            }
            Op::WaitForDialogue | Op::WaitForBosses => {}
            Op::EndScene => {
                self.enemy().doomed = true;
                self.engine.change_enemies(self.at, |enemy| enemy.doomed = true)?;
            }
            Op::SetChapter => self.engine.globals.chapter = self.int(0),
            Op::SetGameSpeed => {
                let tempo = Tempo(self.float(0));
                self.engine.set_tempo(tempo, self.at)?;
            }
            Op::SetEnemyLimit => self.engine.globals.enemy_limit = Some(self.int(0)),
            Op::SetSignal => self.engine.globals.signal = self.int(0),
            Op::StoreByLevel(ty) => {
                let (slot, values) = (self.int(0), std::array::from_fn(|level| self.value(1 + level).to(ty).bits));
                if self.checked(slot, LEVEL_SLOTS, "slots here").is_some() {
                    self.engine.globals.by_level.insert(slot, values);
                }
            }
            Op::ClearWaveWeights => self.engine.globals.waves.clear_weights(),
            Op::SetWaveWeight => self.set_wave_weight(),
            Op::StartWave => self.start_wave()?,
            Op::SetBounceBox => {
                let size = self.point(0);
                self.engine.set_bounce_box(size, self.at)?;
            }
            Op::CancelAll => {
                self.engine.cancel_all_bullets(self.at)?;
                self.engine.cancel_lasers(self.at)?;
            }
            Op::CancelLasers => self.engine.cancel_lasers(self.at)?,
            Op::CancelCircle(immunity) => {
                let radius = self.float(0);
                self.engine.cancel_bullets_within(position, radius, immunity, self.at)?;
                self.engine.cut_lasers(position, radius, self.at)?;
            }
            Op::CancelRectangle => {
                let (size, angle) = (self.point(0), self.enemy().rotation);
                self.engine.cancel_bullets_in_rectangle(position, size, angle, self.at)?;
            }
        }
        Ok(())
    }

    fn start_spell(&mut self, shift: Option<i8>) {
        let by_difficulty = shift.map_or(0, |shift| self.engine.stage.difficulty as i32 + i32::from(shift));
        let (id, _bonus, frames) = (self.int(0).wrapping_add(by_difficulty), self.int(2), self.int(1));
        if let Source::Text(name) = self.operand(3).source {
            self.engine.spell = Some(Spell { id, name, started: self.engine.stage.frame, frames });
        }
        self.engine.globals.survival = false;
        self.enemy().resistant = true;
        if self.engine.rules.enemy.spells_reset_timer {
            self.enemy().timer = Timer::default();
        }
    }
}
