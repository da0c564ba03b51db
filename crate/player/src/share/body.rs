//! A bundle as bytes: one line of JSON, then the files end to end.

use std::collections::HashSet;

use eclplay_games::{Difficulty, Game};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::Input;
use super::{Bundle, OpenError, View};
use crate::{Content, LAST_FRAME, Quota, Setup};

/// The slowest and the fastest that the page offers.
const SPEEDS: (f32, f32) = (1.0 / 16.0, 16.0);

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Header {
    title: String,
    files: Vec<Listed>,
    setup: Setup,
    input: Input,
    view: View,
}

/// A file's name, its size, and how to read it.
#[derive(Deserialize, Serialize)]
struct Listed(String, usize, Form);

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Form {
    Text,
    Bytes,
}

pub fn write(bundle: &Bundle) -> Vec<u8> {
    let Bundle { title, files, setup, recording, view } = bundle.clone();
    let (mut listed, mut contents) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let (bytes, form) = match content {
            Content::Text(text) => (text.into_bytes(), Form::Text),
            Content::Bytes(bytes) => (bytes, Form::Bytes),
        };
        listed.push(Listed(name, bytes.len(), form));
        contents.extend(bytes);
    }
    // A later release may have other defaults.
    let setup = setup.completed(setup.entry.clone());
    let mut header = to_json(&Header { title, files: listed, setup, input: recording.into(), view });
    drop_defaults(&mut header, &to_json(&Header::default()));
    [header.to_string().as_bytes(), b"\n", &contents].concat()
}

pub fn read(body: &[u8]) -> Result<Bundle, OpenError> {
    let line_end = body.iter().position(|&byte| byte == b'\n').ok_or(OpenError::DAMAGED)?;
    let json: Value = serde_json::from_slice(&body[..line_end]).map_err(|_| OpenError::DAMAGED)?;
    let header = Header::deserialize(&json).map_err(|_| OpenError::DAMAGED)?;
    if let Some((what, name)) = first_unknown(&json, &header.setup) {
        return Err(OpenError::newer(what, &name));
    }

    let Header { title, files, setup, input, view } = header;
    let view = View {
        frame: view.frame.min(LAST_FRAME),
        r#loop: view.r#loop.filter(|&(first, last)| first < last && last <= LAST_FRAME),
        speed: view.speed.clamp(SPEEDS.0, SPEEDS.1),
        ..view
    };
    Ok(Bundle { title, files: read_files(files, &body[line_end + 1..])?, setup, recording: input.try_into()?, view })
}

fn read_files(listed: Vec<Listed>, mut rest: &[u8]) -> Result<Vec<(String, Content)>, OpenError> {
    let (mut files, mut names, mut quota) = (Vec::new(), HashSet::new(), Quota::default());
    for Listed(name, size, form) in listed {
        let bytes = rest.split_off(..size).filter(|_| names.insert(name.clone())).ok_or(OpenError::DAMAGED)?;
        quota.admit(size as u64)?;
        let content = match form {
            Form::Text => Content::Text(String::from_utf8(bytes.into()).map_err(|_| OpenError::DAMAGED)?),
            Form::Bytes => Content::Bytes(bytes.into()),
        };
        files.push((name, content));
    }
    if rest.is_empty() { Ok(files) } else { Err(OpenError::DAMAGED) }
}

/// What this release would have to ignore, and so play something else. Only `view` is safe to know in part.
fn first_unknown(json: &Value, setup: &Setup) -> Option<(&'static str, String)> {
    let known = to_json(&Header::default());
    let objects = [(json, &known), (&json["setup"], &known["setup"]), (&json["input"], &known["input"])];
    let field =
        objects.into_iter().find_map(|(json, known)| json.as_object()?.keys().find(|key| known.get(key).is_none()));

    let (game, Setup { difficulty, character, .. }) = (setup.game(), setup.clone());
    let is_difficulty = |name: &String| name.parse::<Difficulty>().is_ok_and(|it| game.difficulties().contains(&it));
    let unknown = [
        ("the field", field.cloned()),
        ("the game", setup.game.clone().filter(|id| Game::find(id).is_none())),
        ("the difficulty", difficulty.filter(|name| !is_difficulty(name))),
        ("the character", character.filter(|name| game.release().shot_type_named(name).is_none())),
    ];
    unknown.into_iter().find_map(|(what, name)| Some((what, name?)))
}

/// So that a field troubles an older release only when it is in use.
fn drop_defaults(json: &mut Value, defaults: &Value) {
    if let Value::Object(fields) = json {
        fields.retain(|key, value| *value != defaults[key]);
        fields.iter_mut().for_each(|(key, value)| drop_defaults(value, &defaults[key]));
    }
}

fn to_json(header: &Header) -> Value {
    serde_json::to_value(header).expect("a header has only named fields")
}
