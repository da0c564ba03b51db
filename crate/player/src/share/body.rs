//! A bundle as bytes: one line of JSON, then the files end to end.

use std::collections::HashSet;

use eclplay_games::{Difficulty, Game};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Bundle, OpenError, View};
use crate::{Content, LAST_FRAME, Quota, Setup};

const SPEEDS: (f32, f32) = (0.125, 8.0);

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Header {
    title: String,
    files: Vec<Listed>,
    setup: Setup,
    moves: Vec<(u32, f32, f32)>,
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
    let Bundle { title, files, setup, moves, view } = bundle.clone();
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
    let mut header = to_json(&Header { title, files: listed, setup, moves, view });
    drop_defaults(&mut header, &to_json(&Header::default()));
    [header.to_string().as_bytes(), b"\n", &contents].concat()
}

pub fn read(body: &[u8]) -> Result<Bundle, OpenError> {
    let line_end = body.iter().position(|&byte| byte == b'\n').ok_or(OpenError::Damaged)?;
    let json: Value = serde_json::from_slice(&body[..line_end]).map_err(|_| OpenError::Damaged)?;
    let header = Header::deserialize(&json).map_err(|_| OpenError::Damaged)?;
    if let Some(unknown) = first_unknown(&json, &header) {
        return Err(OpenError::Newer(unknown));
    }

    let Header { title, files, setup, moves, view } = header;
    if moves.iter().any(|&(frame, x, y)| frame > LAST_FRAME || !x.is_finite() || !y.is_finite()) {
        return Err(OpenError::Damaged);
    }
    let view = View { frame: view.frame.min(LAST_FRAME), speed: view.speed.clamp(SPEEDS.0, SPEEDS.1), ..view };
    Ok(Bundle { title, files: read_files(files, &body[line_end + 1..])?, setup, moves, view })
}

fn read_files(listed: Vec<Listed>, mut rest: &[u8]) -> Result<Vec<(String, Content)>, OpenError> {
    let (mut files, mut names, mut quota) = (Vec::new(), HashSet::new(), Quota::default());
    for Listed(name, size, form) in listed {
        let bytes = rest.split_off(..size).filter(|_| names.insert(name.clone())).ok_or(OpenError::Damaged)?;
        quota.admit(size as u64)?;
        let content = match form {
            Form::Text => Content::Text(String::from_utf8(bytes.into()).map_err(|_| OpenError::Damaged)?),
            Form::Bytes => Content::Bytes(bytes.into()),
        };
        files.push((name, content));
    }
    if rest.is_empty() { Ok(files) } else { Err(OpenError::Damaged) }
}

/// What this release would have to ignore, and so play something else. Only `view` is safe to know in part.
fn first_unknown(json: &Value, header: &Header) -> Option<String> {
    let known = to_json(&Header::default());
    let unknown_field = |json: &Value, known: &Value| {
        json.as_object()?.keys().find(|key| known.get(key).is_none()).map(|key| ("the field", key.clone()))
    };
    let Setup { game, difficulty, .. } = header.setup.clone();
    let (what, name) = unknown_field(json, &known)
        .or_else(|| unknown_field(&json["setup"], &known["setup"]))
        .or(game.filter(|id| Game::find(id).is_none()).map(|id| ("the game", id)))
        .or(difficulty.filter(|name| name.parse::<Difficulty>().is_err()).map(|name| ("the difficulty", name)))?;
    Some(format!("{what} {:?}", name.chars().take(40).collect::<String>()))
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
