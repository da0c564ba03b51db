use eclplay_games::{Difficulty, Game, Op, Support, register};

fn opcode(game: &str, name: &str) -> Option<u16> {
    Some(Game::find(game)?.instruction_named(name)?.opcode)
}

#[test]
fn every_main_name_leads_back_to_its_row() {
    for game in Game::all() {
        for row in game.instructions() {
            if let Some(name) = row.name() {
                assert_eq!(opcode(game.id, name), Some(row.opcode), "{game:?} {name}");
            }
        }
        for variable in game.variables() {
            assert_eq!(game.variable_named(variable.name).map(|found| found.id), Some(variable.id));
        }
    }
}

#[test]
fn the_communitys_name_wins_a_clash() {
    assert_eq!(opcode("th16", "etSet"), Some(600));
    assert_eq!(opcode("th16", "etClear"), Some(616));
    assert_eq!(opcode("th16", "etEx2"), Some(612));
}

#[test]
fn later_games_add_and_renumber() {
    assert_eq!(opcode("th13", "moveAngle"), None);
    assert_eq!(opcode("th15", "anmPlayPos"), Some(337));
    assert_eq!(opcode("th16", "anmPlayPos"), Some(338));
    let support = |game| Game::find(game).unwrap().instruction(1004).map(|row| row.support());
    assert_eq!((support("th16"), support("th185")), (None, Some(Support::Cosmetic)));
    let numbers = |name| ["th10", "th12", "th13", "th19"].map(|game| opcode(game, name).unwrap());
    assert_eq!(numbers("wait"), [83, 83, 23, 23]);
    assert_eq!(numbers("diffI"), [355, 435, 535, 529]);
    assert_eq!(numbers("angleToPlayer"), [430, 520, 623, 617]);
    assert_eq!(opcode("th20", "etSpeedR3"), None);
}

#[test]
fn games_without_a_map_of_priw8s_go_by_zero318s_names() {
    let name = |game, opcode| Game::find(game).unwrap().instruction(opcode).unwrap().name().unwrap();
    assert_eq!([name("th10", 401), name("th11", 401), name("th20", 601)], ["shoot_now", "etOn", "shoot_now"]);
    let th20 = Game::find("th20").unwrap();
    assert_eq!(["LAST_ENM_ID", "PREV_ENEMY_ID"].map(|name| th20.variable_named(name).unwrap().id), [-9931; 2]);
}

#[test]
fn difficulties_parse_by_name_or_letter() {
    assert_eq!("Lunatic".parse(), Ok(Difficulty::Lunatic));
    assert_eq!("x".parse(), Ok(Difficulty::Extra));
    assert!("".parse::<Difficulty>().is_err());
}

#[test]
fn the_register_games_have_every_opcode_and_variable() {
    let counts = register::GAMES.iter().map(|game| {
        assert!(game.instructions().map(|row| usize::from(row.opcode)).eq(0..game.instructions().count()));
        for row in game.instructions() {
            assert!(row.names.iter().all(|name| game.instruction_named(name).unwrap().opcode == row.opcode), "{row:?}");
        }
        let timeline = game.rules.register.unwrap().timeline_instructions();
        [game.instructions().count(), timeline.count(), game.variables().count()]
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [[136, 13, 25], [162, 13, 74], [185, 17, 101], [188, 18, 97], [159, 16, 84]]
    );
}

#[test]
fn the_register_games_take_every_common_name() {
    let opcodes =
        ["bullet_fan_aimed", "et_on_fan_aim"].map(|name| register::TH06.instruction_named(name).unwrap().opcode);
    assert_eq!(opcodes, [67, 67]);
    assert_eq!(register::TH08.instruction_named("etFanAimed").unwrap().opcode, 96);
    assert_eq!(["PLAYER_ANGLE", "AIM"].map(|name| register::TH06.variable_named(name).unwrap().id), [-10021; 2]);
}

/// A machine would pass over another's operation without a word.
#[test]
fn every_row_is_for_the_machine_that_runs_it() {
    let is_cue = |op| matches!(op, Op::Register(register::Op::Timeline(_)));
    for game in Game::all() {
        for row in game.instructions_with(Support::Simulated) {
            assert_eq!(matches!(row.op, Op::Register(_)), game.rules.register.is_some(), "{game:?} {row:?}");
            assert!(!is_cue(row.op), "{game:?} {row:?}");
        }
        for row in game.rules.register.iter().flat_map(|rules| rules.timeline_instructions()) {
            let does_nothing = row.op == Op::Register(register::Op::Flow(register::op::Flow::Nop));
            assert!(is_cue(row.op) || does_nothing || row.support() != Support::Simulated, "{game:?} {row:?}");
        }
    }
}
