#![allow(dead_code, reason = "each test file uses some of these")]

use eclplay_games::Game;
use eclplay_player::{Build, Content, File, Project, Settings};
use eclplay_sim::World;

pub fn th16() -> &'static Game {
    Game::find("th16").unwrap()
}

/// The body of a sub that fires `count` slow bullets and then stays.
pub fn ring(count: impl std::fmt::Display) -> String {
    format!(
        "{{ movePos(0.0f, 200.0f); etNew(0); etAim(0, 3); etCount(0, {count}, 1); etSpeed(0, 0.1f, 0.1f); etOn(0); wait(9999); }}"
    )
}

pub fn source(name: &str, text: &str) -> File {
    File::read(name, Content::Bytes(text.into())).unwrap()
}

pub fn compiled(game: &'static Game, text: &str) -> Vec<u8> {
    let build = Project::new(game, [source("it.tecl", text)]).build();
    build.binary("it.tecl").unwrap_or_else(|| panic!("{:?}", build.problems()))
}

pub fn binary(name: &str, text: &str) -> File {
    File::read(name, Content::Bytes(compiled(th16(), text))).unwrap()
}

pub fn build(files: impl IntoIterator<Item = File>) -> Build {
    Project::new(th16(), files).build()
}

/// The world after ten frames from the default entry, and its problems as they are printed.
pub fn run(build: &Build) -> (World, Vec<String>) {
    let linked = build.link(&build.entries()[0]);
    let mut world = linked.start(&Settings::new(th16()));
    (0..10).for_each(|_| world.step());
    let problems =
        build.problems().iter().cloned().chain(linked.problems(&world)).map(|problem| problem.to_string()).collect();
    (world, problems)
}
