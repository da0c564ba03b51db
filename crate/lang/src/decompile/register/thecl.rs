//! A register game's script as stock thecl reads it. thecl has no expressions for these games and wrong signatures
//! for some opcodes, so each instruction is a plain call, and the text says what its signature is.

use std::collections::BTreeSet;

use eclplay_format::Eclmap;
use eclplay_format::register::{Argument, Script, Shape, width};
use eclplay_games::register::Rules;
use eclplay_games::{Game, Param, ParamKind, Type};

use super::statement::{Decoded, Writer};
use super::{labels, lines};
use crate::declare_game;
use crate::names::Names;
use crate::thecl::{TheclListing, directive};

pub(in crate::decompile) fn decompile(game: &Game, rules: &Rules, script: &Script, maps: &[Eclmap]) -> TheclListing {
    let sub_names = eclplay_format::Script::from(script.clone()).sub_names();
    let mut names = Names::new(game, maps);
    let (mut signatures, mut bodies) = (BTreeSet::new(), String::new());
    for (index, (body, name)) in script.bodies().zip(&sub_names).enumerate() {
        names.in_timeline = index >= script.subs.len();
        let keyword = if names.in_timeline { "timeline" } else { "sub" };
        let mut decoded: Vec<_> = body.instructions.iter().map(|each| Decoded::new(each, &names, false)).collect();
        if names.in_timeline {
            // thecl cannot write a negative time, and a timeline stops at one.
            decoded.truncate(body.instructions.iter().take_while(|each| each.time >= 0).count());
        }
        for instruction in &mut decoded {
            if names.in_timeline && Shape::of(rules.layout).wide_timelines {
                instruction.lead_with_time_high();
            }
            let letters: Option<String> = instruction.arguments.iter().map(letter).collect();
            let letters = letters.filter(|letters| !letters.is_empty());
            signatures.extend(letters.map(|letters| (names.in_timeline, instruction.source.opcode, letters)));
        }
        let labels = labels(body, &decoded);
        let writer = Writer { names: &names, rules, subs: &[], labels: &labels, calls_only: true };
        bodies += &format!("\n{keyword} {name}() {{\n{}}}\n", lines(body, &decoded, &writer));
    }
    let (mut text, mut timeline_map) = (declare_game(game), String::from("!eclmap\n!timeline_ins_signatures\n"));
    for (in_timeline, opcode, letters) in signatures {
        if in_timeline {
            timeline_map += &format!("{opcode} {letters}\n");
        } else {
            text += &directive(opcode, &letters);
        }
    }
    TheclListing { text: text + &bodies, timeline_map: Some(timeline_map) }
}

/// `None` for text, which only thecl's own signatures can describe.
fn letter((param, argument): &(Param, Argument)) -> Option<char> {
    let Argument::Word(word) = argument else { return None };
    Some(match param.kind {
        ParamKind::Offset => 'o',
        kind if width(kind) < 4 => 's',
        _ if word.ty == Type::Float => 'f',
        _ => 'S',
    })
}
