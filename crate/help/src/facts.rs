//! What the text may ask about a game: `[conditions]` on its lines, and `{values}` in them.

use eclplay_games::{Game, Instruction};

use crate::{spelling, text};

/// Each rule by its own name.
macro_rules! rules {
    ($name:expr, $rules:expr; $($group:ident: $($rule:ident)*;)*) => {
        $rules.and_then(|rules| match $name {
            $($(stringify!($rule) => Some(format!("{:?}", rules.$group.$rule).trim_end_matches(".0").to_string()),)*)*
            _ => None,
        })
    };
}

pub(crate) fn value(game: &Game, name: &str) -> Option<String> {
    let (rules, field) = (&game.rules, game.rules.field);
    let stack = || {
        rules! { name, rules.stack;
            script: full_random_int has_square_root easing_keeps_its_local;
            enemy: boss_slots awaited_bosses one_leaving_flag passes_on_mirroring interrupts_end_the_turn
                reports_every_timeout spells_reset_timer spell_resistance;
            movement: heeds_game_speed eased_angle_overturns
                acceleration_ends_at_goal wanders_widely after_orbit_centre;
            shot: managers copies_offset last_mode reaches_second_speed random_between true_ellipse;
            bullet: transform_cap grace_frames spawn_effect special_angles repeats_pass waits_for_own_kind
                immunity_counts_twice empty_drift_hangs;
            laser: fixed_base curves_trail;
        }
    };
    let register = || {
        rules! { name, rules.register;
            script: untyped extra_threads call_depth interrupts has_threads checks_boss_for_floats
                repeats_with_parameter mirroring_lasts;
            enemy: cap hitbox needs_no_sprite inherits_locals victory_kills_all
                spell_needs_time_limit photographed spells_clear;
            shot: heeds_rank rank_speed rank_spares_spells safe_radius replays_instruction lull;
            bullet: effect_list strict_edges bounces_at_centre push_changes_speed;
        }
    };
    Some(match name {
        "stack" => rules.stack.is_some().to_string(),
        "left" => field.left.to_string(),
        "right" => field.right().to_string(),
        "centre" => field.centre_x().to_string(),
        "bottom" => field.height.to_string(),
        "bullet_cap" => rules.bullet_cap.to_string(),
        "laser_cap" => rules.laser_cap.to_string(),
        "lowest_rank" => rules.rank_range.start().to_string(),
        "highest_rank" => rules.rank_range.end().to_string(),
        "special" => if value(game, "special_angles")? == "Hundreds" { "999" } else { "999999" }.into(),
        "numbers_stack_arguments" => rules.dialect.numbers_stack_arguments.to_string(),
        _ => return stack().or_else(register),
    })
}

/// Whether every clause holds. `row` is the instruction that the text is about, if it is about one.
pub(crate) fn holds(game: &Game, row: Option<&Instruction>, condition: &str) -> bool {
    condition.split(", ").filter(|clause| !clause.is_empty()).all(|clause| match clause.strip_prefix('!') {
        Some(clause) => !clause_holds(game, row, clause),
        None => clause_holds(game, row, clause),
    })
}

fn clause_holds(game: &Game, row: Option<&Instruction>, clause: &str) -> bool {
    if let Some(name) = clause.strip_prefix("has ") {
        return spelling::row_in(game, name).is_some();
    }
    if let Some(pattern) = clause.strip_prefix("is ") {
        return row.is_some_and(|row| text::matches(pattern, &format!("{:?}", row.op)));
    }
    if let Some(name) = clause.strip_prefix("takes ") {
        return row.is_some_and(|row| row.params.iter().any(|param| param.name == name));
    }
    let (first, last) = clause.split_once('-').unwrap_or((clause, clause));
    let place = |id: &str| Game::all().iter().position(|game| game.id == id);
    if let (Some(first), Some(own)) = (place(first), place(game.id)) {
        return first <= own && place(last).is_none_or(|last| own <= last);
    }
    let (name, wanted) = clause.split_once('=').unwrap_or((clause, "true"));
    let known = || Game::all().iter().any(|game| value(game, name).is_some());
    let found = value(game, name);
    assert!(found.is_some() || known(), "the help asks about `{name}`, which is no rule");
    found.is_some_and(|found| found == wanted)
}
