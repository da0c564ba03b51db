//! What every enemy, bullet and laser of a run shares.

use std::{collections::BTreeSet, rc::Rc, sync::Arc};

use eclplay_games::{BulletType, Difficulty, Game, stack::Generator};
use glam::Vec2;

use crate::{
    Debut, Notice, Program, Settings, Severity,
    aim::Pattern,
    bounds::Bounds,
    limits,
    math::aim,
    notice::no_more_warnings,
    program::Address,
    rng::Rng,
    timer::Tempo,
    view::{Contacts, Origin},
    watch::Watcher,
};

/// In units of fuel: roughly what making an enemy costs beside running an instruction.
const CREATION_COST: usize = 100;

/// The run has stopped, and the reason is among its notices.
#[derive(Debug)]
pub(crate) struct Halt;

pub(crate) type Outcome<T = ()> = Result<T, Halt>;

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub program: Arc<Program>,
    pub game: &'static Game,
    pub field: Bounds,
    pub difficulty: Difficulty,
    pub rank: i32,
    pub player: Vec2,
    pub shot_type: u8,
    pub bullet_cap: usize,
    pub laser_cap: usize,
    pub debut: Debut,
    pub rng: Rng,
    pub tempo: Tempo,
    /// The number of the frame being run, or between frames of the last one.
    pub frame: u32,
    /// The frame that is shown as frame 0. Those before it only led up to the run.
    pub epoch: u32,
    pub fuel: u32,
    /// Dealt to every boss on every frame.
    pub boss_damage: i32,
    /// The bosses' present attacks are to end in this frame.
    pub ends_phase: bool,
    pub contacts: Contacts,
    pub watcher: Option<Box<Watcher>>,
    /// The last serial number given to a bullet, a laser or a thread.
    serial: u32,
    /// Creations, deaths and shots that are in progress within one another.
    depth: u32,
    /// Whether bullets may be left to the SIMD pass.
    pub coasting: bool,
    /// Shared with snapshots, since it seldom changes.
    log: Rc<Log>,
}

#[derive(Clone, Debug, Default)]
struct Log {
    notices: Vec<Notice>,
    warned: BTreeSet<Address>,
}

impl Stage {
    pub fn new(program: Arc<Program>, settings: &Settings) -> Self {
        let game = program.game();
        let field = game.rules.field;
        Self {
            program,
            game,
            field: Bounds { min: Vec2::new(field.left, 0.0), max: Vec2::new(field.right(), field.height) },
            difficulty: settings.difficulty,
            rank: settings.rank,
            player: settings.player,
            shot_type: settings.shot_type,
            bullet_cap: if settings.uncapped { limits::UNCAPPED_BULLETS } else { game.rules.bullet_cap },
            laser_cap: if settings.uncapped { limits::UNCAPPED_LASERS } else { game.rules.laser_cap },
            debut: Debut::default(),
            rng: Rng::new(game.rules.stack.map_or(Generator::Rotated, |rules| rules.script.generator), settings.seed),
            tempo: Tempo::NORMAL,
            frame: 0,
            epoch: 0,
            fuel: 0,
            boss_damage: 0,
            ends_phase: false,
            contacts: Contacts::default(),
            watcher: None,
            serial: 0,
            depth: 0,
            coasting: true,
            log: Rc::default(),
        }
    }

    pub fn begin_frame(&mut self) {
        self.frame += 1;
        self.fuel = limits::FUEL_PER_FRAME;
    }

    /// Starts counting frames afresh, and forgets what was met on the way here.
    pub fn begin_epoch(&mut self) {
        (self.epoch, self.contacts, self.log) = (self.frame, Contacts::default(), Rc::default());
    }

    /// A frame's number as it is shown.
    pub fn shown(&self, frame: u32) -> u32 {
        frame.saturating_sub(self.epoch)
    }

