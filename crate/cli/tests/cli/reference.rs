//! Every case in tests/reference: a source, thecl's binary of it, and the reference engine's trace.

use std::{
    f64::consts::TAU,
    fs,
    io::read_to_string,
    path::{Path, PathBuf},
};

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::succeed;

const PLACE: f64 = 0.05;
const ANGLE: f64 = 0.002;
/// For each list in a frame, how far each of a row's numbers may be off.
const TOLERANCES: [(&str, &[f64]); 4] = [
    ("enemies", &[PLACE, PLACE]),
    ("bullets", &[PLACE, PLACE, ANGLE, 0.005, 0.0, 0.0]),
    ("lasers", &[PLACE, PLACE, ANGLE, PLACE, PLACE, PLACE]),
    ("curves", &[PLACE, PLACE]),
];

struct Case {
    folder: PathBuf,
    game: String,
    name: String,
}

fn cases() -> Vec<Case> {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text = |name: Option<&std::ffi::OsStr>| name.unwrap().to_str().unwrap().to_owned();
    let games =
        entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/reference")).filter(|path| path.is_dir());
    let sources = games.flat_map(|folder| entries(&folder)).filter(|path| path.extension().unwrap() == "tecl");
    let case = |path: PathBuf| {
        let folder = path.parent().unwrap().to_owned();
        Case { game: format!("--game={}", text(folder.file_name())), name: text(path.file_stem()), folder }
    };
    let cases: Vec<_> = sources.map(case).collect();
    assert!(cases.len() >= 480);
    cases
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rows(frame: &Value, kind: &str) -> Vec<Vec<f64>> {
    let Some(list) = frame.get(kind).cloned() else { return Vec::new() };
    match kind {
        "curves" => serde_json::from_value::<Vec<Vec<_>>>(list).unwrap().concat(),
        _ => serde_json::from_value(list).unwrap(),
    }
}

/// Order means nothing, so each expected row takes the closest unused one that agrees with it.
fn first_difference(expected: &Value, actual: &Value) -> Option<String> {
    TOLERANCES.into_iter().find_map(|(kind, tolerances)| {
        let (wanted, mut found) = (rows(expected, kind), rows(actual, kind));
        if wanted.len() != found.len() {
            return Some(format!("{} {kind}, expected {}", found.len(), wanted.len()));
        }
        wanted.iter().find_map(|want| {
            let error = |got: &[f64], column: usize| match (got[column] - want[column]).abs() {
                error if tolerances[column] == ANGLE => (error % TAU).min(TAU - error % TAU),
                error => error,
            };
            let total = |got: &[f64]| (0..want.len()).map(|column| error(got, column)).sum::<f64>();
            let agrees = |got: &[f64]| (0..want.len()).all(|column| error(got, column) <= tolerances[column]);
            let candidates = found.iter().enumerate().filter(|(_, got)| agrees(got));
            match candidates.min_by(|a, b| total(a.1).total_cmp(&total(b.1))) {
                Some((index, _)) => {
                    found.swap_remove(index);
                    None
                }
                None => Some(format!("none of the {kind} is at {want:?}")),
            }
        })
    })
}

#[test]
fn every_case_plays_as_the_reference_engine_did() {
    for Case { folder, game, name } in cases() {
        let trace = fs::File::open(folder.join(format!("{name}.trace.jsonl.gz"))).unwrap();
        let expected = lines(&read_to_string(GzDecoder::new(trace)).unwrap());
        let header = &expected[0];
        let option = |key: &str| format!("--{key}={}", header[key].to_string().trim_matches(['"', '[', ']']));
        let options = ["difficulty", "rank", "seed", "player", "frames", "every"].map(option);
        let run = |extension: &str| {
            let file = format!("{name}.{extension}");
            succeed(&folder, &[&["trace", &file, &game], &options.each_ref().map(String::as_str)[..]].concat())
        };

        let from_binary = run("ecl");
        assert!(from_binary == run("tecl"), "{game} {name} plays differently from its source");
        let actual = lines(&from_binary);
        assert_eq!((actual.len(), &actual[0]), (expected.len(), header), "{game} {name}");
        for (expected, actual) in expected.iter().zip(&actual).skip(1) {
            assert_eq!(first_difference(expected, actual), None, "{game} {name}, frame {}", expected["frame"]);
        }
    }
}

#[test]
fn every_case_compiles_as_thecl_did_and_survives_a_round_trip() {
    let scratch = tempfile::tempdir().unwrap();
    let [text, binary] = ["out.tecl", "out.ecl"].map(|name| scratch.path().join(name).to_str().unwrap().to_owned());
    for Case { folder, game, name } in cases() {
        let original = fs::read(folder.join(format!("{name}.ecl"))).unwrap();
        succeed(&folder, &["decompile", &format!("{name}.ecl"), &game, "-o", &text]);
        for source in [&format!("{name}.tecl"), &text] {
            succeed(&folder, &["compile", source, &game, "-o", &binary]);
            assert!(fs::read(&binary).unwrap() == original, "{game} {name}, from {source}");
        }
    }
}

#[test]
fn the_comparison_notices_a_bullet_out_of_place() {
    let frame = |y: f64, angle: f64| serde_json::json!({ "bullets": [[0.0, y, angle, 1.0, 4, 2]] });
    assert_eq!(first_difference(&frame(9.0, 0.0), &frame(9.04, TAU)), None);
    assert!(first_difference(&frame(9.0, 0.0), &frame(9.06, 0.0)).is_some());
    assert!(first_difference(&frame(9.0, 0.0), &frame(9.0, 0.003)).is_some());
}
