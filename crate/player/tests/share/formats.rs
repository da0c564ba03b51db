//! The bytes of links and project files, as docs/sharing.md specifies them.

use std::fs;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use eclplay_format::envelope::EnvelopeError;
use eclplay_player::share::{Bundle, OpenError, View};
use eclplay_player::{Content, Move, Recording, Setup};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{BASE, in_repository, trace};

/// Written from the specification, without the library.
fn link_of(version: u8, body: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(body, 1);
    let checksum = crc32fast::hash(&[&[version], &packed[..]].concat());
    format!("{BASE}#v{version}.{}{checksum:08x}", URL_SAFE_NO_PAD.encode(packed))
}

fn golden(name: &str) -> Vec<u8> {
    fs::read(in_repository(&format!("tests/golden/v1/{name}"))).unwrap()
}

fn golden_link() -> String {
    String::from_utf8(golden("link.txt")).unwrap().trim().into()
}

/// Every field of version 1, none at its default.
fn everything() -> Bundle {
    let moves = vec![
        (0, Move::Place(-40, 300)),
        (5, Move::Steer { x: 1, y: -1, focused: true }),
        (9, Move::Approach { x: 20, y: 310, focused: false }),
        (12, Move::Stand),
    ];
    let [hitboxes, paths, grid, forecast, comparing] = [true; 5];
    Bundle {
        title: "弾幕 <one>".into(),
        files: vec![
            ("card.tecl".into(), Content::Text(String::from_utf8(golden("card.tecl")).unwrap())),
            ("count.h".into(), Content::Bytes(b"// \x92\x65\x96\x8b\r\nglobal COUNT = 7;\r\n".into())),
        ],
        setup: Setup {
            game: Some("th15".into()),
            entry: Some("Card".into()),
            difficulty: Some("hard".into()),
            rank: Some(100),
            seed: Some(77),
            character: Some("Marisa".into()),
            player: Some((10.5, 390.0)),
            uncapped: None,
        },
        recording: Recording { boss_damage: 3, moves, phase_ends: vec![500] },
        view: View { frame: 40, r#loop: Some((20, 90)), speed: 0.5, hitboxes, paths, grid, forecast, comparing },
    }
}

#[test]
fn version_1_opens_whole_and_plays() {
    assert_eq!(Bundle::from_project_file(&golden("project.eclplay")), Ok(everything()));
    let opened = Bundle::from_link(&golden_link()).unwrap();
    assert_eq!(opened, everything());
    let last: serde_json::Value = serde_json::from_str(trace(&opened, 40).lines().last().unwrap()).unwrap();
    assert_eq!(last["bullets"].as_array().unwrap().len(), 7);
}

#[test]
fn a_link_carries_every_field() {
    let opened = Bundle::from_link(&everything().link(BASE).unwrap().address).unwrap();
    assert_eq!(Bundle { files: Vec::new(), ..opened }, Bundle { files: Vec::new(), ..everything() });
}

#[test]
fn a_link_carries_lifted_caps() {
    let bundle = Bundle { setup: Setup { uncapped: Some(true), ..everything().setup }, ..everything() };
    assert!(Bundle::from_link(&bundle.link(BASE).unwrap().address).unwrap().setup.settings().uncapped);
}

#[test]
fn a_link_keeps_any_speed_that_the_page_offers() {
    let opened = |speed| {
        let bundle = Bundle { view: View { speed, ..everything().view }, ..everything() };
        Bundle::from_link(&bundle.link(BASE).unwrap().address).unwrap().view.speed
    };
    assert_eq!([0.0, 0.0625, 16.0, 99.0].map(opened), [0.0625, 0.0625, 16.0, 16.0]);
}

#[test]
fn any_cut_or_changed_character_is_noticed() {
    let link = golden_link();
    for at in link.find('#').unwrap() + 1..link.len() {
        assert_eq!(Bundle::from_link(&link[..at]), Err(OpenError::Envelope(EnvelopeError::Damaged)), "cut at {at}");
        let other = if &link[at..=at] == "2" { "3" } else { "2" };
        for change in [other, "", "é"] {
            assert_eq!(
                Bundle::from_link(&[&link[..at], change, &link[at + 1..]].concat()),
                Err(OpenError::Envelope(EnvelopeError::Damaged))
            );
        }
    }
    let file = golden("project.eclplay");
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1;
        assert_eq!(
            [&file[..at], &changed].map(Bundle::from_project_file),
            [const { Err(OpenError::Envelope(EnvelopeError::Damaged)) }; 2]
        );
    }
}

