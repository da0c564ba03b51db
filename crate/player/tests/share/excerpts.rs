//! What a link holds of a project.

use std::fs;

use eclplay_player::share::{Bundle, CHAT_LENGTH, Cut, Link, TooLong};
use eclplay_player::{Content, File, Move, choose_game};

use crate::common::{compiled, ring, th16};
use crate::{BASE, bundle, in_repository, noise, trace};

/// The link and all the text in it, once it is seen to play as the project does.
fn share(project: &Bundle) -> (Link, String) {
    let link = project.link(BASE).unwrap();
    let opened = Bundle::from_link(&link.address).unwrap();
    let played = trace(project, 200);
    assert!(played.contains(r#""bullets":[["#) || played.contains(r#""lasers":[["#), "nothing was fired");
    assert!(trace(&opened, 200) == played, "the link plays something else");
    let text =
        |(_, content): &(String, Content)| if let Content::Text(text) = content { text.clone() } else { String::new() };
    (link, opened.files.iter().map(text).collect())
}

#[test]
fn every_example_fits_a_chat_message_whole() {
    for entry in fs::read_dir(in_repository("examples")).unwrap() {
        let path = entry.unwrap().path();
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let mut example = bundle(None, &[(path.to_str().unwrap(), &text)]);
        let file = File::read("example.tecl", Content::Text(text.clone())).unwrap();
        example.setup.game = Some(choose_game(th16(), &[file]).game.id.into());
        example.title = "A title of an ordinary length".into();
        let (link, held) = share(&example);
        assert!(link.address.len() <= CHAT_LENGTH && held == text, "{path:?}: {}", link.address.len());
    }
}

#[test]
fn five_seconds_of_dodging_fit_beside_a_card() {
    let mut card =
        bundle(None, &[("card.tecl", &fs::read_to_string(in_repository("examples/01-prism-lotus.tecl")).unwrap())]);
    let finger = |frame: u32| {
        let [x, y] = [17.0, 29.0].map(|period| ((frame as f32 / period).sin() * 60.0) as i16);
        (frame, Move::Approach { x, y: 350 + y, focused: false })
    };
    card.recording.moves = (0..300).map(finger).collect();
    assert!(share(&card).0.address.len() <= CHAT_LENGTH);
}

#[test]
fn no_folder_or_unrelated_file_leaves_the_machine() {
    let card = format!("#include \"lib/count.h\"\nvoid main() {}", ring("COUNT"));
    let project = bundle(
        None,
        &[
            ("/home/alice/mod/card.tecl", &card),
            ("/home/alice/mod/lib/count.h", "global COUNT = 5;"),
            ("/home/alice/mod/plans.tecl", "void secret() {}"),
            (r"C:\Users\alice\names.eclm", "!eclmap\n!ins_names\n601 fire\n"),
        ],
    );
    assert_eq!(share(&project).0.files, ["card.tecl", "count.h", "names.eclm"]);
    let kept = Bundle::from_project_file(&project.to_project_file()).unwrap();
    assert_eq!(
        kept.files.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        ["card.tecl", "count.h", "plans.tecl", "names.eclm"]
    );
}

#[test]
fn files_of_one_name_stay_apart() {
    let card = format!("#include \"a/n.h\"\n#include \"b/n.h\"\nvoid main() {}", ring("A * B"));
    let project =
        bundle(None, &[("mod/card.tecl", &card), ("mod/a/n.h", "global A = 2;"), ("mod/b/n.h", "global B = 3;")]);
    assert_eq!(share(&project).0.files, ["card.tecl", "a/n.h", "b/n.h"]);
}

#[test]
fn a_large_mod_gives_only_what_the_card_reaches_in_the_authors_words() {
    let names: String = (0..900).map(|index| format!("{} name{}\n", 2000 + index, index * 7919)).collect();
    let map = format!("!eclmap\n!ins_names\n{names}601 fire\n");
    let fire = ring("COUNT").replace("etOn", "fire");
    let source = format!(
        "#eclmap \"names.eclm\"\nglobal COUNT = 7; // Petals\nglobal SPARE = 1;\nvoid Other() {{ {} }}\n\n// The card\n\
         void Card() {{ @helper(); }}\nvoid helper() {fire}",
        noise(900, 0)
    );
    let (link, text) = share(&bundle(Some("Card"), &[("mod.tecl", &source), ("names.eclm", &map)]));
    assert_eq!(link.cut, Cut::Subs);
    assert!(["// Petals", "// The card", "601 fire"].iter().all(|kept| text.contains(kept)), "{text}");
    assert!(["Other", "SPARE", "name7919"].iter().all(|dropped| !text.contains(dropped)), "{text}");
}

#[test]
fn a_large_binary_gives_only_what_the_card_reaches() {
    let source = format!("void Other() {{ {} }} void Card() {}", noise(900, 0), ring(7));
    let mut project = bundle(Some("Card"), &[]);
    project.files.push(("st01.ecl".into(), Content::Bytes(compiled(th16(), &source))));
    let (link, text) = share(&project);
    assert!(link.cut == Cut::Decompiled && text.contains("Card") && !text.contains("Other"), "{text}");
}

#[test]
fn what_goes_before_an_attack_is_kept_unless_it_is_seen_not_to_matter() {
    let fight = |setting_up: &str, going_on: &str| {
        let source = format!(
            "void Boss() {{ setBoss(0); {setting_up} setInterrupt(0, 0, 60, \"Card\"); {} wait(999); }}\n\
             void Card() {{ setInterrupt(0, 0, 9000, \"End\"); spellEx(0, 9000, 0, \"Sign\");\n\
             movePos(0.0f, 99.0f); etNew(0); etCount(0, 3 + I1, 1);\n\
             etSpeed(0, 0.1f, 0.1f); etOn(0); {going_on} }}\nvoid End() {{ wait(9999); }}\nvoid Spare() {{}}",
            noise(500, 0)
        );
        share(&bundle(Some("Card"), &[("boss.tecl", &source)])).1
    };
    assert!(fight("I1 = 4;", "wait(9999);").contains("void Boss"));
    assert!(!fight("", "wait(9999);").contains("void Boss"));

    let too_busy = fight("", "while (1) { times (9000) { I2 = I2 + 1; } wait(1); }");
    assert!(too_busy.contains("void Boss") && !too_busy.contains("Spare"));
}

#[test]
fn text_with_errors_is_shared_as_it_is() {
    let project = bundle(Some("main"), &[("card.tecl", "void main() { oops }"), ("other.tecl", "void other() {}")]);
    let link = project.link(BASE).unwrap();
    assert_eq!((link.cut, link.files), (Cut::Broken, vec!["card.tecl".into()]));
}

#[test]
fn too_much_is_refused() {
    let source = format!("void main() {{ {} }}", noise(20_000, 1));
    assert_eq!(bundle(None, &[("long.tecl", &source)]).link(BASE), Err(TooLong));
}
