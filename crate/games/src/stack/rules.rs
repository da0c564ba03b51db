//! The ways in which the stack games can differ from one another. `differences.rs` has each game's values.

use super::waves;
use crate::{Builtin, TransformKind};

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub script: ScriptRules,
    pub enemy: EnemyRules,
    pub movement: MovementRules,
    pub shot: ShotRules,
    pub bullet: BulletRules,
    pub laser: LaserRules,
    /// The built-in functions that are known, by the number that scripts use.
    pub builtins: &'static [(i32, Builtin)],
    pub(super) waves: &'static [waves::Waves],
}

#[derive(Clone, Copy, Debug)]
pub struct ScriptRules {
    pub generator: Generator,
    /// The random int has all 32 bits: signed as an int, unsigned as a float. Otherwise it has 31.
    pub full_random_int: bool,
    /// Otherwise the instruction leaves its operand as it is.
    pub has_square_root: bool,
    /// Choosing by difficulty reads all four values, and so draws for all four.
    pub reads_unchosen_values: bool,
    /// A few instructions read their arguments out of order, which shows when the arguments pop.
    pub reads_out_of_order: bool,
    /// An eased local stays that of the sub that started the easing. Otherwise it is that of the present sub.
    pub easing_keeps_its_local: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    /// 16 bits. A long draw joins two states.
    Rotated,
    /// The same steps, but a long draw joins the two values from before their rotation.
    Unrotated,
    /// Multiplies by 48271 modulo 2^31 - 1. A long draw is the state modulo `range`.
    Lehmer { range: u32 },
}

#[derive(Clone, Copy, Debug)]
pub struct EnemyRules {
    pub boss_slots: usize,
    /// How many of the first boss slots must be empty for a wait for the bosses to end.
    pub awaited_bosses: usize,
    /// One flag lets an enemy leave by any edge, so the higher flags are one bit lower.
    pub one_leaving_flag: bool,
    /// A mirrored enemy's children appear on the other side, and are mirrored in turn.
    pub passes_on_mirroring: bool,
    /// Life and time are tested at the end of every turn, and the new sub starts in the next frame.
    pub interrupts_end_the_turn: bool,
    /// The timeout variable is set by every timeout, not only by that of a card that is to be outlasted.
    pub reports_every_timeout: bool,
    pub spells_reset_timer: bool,
    /// During a spell card a boss takes one part of the damage in this many.
    pub spell_resistance: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct MovementRules {
    /// Whole hundredths are multiplied by 0.01, not divided by 100, which differs in the last bit.
    pub multiplies_hundredths: bool,
    /// Placing a layer or starting an orbit brings the enemy's position up to date at once.
    pub settles_at_once: bool,
    pub heeds_game_speed: bool,
    /// An eased move without frames only stops the one before. Otherwise it starts, and if negative never ends.
    pub easing_needs_frames: bool,
    /// Under the easing that adds its goal, a mirrored enemy turns the other way.
    pub mirrors_turn_rate: bool,
    /// An eased angle also applies on an orbit.
    pub eases_orbit_angle: bool,
    /// An eased angle that is half a turn or more from its goal goes the long way round, and a full turn more.
    pub eased_angle_overturns: bool,
    /// Higher easing modes are linear.
    pub last_easing: i32,
    /// Easing 17 jumps on its last frame to the number that it has used as an acceleration.
    pub acceleration_ends_at_goal: bool,
    /// Wandering may go straight up or down, always favours the player's side, and heeds its easing.
    pub wanders_widely: bool,
    pub after_orbit_centre: RunOn,
}

/// What an instruction that lacks its `break` goes on to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunOn {
    Nothing,
    PlaceAtBoss,
    RelativeEllipse,
}

#[derive(Clone, Copy, Debug)]
pub struct ShotRules {
    pub managers: usize,
    pub copies_offset: bool,
    /// The last aim mode that the game has.
    pub last_mode: u16,
    /// Otherwise the layers' speeds stop one step short of the second.
    pub reaches_second_speed: bool,
    /// A random angle or speed lies between the two given. Otherwise the second is the range.
    pub random_between: bool,
    /// Aim mode 11 is an ellipse with the two speeds as its half axes, not a pinched ring.
    pub true_ellipse: bool,
}

impl ShotRules {
    /// th10's, which aims as the register games do.
    pub const EARLIEST: Self = Self {
        managers: 8,
        copies_offset: false,
        last_mode: 8,
        reaches_second_speed: false,
        random_between: true,
        true_ellipse: false,
    };
}

#[derive(Clone, Copy, Debug)]
pub struct BulletRules {
    /// Slots are taken in rotation and run in their order. Otherwise the newest bullet runs first.
    pub ring_pool: bool,
    /// Frames for which a new bullet may be outside the field.
    pub grace_frames: u32,
    /// The share of its hit size by which a bullet reaches into a circle of cancelling.
    pub cancel_reach: f32,
    pub spawn_effect: SpawnEffect,
    /// Entries in a bullet manager's transform list.
    pub transform_cap: usize,
    pub transform_kinds: &'static [(i32, TransformKind)],
    /// Transform numbers that stand for a kind together with one of its arguments.
    pub implied: &'static [(i32, Implied)],
    pub special_angles: SpecialAngles,
    /// Whenever a transform finishes, all of them are gone through again in that frame.
    pub repeats_pass: bool,
    /// A concurrent entry waits while its kind is running. Otherwise it takes over.
    pub waits_for_own_kind: bool,
    /// These two transforms take the speed from the new velocity. Otherwise they only sum it.
    pub accelerating_measures: bool,
    pub reaching_measures: bool,
    /// Wrapping at the top and bottom is a transform of its own, and can run beside that of the sides.
    pub two_wraps: bool,
    /// Immunity runs out twice as fast while a transform is running.
    pub immunity_counts_twice: bool,
    /// A drift without frames hangs the game.
    pub empty_drift_hangs: bool,
    /// A bounce sets its speed outside the box even past a wall that is off.
    pub bounce_always_sets_speed: bool,
}

/// Which bullets start with the spawn effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpawnEffect {
    /// All that an enemy fires.
    Always,
    /// Those whose list has it as entry 0. Elsewhere it is skipped.
    FirstEntry,
    AnyEntry,
    /// As `AnyEntry`, and in the middle of the list it also ends that frame's turn.
    Interrupting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implied {
    B(i32),
    C(i32),
}

/// The angles that stand for something else in a transform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialAngles {
    /// -990 is the bullet's own, and 990 aims.
    Hundreds,
    /// -999990 is the bullet's own, and 999990 aims with an offset.
    Million,
    /// Higher millions scatter about the player or the bullet's heading, or point at the boss.
    Bands,
    /// The bands also apply to a bullet's shot, and a scatter that is left out is a whole turn.
    BandsThroughout,
}

#[derive(Clone, Copy, Debug)]
pub struct LaserRules {
    pub fixed_base: FixedBase,
    /// A curvy laser's head flies like a bullet, and its nodes follow. Otherwise transforms lay out a schedule.
    pub curves_trail: bool,
}

/// Where a fixed laser's base is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedBase {
    /// Its velocity adds up.
    Drifting,
    /// Put back every frame, so that its velocity is only an offset.
    Pinned,
    /// Pinned, and then moved out along the present angle by the manager's distance.
    Circling,
}
