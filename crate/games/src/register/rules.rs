//! The ways in which the register games can differ from one another. `differences.rs` has each game's values.

use std::ops::RangeInclusive;

use super::{Function, timelines::TheclForms};
use crate::{BulletType, Difficulty, Instruction, Param};

/// These games have only the plain powers.
pub const LAST_EASING: i32 = 6;

/// The shape of a script file. th095 has th08's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    Th06,
    Th07,
    Th08,
    Th09,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub layout: Layout,
    /// thecl keeps only these bits of any difficulty label but `!*`.
    pub label_bits: u8,
    /// In a file with no timeline, the game itself starts the first so many subs, as a character's attacks.
    pub attack_subs: usize,
    pub functions: &'static [Function],
    pub script: ScriptRules,
    pub enemy: EnemyRules,
    pub shot: ShotRules,
    pub bullet: BulletRules,
    pub laser: LaserRules,
    /// By difficulty: where the game starts the rank, and the range that it keeps it in.
    pub ranks: &'static [(i32, RangeInclusive<i32>)],
    /// The rank rises by one each time the timeline's clock reaches a multiple of this.
    pub rank_period: Option<i32>,
    /// The guard against memory editors draws from the generator that scripts use: so many 16-bit steps when a
    /// timeline sets the power, and when a card is captured.
    pub power_draws: u8,
    pub capture_draws: u8,
    /// Lists of rows, in which a later row replaces an earlier one of the same number.
    pub(super) timeline_rows: &'static [&'static [Instruction]],
    pub(super) thecl_forms: TheclForms,
}

