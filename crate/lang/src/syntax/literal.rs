//! The values of number and text tokens.

use eclplay_format::stack::Word;
use eclplay_format::text::{byte_char, encode_shift_jis};
use eclplay_games::Type;

/// Numbers up to 2^32 wrap, as masks and colours are often written that way.
pub(crate) fn int(token: &str) -> Option<i32> {
    let (digits, radix) = match token {
        "true" => return Some(1),
        "false" => return Some(0),
        _ => digits_and_radix(token),
    };
    u32::from_str_radix(digits, radix).ok().map(u32::cast_signed)
}

pub(crate) fn digits_and_radix(token: &str) -> (&str, u32) {
    match token.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&token[2..], 16),
        [b'0', b'b' | b'B', ..] => (&token[2..], 2),
        _ => (token, 10),
    }
}

pub(crate) fn float(token: &str) -> Option<f32> {
    token.trim_end_matches('f').parse().ok()
}

pub(crate) fn negated(number: Word) -> Word {
    match number.ty {
        Type::Int => Word::int(number.as_int().wrapping_neg()),
        Type::Float => Word::float(-number.as_float()),
    }
}

/// In thecl's order of operations, which decides the last bit.
pub(crate) fn radians(degrees: f32) -> f32 {
    degrees / 180.0 * std::f32::consts::PI
}

/// Text read from just after its opening quote.
pub(crate) struct Scanned {
    pub value: String,
    /// Bytes up to and including the closing quote, or else to the end of the line.
    length: usize,
    pub closed: bool,
    pub bad_escape: Option<char>,
}

pub(crate) fn text_length(rest: &str) -> usize {
    without_escapes(rest).map_or_else(|| text(rest).length, |value| value.len() + 1)
}

/// Nearly all text is closed and has no backslash, and so is its own value.
fn without_escapes(rest: &str) -> Option<&str> {
    let end = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))?;
    rest[end..].starts_with('"').then(|| &rest[..end])
}

/// thecl's dumps double every 0x5C byte, even the second byte of a Japanese character, which leaves a backslash
/// after that character. Text that makes no sense as it stands is read as such a dump.
pub(crate) fn text(rest: &str) -> Scanned {
    // Looking only this much further for the other reading keeps a line of many such texts linear.
    const LOOKAHEAD: usize = 256;
    if let Some(value) = without_escapes(rest) {
        return Scanned { value: value.into(), length: value.len() + 1, closed: true, bad_escape: None };
    }
    let dumped = scan(rest, true);
    let plain = scan(&rest[..rest.floor_char_boundary(dumped.length + LOOKAHEAD)], false);
    if plain.closed && plain.bad_escape.is_none() { plain } else { dumped }
}

fn scan(rest: &str, is_dump: bool) -> Scanned {
    let mut scanned = Scanned { value: String::new(), length: 0, closed: false, bad_escape: None };
    let mut characters = rest.chars();
    while !scanned.closed && !characters.as_str().starts_with(['\n', '\r']) {
        match characters.next() {
            None => break,
            Some('"') => scanned.closed = true,
            Some('\\') => match escape(characters.as_str()) {
                Some((character, length)) => {
                    scanned.value.push(character);
                    characters.nth(length - 1);
                }
                None => {
                    scanned.value.push('\\');
                    scanned.bad_escape = scanned.bad_escape.or(characters.clone().next());
                }
            },
            Some(character) => {
                scanned.value.push(character);
                if is_dump && characters.as_str().starts_with('\\') && ends_in_backslash_byte(character) {
                    characters.next();
                }
            }
        }
    }
    scanned.length = rest.len() - characters.as_str().len();
    scanned
}

fn escape(rest: &str) -> Option<(char, usize)> {
    Some(match rest.as_bytes() {
        [b'n', ..] => ('\n', 1),
        [b'r', ..] => ('\r', 1),
        [b't', ..] => ('\t', 1),
        [b'0', ..] => ('\0', 1),
        [same @ (b'"' | b'\\'), ..] => (char::from(*same), 1),
        [b'x', ..] => (byte_char(u8::from_str_radix(rest.get(1..3)?, 16).ok()?), 3),
        _ => return None,
    })
}

fn ends_in_backslash_byte(character: char) -> bool {
    matches!(encode_shift_jis(character.encode_utf8(&mut [0; 4])).as_deref(), Ok([_, b'\\']))
}
