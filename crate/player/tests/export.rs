mod common;

use std::collections::BTreeMap;

use common::ring;
use eclplay_format::Script;
use eclplay_format::envelope::EnvelopeError;
use eclplay_games::Game;
use eclplay_player::export::{ExportError, Finished, Output};
use eclplay_player::share::{Bundle, OpenError, is_project_file, with_project};
use eclplay_player::{Content, Setup};

fn bundle(game: &str, entry: Option<&str>, files: &[(&str, &str)]) -> Bundle {
    Bundle {
        title: "My \"Card\"/..".into(),
        files: files.iter().map(|&(name, text)| (name.into(), Content::Text(text.into()))).collect(),
        setup: Setup { game: Some(game.into()), entry: entry.map(String::from), ..Setup::default() },
        ..Bundle::default()
    }
}

fn finished(bundle: &Bundle) -> Finished {
    Finished::new(bundle).unwrap_or_else(|error| panic!("{error}"))
}

fn reopened(original: &Bundle, files: impl IntoIterator<Item = Output>) -> Bundle {
    let files = files.into_iter().map(|(name, bytes)| (name, Content::Bytes(bytes))).collect();
    Bundle { files, setup: Setup { entry: None, ..original.setup.clone() }, ..original.clone() }
}

fn bullets_at(bundle: &Bundle, frame: u32) -> Vec<[f32; 2]> {
    let mut world = finished(bundle).linked.start(&bundle.setup.settings());
    (0..frame).for_each(|_| world.step());
    assert!(!world.is_halted());
    world.bullets().map(|bullet| bullet.position.into()).collect()
}

fn assert_stage_plays_the_same(card: &Bundle) {
    let stage = reopened(card, [finished(card).stage().unwrap()]);
    let expected = bullets_at(card, 50);
    assert!(!expected.is_empty());
    assert!(bullets_at(&stage, 50 + finished(card).lead_in()) == expected, "{:?}", card.setup);
}

fn paths(outputs: &[Output]) -> Vec<&str> {
    outputs.iter().map(|(path, _)| path.as_str()).collect()
}

#[test]
fn a_lone_card_plays_the_same_inside_its_stage_in_every_game() {
    // It starts itself again by name, which must not start the stage again.
    let restarting =
        format!("void main() {{ setBoss(0); setInterrupt(0, 0, 20, \"main\"); @fire(); }} void fire() {}", ring(5));
    let attack = format!("void Card() {}", ring(5).replace("movePos(0.0f, 200.0f);", "spellEx(0, 900, 0, \"A\");"));
    let register = "sub Other() {} sub Card() { bullet_circle(1, 2, 6, 1, 1f, 1f, 0f, 0f, 0); +9999: I0 = 1; }";
    for game in Game::all().iter().filter(|game| game.first_stage().is_some()) {
        if game.rules.register.is_some() {
            assert_stage_plays_the_same(&bundle(game.id, Some("Card"), &[("card.tecl", register)]));
        } else {
            assert_stage_plays_the_same(&bundle(game.id, None, &[("card.tecl", &restarting)]));
            assert_stage_plays_the_same(&bundle(game.id, Some("Card"), &[("card.tecl", &attack)]));
        }
    }
}

#[test]
fn a_card_for_th06_waits_until_the_game_lets_bullets_stay() {
    let text = "sub Card() { bullet_circle(1, 2, 6, 1, 1f, 1f, 0f, 0f, 0); +9999: I0 = 1; }";
    let card = bundle("th06", None, &[("card.tecl", text)]);
    let stage = reopened(&card, [finished(&card).stage().unwrap()]);
    assert_eq!([90, 91].map(|frame| bullets_at(&stage, frame).is_empty()), [true, false]);
}

#[test]
fn a_stage_has_the_name_and_the_lists_of_the_one_it_replaces() {
    let card = format!("void main() {}", ring(5));
    for (game, name, sprites) in [("th11", "stage01.ecl", "stgenm01.anm"), ("th16", "st01.ecl", "st01enm.anm")] {
        let (path, bytes) = finished(&bundle(game, None, &[("card.tecl", &card)])).stage().unwrap();
        let Ok(Script::Stack(script)) = Script::read(&bytes) else { panic!("not a stack script") };
        assert_eq!(
            (path.as_str(), script.anim, script.ecli),
            (name, vec!["enemy.anm".into(), sprites.into()], vec!["default.ecl".into()])
        );
        assert!(script.subs.iter().map(|sub| &sub.name).is_sorted());
    }

    let whole = finished(&bundle("th16", None, &[("mine.tecl", &format!("anim {{ \"my.anm\"; }} {card}"))]));
    assert_eq!(whole.stage(), Ok(("st01.ecl".into(), whole.binary())));
    let scene = finished(&bundle("th143", None, &[("card.tecl", &card)])).stage();
    assert_eq!(scene, Err(ExportError::NoFirstStage(Game::find("th143").unwrap())));
}

#[test]
fn a_patch_holds_a_card_as_the_first_stage_and_a_mod_under_its_own_names() {
    let (card, boss) = (format!("void main() {}", ring(5)), format!("void Boss() {}", ring(3)));
    let patch = |files: &[_]| finished(&bundle("th15", None, files)).patch();
    assert_eq!(
        paths(&patch(&[("star.tecl", &card)]).unwrap()),
        ["my-card/patch.js", "my-card/th15/st01.ecl", "my-card/files.js"]
    );
    let of_mod = patch(&[("a/st03.tecl", &card), ("a/st04bs.tecl", &boss)]).unwrap();
    assert_eq!(paths(&of_mod)[1..3], ["my-card/th15/st03.ecl", "my-card/th15/st04bs.ecl"]);
    assert_eq!(patch(&[("a/st03.tecl", &card), ("b/ST03.tecl", &card)]), Err(ExportError::SameName("ST03.ecl".into())));
}

