mod common;

use common::compiled;
use eclplay_games::register::{TH08, TH09, TH095};
use eclplay_player::{Content, File, choose_game};

const SOURCE: &str = "sub Sub0() { bullet_fan(1, 2, 3, 1, 1.0f, 1.0f, 0.0f, 0.0f, 0); } timeline Timeline0() {}";

fn read(bytes: Vec<u8>) -> File {
    File::read("it.ecl", Content::Bytes(bytes)).unwrap()
}

#[test]
fn games_that_share_a_header_are_told_apart_by_their_instructions() {
    for game in [&TH08, &TH09, &TH095] {
        for chosen in [common::th16(), &TH08, &TH095] {
            assert_eq!(choose_game(chosen, &[read(compiled(game, SOURCE))]).game, game);
        }
    }
}

#[test]
fn a_file_that_will_not_compile_back_says_where() {
    let tidy = compiled(&TH08, SOURCE);
    assert_eq!(read(tidy.clone()).round_trip_warning(), None);

    let padded = [&tidy[..], &[0xFF; 4]].concat();
    let mut oddly_ended = tidy.clone();
    let in_end_marker = tidy.len() - 9;
    oddly_ended[in_end_marker] = 7;
    for (bytes, place) in [(padded, tidy.len()), (oddly_ended, in_end_marker)] {
        let warning = read(bytes).round_trip_warning().unwrap();
        assert!(warning.contains(&format!("differs from byte {place:#x}")), "{warning}");
    }
}