    pub fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    /// The serial number for a new bullet or laser.
    pub fn next_shot(&mut self, origin: Origin) -> u32 {
        let serial = self.next_serial();
        if let Some(watcher) = &mut self.watcher {
            watcher.note_shot(serial, origin);
        }
        serial
    }

    pub fn angle_to_player(&self, from: Vec2) -> f32 {
        aim(from, self.player)
    }

    /// A type that the game lacks gets a warning, and behaves as type 0.
    pub fn bullet_type(&mut self, number: i32, at: Address) -> &'static BulletType {
        let game = self.game;
        game.bullet_types.get(number as usize).unwrap_or_else(|| {
            let last = game.bullet_types.len() - 1;
            self.warn(at, || format!("{} has bullet types 0 to {last}; type {number} is shown as type 0", game.id));
            &game.bullet_types[0]
        })
    }

    /// The games fire such a shot all the same, and the author would see nothing and not know why.
    #[inline]
    pub fn warn_if_lost(&mut self, pattern: &Pattern, position: Vec2, at: Address) {
        if !(position.x + position.y + pattern.angles[0] + pattern.speeds[0]).is_finite() {
            self.warn(at, || {
                "this shot's position, angle or speed is infinite or not a number, so it is never seen".into()
            });
        }
    }

    pub fn notices(&self) -> &[Notice] {
        &self.log.notices
    }

    /// Each instruction warns once in a run.
    #[cold]
    pub fn warn(&mut self, at: Address, message: impl FnOnce() -> String) {
        let count = self.log.notices.len();
        if count <= limits::WARNINGS && !self.log.warned.contains(&at) {
            Rc::make_mut(&mut self.log).warned.insert(at);
            self.record(Severity::Warning, at, if count < limits::WARNINGS { message() } else { no_more_warnings() });
        }
    }

    /// For what linking reports where it can see it.
    #[cold]
    pub fn warn_unless_linked(&mut self, at: Address, message: &str) {
        if self.log.warned.contains(&at) || self.log.notices.len() > limits::WARNINGS {
            return;
        }
        let site = self.program.site(at);
        if self.program.notices().iter().any(|notice| notice.site == site) {
            Rc::make_mut(&mut self.log).warned.insert(at);
        }
        self.warn(at, || message.into());
    }

    /// Guards the places where the game recurses, and would overflow its own stack. [`Self::ascend`] undoes it.
    pub fn descend(&mut self, at: Address) -> Outcome {
        let limit = limits::CREATION_DEPTH;
        if self.depth >= limit {
            let cause = "enemies or bullets create one another without a wait";
            return Err(self.halt(at, format!("{cause}, past the limit of {limit} deep")));
        }
        self.depth += 1;
        Ok(())
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    #[cold]
    pub fn halt(&mut self, at: Address, message: impl Into<String>) -> Halt {
        self.record(Severity::Error, at, message.into());
        Halt
    }

    fn record(&mut self, severity: Severity, at: Address, message: String) {
        let notice = Notice { severity, message, site: self.program.site(at), frame: Some(self.shown(self.frame)) };
        Rc::make_mut(&mut self.log).notices.push(notice);
    }

    /// Takes `amount` from this frame's fuel, or stops the run with `what` as the likely cause.
    #[inline]
    pub fn spend(&mut self, amount: usize, at: Address, what: &str) -> Outcome {
        let Some(left) = (self.fuel as usize).checked_sub(amount) else { return Err(self.out_of_fuel(at, what)) };
        self.fuel = left as u32;
        Ok(())
    }

    pub fn spend_on_creation(&mut self, at: Address) -> Outcome {
        self.spend(CREATION_COST, at, "enemies are created without end")
    }

    #[cold]
    fn out_of_fuel(&mut self, at: Address, what: &str) -> Halt {
        let limit = limits::FUEL_PER_FRAME;
        self.halt(at, format!("{what}: the frame passed the limit of {limit} steps, and the game would hang"))
    }
}