#[derive(Clone, Copy, Debug)]
pub struct ScriptRules {
    /// There is no mask: an argument is a variable if its value is one's number. Reads do not convert, and the
    /// variable that is written decides between int and float arithmetic.
    pub untyped: bool,
    pub timelines_run: usize,
    /// Each timeline is a wave that starts when the one before has ended. Otherwise they run together.
    pub timelines_take_turns: bool,
    /// A mirrored spawn is also on the other side of the field, and so is every later one of its timeline.
    pub mirroring_lasts: bool,
    /// Threads that an enemy can start besides its main one.
    pub extra_threads: usize,
    /// Calls past this depth overwrite the last saved frame.
    pub call_depth: usize,
    pub interrupts: usize,
    /// Returning from the outermost call is no crash, and callbacks leave the depth of calls alone.
    pub has_threads: bool,
    /// Reading a float from a boss that is not there does nothing. Otherwise it is a crash.
    pub checks_boss_for_floats: bool,
    /// Otherwise every instruction runs, in subs and timelines, whatever its mask.
    pub heeds_difficulty: bool,
    /// An instruction needs all the bits of the difficulty and of a familiar's form. Extra has the lower four.
    pub needs_every_bit: bool,
    /// Starting a negative sub does nothing. Otherwise it is a crash.
    pub ignores_negative_subs: bool,
    /// A repeated function gets the parameter of the instruction that set it. Otherwise reading one is a crash.
    pub repeats_with_parameter: bool,
    /// Repeated functions and interpolations follow each thread's instructions, not movement and auto-fire.
    pub functions_run_first: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct EnemyRules {
    pub cap: usize,
    pub hitbox: f32,
    /// It moves, then meets its callbacks, then runs its script. Otherwise the script is first, and a callback
    /// makes it run and move again.
    pub moves_first: bool,
    /// It has a size without a sprite, and dies only while it is visible and has been on the field.
    pub needs_no_sprite: bool,
    /// Children start with their creator's locals, and only an enemy that has life can create or fire.
    pub inherits_locals: bool,
    /// The life given by a timeline is applied again after the script's first run, and deleting then has no effect.
    pub first_run_is_provisional: bool,
    /// An eased move is measured by the share that is left, ignores mirroring, and leaves the angle to polar moves.
    pub plain_easing: bool,
    /// Callbacks also reset the stored shot and auto-fire, and a life callback drops the time limit.
    pub callbacks_reset_shots: bool,
    /// Ending a card, or a boss dying outside one, kills every other enemy.
    pub victory_kills_all: bool,
    /// It dies once, until its life rises again. Killing it starts its death sub at once, whatever its flags.
    pub dies_once: bool,
    /// Boss slots below the first number start a boss fight, and those below the second end one.
    pub leading_bosses: [u8; 2],
    /// A boss's slot is emptied when it leaves.
    pub frees_boss_slot: bool,
    /// Starting a card divides by its time limit in seconds.
    pub spell_needs_time_limit: bool,
    pub spell_ends_with_owner: bool,
    /// The position that scripts and auto-fire read is brought up to date only between instructions.
    pub position_lags: bool,
    /// It is never shot, never dies or times out, and is harmless at first. Photographs end its attacks.
    pub photographed: bool,
    /// Starting and capturing a card clear the field. Otherwise a card is only a name.
    pub spells_clear: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ShotRules {
    /// Rank changes counts, speeds and the interval of auto-fire.
    pub heeds_rank: bool,
    /// What rank adds to speeds, from its negative at rank 0 to itself at 32, until a script or callback changes it.
    pub rank_speed: f32,
    pub rank_spares_spells: bool,
    pub safe_radius: f32,
    /// This shows in the range of random angles.
    pub wraps_first_angle: bool,
    /// A flag can restrict a shot to when the player is in youkai form.
    pub heeds_form: bool,
    /// A held shot is kept as an instruction, which auto-fire runs again. Otherwise its values are kept.
    pub replays_instruction: bool,
    /// Frames after a clear in which new bullets and lasers are lost, unless flagged as immune.
    pub lull: u8,
    /// Firing in so many first frames of a stage gets a warning: the game clears the field for the arriving player.
    pub opening_frames: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct BulletRules {
    /// Entries in the effect list. With none, the shot's flags start every effect at once, on one shared clock.
    pub effect_list: usize,
    /// The kinds of list entry that the game has, as their [common](Self::common_flags) bits.
    pub effect_kinds: u32,
    /// Its flags from 0x8000 up are so many bits lower than th08's.
    pub flag_shift: u8,
    /// For sprites up to 16, up to 32 and over 32 high: how long each of the three spawn effects takes.
    pub spawn_frames: [[u8; 3]; 3],
    /// The share of its velocity that a bullet moves by during each of them.
    pub spawn_paces: [f32; 3],
    /// A bullet with a spawn effect starts this many steps of its velocity behind the muzzle.
    pub run_up: f32,
    /// How long a bullet that is turning or bouncing may stay off the field.
    pub off_field_frames: u16,
    /// Once it stops, it has as long again as it has been off. Otherwise the count goes on.
    pub off_field_unwinds: bool,
    /// Slot 0 moves first, then the rest from the last down. Nothing is fired if the pool was full at the last move.
    pub moves_backward: bool,
    /// The first so many slots are for bullets that bullets fire, and the rest for all others. With none, all share.
    pub offspring_slots: usize,
    /// A bullet is removed a whole sprite past the edge and not half of one, and no state or effect saves it.
    pub strict_edges: bool,
    /// A bounce comes when the centre is off the field, not the whole sprite, and leaves the stored speed alone.
    pub bounces_at_centre: bool,
    /// The left and right between which bullets wrap. th09 kept th08's, which are not the sides of its field.
    pub wrap_sides: [f32; 2],
    /// Accelerating changes the stored speed as well as the velocity.
    pub push_changes_speed: bool,
    /// The game's speed goes into a velocity when that is set. Otherwise it applies to each move.
    pub velocity_has_tempo: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LaserRules {
    pub wraps_rotation: bool,
    /// A cancelled laser shrinks from the width that it had grown to.
    pub cancel_keeps_width: bool,
    /// The share of its length that is harmful once its tail has left its origin.
    pub loose_hit_length: f32,
    /// Testing a laser writes 1 to this int local if it is alive. Otherwise it sets the comparison.
    pub test_local: Option<u8>,
}

impl Rules {
    /// In opcode order.
    pub fn timeline_instructions(&self) -> impl Iterator<Item = &'static Instruction> {
        (0..).map_while(|opcode| self.timeline_instruction(opcode))
    }

    pub fn timeline_instruction(&self, opcode: u16) -> Option<&'static Instruction> {
        self.timeline_rows.iter().rev().copied().flatten().find(|row| row.opcode == opcode)
    }

    pub fn timeline_instruction_named(&self, name: &str) -> Option<&'static Instruction> {
        self.timeline_instructions().find(|row| row.names.contains(&name))
    }

    /// thecl cuts some timeline instructions into other arguments than the game does, and never into as many. This
    /// gives its parameters for a call with `count` arguments.
    pub fn thecl_timeline_params(&self, opcode: u16, count: usize) -> Option<&'static [Param]> {
        let fits = |(opcodes, params): &&(&[u16], &[Param])| opcodes.contains(&opcode) && params.len() == count;
        self.thecl_forms.iter().find(fits).map(|&(_, params)| params)
    }

    pub fn difficulties(&self) -> &'static [Difficulty] {
        &Difficulty::WITH_PHANTASM[..self.ranks.len()]
    }

    /// A difficulty that the game lacks counts as its hardest.
    pub fn rank(&self, difficulty: Difficulty) -> (i32, RangeInclusive<i32>) {
        self.ranks[(difficulty as usize).min(self.ranks.len() - 1)].clone()
    }
}

impl BulletRules {
    /// The flags that all games number alike.
    const LOW_FLAGS: u32 = 0x7FFF;

    /// A script's flags or kind of effect, as th08 numbers them.
    pub fn common_flags(&self, own: u32) -> u32 {
        own & Self::LOW_FLAGS | (own & !Self::LOW_FLAGS) << self.flag_shift
    }

    pub fn own_flags(&self, common: u32) -> u32 {
        common & Self::LOW_FLAGS | (common & !Self::LOW_FLAGS) >> self.flag_shift
    }

    pub fn spawn_frames(&self, bullet_type: &BulletType) -> [u8; 3] {
        self.spawn_frames[usize::from(bullet_type.height > 16.0) + usize::from(bullet_type.height > 32.0)]
    }
}