#[test]
fn sources_are_respelt_for_one_map_and_compile_to_the_same_bytes() {
    let text = "#eclmap \"names.txt\"\n#include \"Parts\\\\COUNT.h\"\nvoid main() {\n    int wait = COUNT;\n    etSet(0); etNew(1); fire(0);\n    wait(wait);\n    spellEx(0, 9, 0, \"\\t\");\n}\n";
    let files =
        [("$(x) card.tecl", text), ("parts/count.h", "global COUNT = 3;"), ("names.txt", "!eclmap\n601 fire\n")];
    let project = bundle("th16", None, &files);
    let outputs = finished(&project).sources();
    let by_name: BTreeMap<_, _> =
        outputs.iter().map(|(path, bytes)| (&path["my-card/".len()..], str::from_utf8(bytes).unwrap())).collect();

    let names = ["README.txt", "__x__card.tecl", "count.h", "plain/__x__card.tecl", "th16.eclm"];
    assert_eq!(by_name.keys().copied().collect::<Vec<_>>(), names);
    let lines: Vec<_> = by_name["__x__card.tecl"].lines().map(str::trim).collect();
    assert_eq!(
        [lines[0], lines[1], lines[4], lines[5]],
        ["", "#include \"count.h\"", "etNew(0); etNew(1); fire(0);", "ins_23(wait);"]
    );
    assert!(by_name["th16.eclm"].contains("\n601 fire\n") && !by_name["th16.eclm"].contains(" wait\n"));
    assert!(by_name["README.txt"].contains("thecl -j -c 16 -m th16.eclm __x__card.tecl __x__card.ecl\n"));
    assert!(by_name["README.txt"].contains("\n__x__card.tecl:7: "));

    let needed = outputs.into_iter().filter(|(path, _)| !path.contains("README") && !path.contains("plain/"));
    assert_eq!(finished(&reopened(&project, needed)).binary(), finished(&project).binary());
}

#[test]
fn built_in_constants_are_shipped_as_globals() {
    let text = "global AIM_FAN = 7;\nvoid main() { etSprite(0, BULLET_RICE, COLOR16_RED); etAim(0, AIM_FAN); }";
    let project = bundle("th16", None, &[("card.tecl", text), ("other.tecl", "global BULLET_RICE = 1; void b() {}")]);
    let outputs = finished(&project).sources();
    let text_of = |name| str::from_utf8(&outputs.iter().find(|(path, _)| path == name).unwrap().1).unwrap();
    assert_eq!(text_of("my-card/card.tecl.constants.h"), "global BULLET_RICE = 8;\nglobal COLOR16_RED = 2;\n");
    assert_eq!(text_of("my-card/card.tecl"), format!("#include \"card.tecl.constants.h\" {text}"));

    let needed = outputs.into_iter().filter(|(path, _)| !path.contains("README") && !path.contains("plain/"));
    assert_eq!(finished(&reopened(&project, needed)).binary(), finished(&project).binary());
}

#[test]
fn forms_that_thecl_lacks_give_way_to_the_nearest_that_it_has() {
    let exported = |game, text, path: &str| {
        let outputs = finished(&bundle(game, None, &[("a.tecl", text)])).sources();
        String::from_utf8(outputs.into_iter().find(|(other, _)| other == path).unwrap().1).unwrap()
    };
    let stack = exported("th16", r#"void main() { wait(raw(1 + 2)); spellEx(0, 9, 0, "A \"B\""); }"#, "my-card/a.tecl");
    assert_eq!(stack, r#"void main() { wait((1 + 2)); spellEx(0, 9, 0, "A 'B'"); }"#);

    let mistyped = exported("th10", "void main() { ins_296(1f, 2f, 3f); }", "my-card/plain/a.tecl");
    assert!(mistyped.starts_with("#ins \"296 fff\"\n"), "{mistyped}");

    let register = "sub Card() { I0 = 3; call(Card); } timeline Stage() { boss_wait(1); }";
    assert!(exported("th08", register, "my-card/plain/a.tecl.eclm").ends_with("signatures\n10 sS\n"));
    let plain = exported("th08", register, "my-card/plain/a.tecl");
    for line in ["#ins \"6 SS\"", "#eclmap \"a.tecl.eclm\"", "(I0, 3);", "call(0);", "boss_wait(0, 1);"] {
        assert!(plain.contains(line), "{line} is not in {plain}");
    }
}

#[test]
fn a_project_with_errors_is_refused_with_the_first() {
    let error = Finished::new(&bundle("th16", None, &[("card.tecl", "void main() {\n etOn(; }")])).err().unwrap();
    assert!(error.to_string().starts_with("card.tecl:2: error"), "{error}");
}

#[test]
fn a_picture_carries_a_project_and_says_when_that_is_cut_short() {
    let project =
        bundle("th16", None, &[("card.tecl", &(0..999).map(|n| format!("//{}\n", n * n)).collect::<String>())]);
    let png = [&b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"[..], &[0; 17], b"\0\0\0\0IEND\0\0\0\0"].concat();
    let gif = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\0\0\0\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0;".to_vec();
    for bare in [png, gif] {
        assert!(!is_project_file("picture", &bare) && is_project_file("Damaged.ECLPLAY", &bare));
        let picture = with_project(&bare, &project.to_project_file()).unwrap();
        assert!(is_project_file("picture", &picture));
        assert_eq!(Bundle::from_project_file(&picture).unwrap().files, project.files);
        for length in 0..picture.len() - 16 {
            assert_eq!(Bundle::from_project_file(&picture[..length]), Err(OpenError::Envelope(EnvelopeError::Damaged)));
        }
    }
}
