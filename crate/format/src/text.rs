//! Text as the games store it (Shift-JIS) and as people save it (anything).

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8};

/// Stored bytes that are not Shift-JIS travel in strings as these private-use characters.
const STRAY_BYTE_BASE: u32 = 0xF700;

/// Decodes a source file or an eclmap, whichever editor saved it.
pub fn decode_text(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { guess_encoding(bytes) };
    with_plain_line_breaks(&encoding.decode(bytes).0)
}

/// An editor counts each kind of line break as one character, and places in the text must agree with it.
pub fn with_plain_line_breaks(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

/// The detector is slow, and learns nothing from a line of ASCII.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    detector.guess(Some(b"jp"), true)
}

/// Whether a file that starts so could be text rather than a binary.
pub fn may_be_text(start: &[u8]) -> bool {
    match start {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => true,
        // Neither UTF-8 nor Shift-JIS has this byte.
        [0xFF, ..] => false,
        _ => !start.contains(&0),
    }
}

/// Stored text, for showing. Patched games also accept UTF-8, so some mods store that.
pub fn display(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| SHIFT_JIS.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// Decodes Shift-JIS so that [`encode`] gives the same bytes back, even when they are not Shift-JIS.
pub fn decode(mut bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    while let Some(&first) = bytes.first() {
        let (character, length) = if first.is_ascii() {
            (char::from(first), 1)
        } else {
            (1..=2)
                .find_map(|length| Some((decode_exactly(bytes.get(..length)?)?, length)))
                .unwrap_or((byte_char(first), 1))
        };
        text.push(character);
        bytes = &bytes[length..];
    }
    text
}

/// A few characters have two codes, and only the one that the encoder picks survives a round trip.
fn decode_exactly(code: &[u8]) -> Option<char> {
    let text = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(code)?;
    text.chars().next().filter(|_| SHIFT_JIS.encode(&text).0 == code)
}

/// The bytes to store for `text`: Shift-JIS, or UTF-8 if Shift-JIS lacks one of its characters.
pub fn encode(text: &str) -> Vec<u8> {
    encode_shift_jis(text).unwrap_or_else(|_| text.into())
}

/// Encodes as Shift-JIS, or gives the first character that it lacks.
pub fn encode_shift_jis(text: &str) -> Result<Vec<u8>, char> {
    if text.is_ascii() {
        return Ok(text.into());
    }
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        if character.is_ascii() {
            bytes.push(character as u8);
        } else if let Some(byte) = stray_byte(character) {
            bytes.push(byte);
        } else {
            match SHIFT_JIS.encode(character.encode_utf8(&mut [0; 4])) {
                (code, _, false) => bytes.extend_from_slice(&code),
                (_, _, true) => return Err(character),
            }
        }
    }
    Ok(bytes)
}

/// The character that [`encode`] stores as exactly this byte.
pub fn byte_char(byte: u8) -> char {
    let base = if byte.is_ascii() { 0 } else { STRAY_BYTE_BASE };
    char::from_u32(base + u32::from(byte)).expect("the private-use area has no gaps")
}

/// The byte that this character stands in for, if it is such a stand-in.
pub fn stray_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(STRAY_BYTE_BASE)?).ok().filter(|byte| !byte.is_ascii())
}
