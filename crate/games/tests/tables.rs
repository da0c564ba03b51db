use eclplay_games::{Difficulty, Game, Support};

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
    let support = |game| Game::find(game).unwrap().instruction(1000).unwrap().support();
    assert_eq!((support("th16"), support("th165")), (Support::Cosmetic, Support::Unsimulated));
}

#[test]
fn difficulties_parse_by_name_or_letter() {
    assert_eq!("Lunatic".parse(), Ok(Difficulty::Lunatic));
    assert_eq!("x".parse(), Ok(Difficulty::Extra));
    assert!("".parse::<Difficulty>().is_err());
}
