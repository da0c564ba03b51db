//! The bits of a shot's flags, as th08 numbers them. Most are also the kinds of the effects that they allow.

pub const BURST: u32 = 1;
/// From the shortest to the longest.
pub const SPAWN_EFFECTS: [u32; 3] = [2, 4, 8];
pub const ACCELERATE: u32 = 0x10;
pub const CURVE: u32 = 0x20;
pub const TURN_BY: u32 = 0x40;
pub const TURN_AIMED: u32 = 0x80;
pub const TURN_TO: u32 = 0x100;
pub const BOUNCE: u32 = 0x400;
pub const BOUNCE_BUT_FLOOR: u32 = 0x800;
pub const IMMUNE: u32 = 0x1000;
pub const STAY_OFF_FIELD: u32 = 0x2000;
pub const SPRITE: u32 = 0x4000;
pub const YOUKAI_ONLY: u32 = 0x8000;
pub const WAIT: u32 = 0x2_0000;
pub const VANISH: u32 = 0x4_0000;
pub const SOUND: u32 = 0x8_0000;
/// Means nothing but to two functions.
pub const MARKED: u32 = 0x10_0000;
pub const WRAP_X: u32 = 0x40_0000;
pub const WRAP_Y: u32 = 0x80_0000;
pub const FIRE: u32 = 0x100_0000;
pub const TAG: u32 = 0x400_0000;
pub const JUMP: u32 = 0x800_0000;

pub const TURNS: u32 = TURN_BY | TURN_AIMED | TURN_TO;
pub const BOUNCES: u32 = BOUNCE | BOUNCE_BUT_FLOOR;
