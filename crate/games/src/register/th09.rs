//! What th09 changes in th08's instructions. It has no familiars, spell cards or items to drop.

use super::{lists::RANK_INFLUENCE, rows::rows};
use crate::Instruction;

pub(super) const ROWS: &[Instruction] = rows! {
    // Shots no longer look at what this and 152 store.
    82 player_protect_range (radius: Float) => Flow(Nop);
    83 nop_83 () => Flow(Nop);
    84 nop_84 () => Flow(Nop);
    85 nop_85 () => Flow(Nop);
    90 nop_90 () => Flow(Nop);
    91 nop_91 () => Flow(Nop);
    92 nop_92 () => Flow(Nop);
    122 nop_122 () => Flow(Nop);
    123 nop_123 () => Flow(Nop);
    141 nop_141 () => Flow(Nop);
    142 nop_142 () => Flow(Nop);
    152 bullet_rank_influence (..RANK_INFLUENCE) => Flow(Nop);
    158 nop_158 () => Flow(Nop);
    164 nop_164 () => Flow(Nop);
    168 nop_168 () => Flow(Nop);
    174 nop_174 () => Flow(Nop);
    // Timelines no longer look at what this stores.
    175 timeline_flag_spawn_prevent | enmSpawnPrevent (enabled: Int) => Flow(Nop);
    176 nop_176 () => Flow(Nop);
    179 nop_179 () => Flow(Nop);
    180 nop_180 () => Flow(Nop);
    181 nop_181 () => Flow(Nop);
    184 nop_184 () => Flow(Nop);
    185 enemy_set_attack_level | __enemy_flag_unknown_A (level: Int) => Enemy(SetAttackKind);
    186 attack_announce | __anm_unknown () => Cosmetic;
    // It only lets the next wave start while this enemy is alive, and here no wave waits for that.
    187 enemy_flag_uncounted | __enemy_flag_unknown_B (enabled: Int) => Cosmetic;
};
