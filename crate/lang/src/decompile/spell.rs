//! How constants and names are written.

use compact_str::{CompactString, ToCompactString, format_compact};
use eclplay_format::stack::Word;
use eclplay_format::text::{decode, encode, stray_byte};
use eclplay_games::op::{Stack, Unary};
use eclplay_games::{Op, Type};

use crate::names::Names;
use crate::syntax::{FLOAT_BITS, RADIANS, is_free_name, literal};

/// A word's number, in plain digits.
pub(super) fn number(word: Word) -> CompactString {
    // Outside this range the quick way of printing uses an exponent, which the language lacks.
    let is_everyday = |value: f32| value == 0.0 || (1e-4..1e7).contains(&value.abs());
    match word.ty {
        Type::Int => word.as_int().to_compact_string(),
        Type::Float if is_everyday(word.as_float()) => word.as_float().to_compact_string() + "f",
        Type::Float if word.as_float().fract() == 0.0 => format_compact!("{}.0f", word.as_float()),
        Type::Float => format_compact!("{}f", word.as_float()),
    }
}

pub(super) fn joined(parts: &[&str]) -> CompactString {
    let mut out = CompactString::with_capacity(parts.iter().map(|part| part.len()).sum());
    parts.iter().for_each(|part| out.push_str(part));
    out
}

/// `name(first, second)`.
pub(super) fn call(name: &str, arguments: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const USUAL_LENGTH: usize = 64;
    let mut out = String::with_capacity(USUAL_LENGTH) + name + "(";
    for (index, argument) in arguments.into_iter().enumerate() {
        out.extend([if index == 0 { "" } else { ", " }, argument.as_ref()]);
    }
    out + ")"
}

pub(super) fn constant(word: Word, names: &Names) -> CompactString {
    const LONGEST_ROUND_NUMBER: usize = "-0.1234f".len();
    if word.ty == Type::Int {
        return number(word);
    }
    let value = word.as_float();
    // Where minus is a subtraction from zero, `-0.0f` is plain zero.
    let is_lost_zero =
        || word == Word::float(-0.0) && names.game.opcode_of(Op::Stack(Stack::Unary(Unary::Negate, word.ty))).is_none();
    if !value.is_finite() || is_lost_zero() {
        return format_compact!("{FLOAT_BITS}({:#010X})", word.bits);
    }
    let digits = number(word);
    if digits.len() <= LONGEST_ROUND_NUMBER {
        return digits;
    }
    let degrees = (value.to_degrees() * 8.0).round() / 8.0;
    let is_angle = degrees.abs() <= 720.0 && literal::radians(degrees) == value;
    if is_angle { format_compact!("{RADIANS}({degrees})") } else { digits }
}

pub(super) fn text(bytes: &[u8]) -> String {
    let is_readable = |text: &&str| !text.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER);
    let utf8 = str::from_utf8(bytes).ok().filter(|text| !text.is_ascii()).filter(is_readable);
    let mut out = String::from(if utf8.is_some() { "u8\"" } else { "\"" });
    for character in utf8.map_or_else(|| decode(bytes), str::to_owned).chars() {
        match (character, stray_byte(character).filter(|_| utf8.is_none())) {
            ('"' | '\\' | '\n' | '\r' | '\t', _) => out.extend(character.escape_default()),
            (_, Some(byte)) => out += &format!("\\x{byte:02X}"),
            _ if character.is_control() => out += &format!("\\x{:02X}", u32::from(character)),
            _ => out.push(character),
        }
    }
    out + "\""
}

/// The field of a raw instruction that holds these further bytes.
pub(super) fn bytes_field(bytes: &[u8]) -> Option<String> {
    let digits = || bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>();
    (!bytes.is_empty()).then(|| format!("bytes = \"{}\"", digits().join(" ")))
}

/// In quotes where the bare name would not do, or would hide an instruction.
pub(super) fn sub_name(bytes: &[u8], names: &Names) -> CompactString {
    let is_stored_so = |name: &str| name.is_ascii() || encode(name) == bytes;
    match str::from_utf8(bytes) {
        Ok(name) if is_free_name(name) && names.opcode(name).is_none() && is_stored_so(name) => name.into(),
        _ => text(bytes).into(),
    }
}

pub(super) fn instruction_name(opcode: u16, names: &Names) -> CompactString {
    names.instruction_name(opcode).map_or_else(|| format_compact!("ins_{opcode}"), CompactString::from)
}

pub fn type_keyword(ty: Option<Type>) -> &'static str {
    match ty {
        Some(Type::Int) => "int",
        Some(Type::Float) => "float",
        None => "var",
    }
}

/// The letter of a cast.
pub(super) fn type_letter(ty: Type) -> &'static str {
    match ty {
        Type::Int => "S",
        Type::Float => "f",
    }
}

pub(super) fn numbered(variable: Word) -> CompactString {
    joined(&["[", &number(variable), "]"])
}

pub(super) fn time_label(before: i32, time: i32) -> CompactString {
    joined(&["+", &time.wrapping_sub(before).to_compact_string(), ": // ", &time.to_compact_string()])
}