#[test]
fn a_link_survives_being_wrapped_and_ending_a_sentence() {
    let link = golden_link();
    assert_eq!(Bundle::from_link(&format!("{}\r\n{}).", &link[..70], &link[70..])), Ok(everything()));
}

#[test]
fn what_a_later_release_adds_is_refused_unless_it_is_only_a_view() {
    let open = |header: &str| Bundle::from_link(&link_of(1, format!("{header}\n").as_bytes()));
    for header in [
        r#"{"wind":1}"#,
        r#"{"setup":{"wind":1}}"#,
        r#"{"setup":{"game":"wind"}}"#,
        r#"{"setup":{"difficulty":"wind"}}"#,
        r#"{"setup":{"character":"wind"}}"#,
        r#"{"input":{"wind":1}}"#,
        r#"{"input":{"moves":[[0,"wind",0,0,false]]}}"#,
    ] {
        assert!(
            matches!(open(header), Err(OpenError::Envelope(EnvelopeError::Newer(what))) if what.contains("wind")),
            "{header}"
        );
    }
    assert!(matches!(Bundle::from_link(&link_of(2, b"")), Err(OpenError::Envelope(EnvelopeError::Newer(_)))));
    assert_eq!(open(r#"{"view":{"wind":1,"frame":9}}"#).unwrap().view.frame, 9);
}

#[test]
fn sizes_are_held_to_the_limits() {
    assert_eq!(
        Bundle::from_link(&link_of(1, &vec![b' '; 3 << 20])),
        Err(OpenError::Envelope(EnvelopeError::TooLarge(2 << 20)))
    );
    let many: Vec<_> = (0..1001).map(|index| format!(r#"["{index}",0,"text"]"#)).collect();
    let header = format!("{{\"files\":[{}]}}\n", many.join(","));
    assert!(matches!(Bundle::from_link(&link_of(1, header.as_bytes())), Err(OpenError::Quota(_))));
    for files in [r#"["a",9,"text"]"#, r#"["a",1,"text"]"#, r#"["a",1,"text"],["a",1,"text"]"#] {
        let body = format!("{{\"files\":[{files}]}}\nxy");
        assert_eq!(
            Bundle::from_link(&link_of(1, body.as_bytes())),
            Err(OpenError::Envelope(EnvelopeError::Damaged)),
            "{files}"
        );
    }
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        any::<(i16, i16)>().prop_map(|(x, y)| Move::Place(x, y)),
        (-1..=1i8, -1..=1i8, any::<bool>()).prop_map(|(x, y, focused)| Move::Steer { x, y, focused }),
        any::<(i16, i16, bool)>().prop_map(|(x, y, focused)| Move::Approach { x, y, focused }),
        Just(Move::Stand),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_project_file_gives_back_what_went_in(
        title in ".*",
        text in "(?s).*",
        bytes in any::<Vec<u8>>(),
        moves in prop::collection::btree_map(any::<u32>(), any_move(), 0..20),
    ) {
        let files = vec![("mod/a".into(), Content::Text(text)), ("mod/b/c".into(), Content::Bytes(bytes))];
        let recording = Recording { moves: moves.into_iter().collect(), ..Recording::default() };
        let bundle = Bundle { title, files, recording, ..everything() };
        prop_assert_eq!(Bundle::from_project_file(&bundle.to_project_file()), Ok(bundle));
    }
}
