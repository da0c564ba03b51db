use std::fs;

use eclplay_games::Difficulty;
use eclplay_render::Overlays;

use crate::{Image, start};

fn examples() -> Vec<String> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("tecl".as_ref()));
    let sources: Vec<_> = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(sources.len() >= 12);
    sources
}

fn title(source: &str) -> &str {
    let heading = source.lines().next().and_then(|line| line.strip_prefix("// ")?.split_once(": "));
    heading.expect("an example starts with `// Title: one sentence`").0
}

#[test]
fn each_is_short_and_fills_the_field_within_two_seconds() {
    for source in examples() {
        let title = title(&source);
        assert!(
            source.lines().count() <= 60 && source.lines().all(|line| line.chars().count() < 80),
            "{title} is too long"
        );
        let mut world = start(&source, Difficulty::Normal);
        (0..120).for_each(|_| world.step());
        let image = Image::of_world(&world, Overlays::default());
        assert!(image.lit(100).count() > 25_000 && image.extent(100).min_element() > 240.0, "{title} is sparse");
    }
}

#[test]
fn each_is_a_card_that_starts_over_and_grows_with_the_difficulty() {
    for source in examples() {
        let title = title(&source);
        let crowds = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Lunatic].map(|difficulty| {
            let (mut world, mut crowd) = (start(&source, difficulty), 0);
            for _ in 0..2000 {
                world.step();
                assert!(world.bullet_count() < world.game().rules.bullet_cap, "{title} runs out of bullets");
                crowd += world.bullet_count() + world.lasers().count();
            }
            assert!(world.notices().is_empty(), "{title}: {:?}", world.notices());
            assert!(world.spell().is_some_and(|spell| spell.started >= 1800 && spell.frames_left > 0), "{title}");
            crowd
        });
        assert!(crowds.is_sorted_by(|easier, harder| easier < harder), "{title}: {crowds:?}");
    }
}
