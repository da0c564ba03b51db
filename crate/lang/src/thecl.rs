//! Source as stock thecl needs it. thecl has no names of its own, takes one for each number from a map, and keeps an
//! instruction's name for the instruction. So one map is written for all the texts, and they are respelt to suit it.

use std::collections::BTreeSet;

use eclplay_format::Eclmap;
use eclplay_games::{Game, Param, ParamKind, Type};
use rustc_hash::FxHashSet;

use crate::names::Names;
use crate::syntax::lexer::{Kind, Token, tokenize};
use crate::syntax::{FLOAT_BITS, RAW};

/// The one map takes the place of the first, and thecl lacks the others.
const DROPPED: [&str; 3] = ["#eclmap", "#switch", "#nosort"];

pub struct TheclNames<'a> {
    maps: &'a [Eclmap],
    /// For subs, and then for timelines.
    names: [Names<'a>; 2],
    /// What the texts declare, which no entry of the map may hide.
    declared: FxHashSet<&'a str>,
    /// The subs among those, which win over an instruction.
    callable: FxHashSet<&'a str>,
}

pub struct TheclListing {
    pub text: String,
    /// A map that this text alone must load, since thecl has no directive that works for a timeline's signatures.
    pub timeline_map: Option<String>,
}

pub struct Respelt {
    pub text: String,
    /// What thecl refuses or reads otherwise, each with its line.
    pub cautions: Vec<(usize, &'static str)>,
}

impl<'a> TheclNames<'a> {
    pub fn new(game: &'a Game, maps: &'a [Eclmap], texts: impl IntoIterator<Item = &'a str>) -> Self {
        let (mut declared, mut callable) = (FxHashSet::default(), FxHashSet::default());
        for text in texts {
            let mut in_list = false;
            for window in tokenize(text).code.windows(3) {
                let [before, token, after] = [window[0], window[1], window[2]];
                let is_type = matches!(before.kind, Kind::Var | Kind::IntType | Kind::FloatType);
                let introduces = matches!(before.kind, Kind::Void | Kind::Global | Kind::Insdef | Kind::Timeline);
                let continues = in_list && before.kind == Kind::Comma;
                in_list =
                    (in_list || is_type) && !matches!(token.kind, Kind::Semicolon | Kind::OpenParen | Kind::CloseParen);
                if token.kind == Kind::Name && (is_type || introduces || continues) {
                    declared.insert(&text[token.range()]);
                    callable.extend((after.kind == Kind::OpenParen).then(|| &text[token.range()]));
                }
            }
        }
        Self { maps, names: Names::for_both_bodies(game, maps), declared, callable }
    }

    /// Every name of the game and of the user's maps, in thecl's dialect.
    pub fn map(&self) -> String {
        let mut lines = vec!["!eclmap".to_owned()];
        for (names, prefix) in self.names.iter().zip(["", "timeline_"]) {
            if names.in_timeline && names.game.rules.register.is_none() {
                continue;
            }
            lines.push(format!("!{prefix}ins_names"));
            let opcodes: BTreeSet<_> = names.all_instructions().filter_map(|name| names.opcode(name)).collect();
            let name = |opcode| Some(format!("{opcode} {}", self.instruction_name(names, opcode)?));
            lines.extend(opcodes.into_iter().filter_map(name));

            lines.push(format!("!{prefix}ins_signatures"));
            let of = |map: &'a Eclmap| if names.in_timeline { &map.timeline_signatures } else { &map.signatures };
            let signatures = self.maps.iter().flat_map(of);
            lines.extend(
                signatures.filter_map(|(opcode, signature)| Some(format!("{opcode} {}", letters(&signature.0)?))),
            );
        }

        let names = &self.names[0];
        let numbers: BTreeSet<_> = names.all_variables().filter_map(|name| names.variable(name)).collect();
        lines.push("!gvar_names".into());
        lines.extend(numbers.iter().filter_map(|&number| Some(format!("{number} {}", self.variable_name(number)?))));
        lines.push("!gvar_types".into());
        let sigil = |ty| if ty == Type::Int { '$' } else { '%' };
        lines.extend(
            numbers.iter().filter_map(|&number| Some(format!("{number} {}", sigil(names.variable_type(number)?)))),
        );
        lines.join("\n") + "\n"
    }

    /// The built-in constants that the texts use, as a file of globals. `None` if they use none.
    pub fn constants<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Option<String> {
        let mut used = FxHashSet::default();
        for text in texts {
            let names = tokenize(text).code.into_iter().filter(|token| token.kind == Kind::Name);
            used.extend(names.map(|token| &text[token.range()]));
        }
        let is_wanted =
            |name: &str| used.contains(name) && !self.declared.contains(name) && self.names[0].constant(name).is_some();
        let wanted = self.names[0].game.constants().iter().filter(|constant| is_wanted(&constant.name));
        let lines: String =
            wanted.map(|constant| format!("global {} = {};\n", constant.name, constant.value)).collect();
        (!lines.is_empty()).then_some(lines)
    }

    /// `include` gives the name that an included file now has. Lines keep their numbers.
    pub fn respell(&self, text: &str, include: impl Fn(&str) -> Option<String>) -> Respelt {
        let tokens = tokenize(text).code;
        let spelling = |token: &Token| &text[token.range()];
        let mut out = Respelt { text: String::new(), cautions: Vec::new() };
        let (mut copied, mut line, mut in_timeline, mut previous) = (0, 1, false, "");
        for (token, next) in tokens.iter().zip(tokens.iter().skip(1)) {
            let word = spelling(token);
            in_timeline = token.kind == Kind::Timeline || (in_timeline && token.kind != Kind::Void);
            let names = &self.names[usize::from(in_timeline)];
            let replacement = match (previous, token.kind) {
                ("#include", Kind::Text) => include(word.trim_matches('"')).map(|name| format!("\"{name}\"")),
                (directive, Kind::Text) if DROPPED.contains(&directive) => Some(String::new()),
                (_, Kind::Directive) if DROPPED.contains(&word) => Some(String::new()),
                (_, Kind::Name) if word == RAW && !self.declared.contains(word) => Some(String::new()),
                (_, Kind::Text) => Some(
                    word.trim_start_matches("u8").split("\\\\").map(without_quotes).collect::<Vec<_>>().join("\\\\"),
                ),
                ("@" | "goto", _) => None,
                (_, Kind::Name) if self.callable.contains(word) => None,
                (_, Kind::Name) if next.kind == Kind::OpenParen => names.opcode(word).map(|opcode| {
                    self.instruction_name(names, opcode).map_or_else(|| format!("ins_{opcode}"), String::from)
                }),
                (_, Kind::Name) if !self.declared.contains(word) => {
                    names.variable(word).and_then(|number| self.variable_name(number)).map(String::from)
                }
                _ => None,
            };
            let gap = &text[copied..token.range().start];
            line += gap.matches('\n').count();
            let written = replacement.as_deref().unwrap_or(word);
            out.cautions.extend(
                self.caution(token.kind, if previous == "#include" { written } else { word })
                    .map(|caution| (line, caution)),
            );
            out.text.extend([gap, written]);
            (copied, previous) = (token.range().end, word);
        }
        out.text += &text[copied..];
        out
    }

    fn caution(&self, kind: Kind, word: &str) -> Option<&'static str> {
        match (kind, word) {
            (Kind::Name, RAW) if !self.declared.contains(word) => Some("`raw` is dropped, so the bytes may differ"),
            (Kind::Name, FLOAT_BITS) => Some("thecl has no `float_bits`"),
            (Kind::Directive, "#switch") => Some("`#switch` is dropped, so switches get thecl's difficulty masks"),
            (Kind::Directive, "#nosort") => Some("`#nosort` is dropped, so the subs are sorted"),
            (Kind::Text, _) if word.starts_with("u8") => Some("`u8` is dropped, so this is stored as Shift-JIS"),
            (Kind::Text, _) if word.contains("\\\"") => {
                Some("thecl cannot store a double quote, so it is a single one")
            }
            (Kind::Text, _) if word.contains('\\') => Some("thecl may refuse this escape, or store another character"),
            (Kind::Name, _) if !word.is_ascii() => Some("thecl takes only ASCII names"),
            _ => None,
        }
    }

    fn instruction_name(&self, names: &Names<'a>, opcode: u16) -> Option<&'a str> {
        names.instruction_name(opcode).filter(|name| !self.declared.contains(name))
    }

    fn variable_name(&self, number: i32) -> Option<&'a str> {
        self.names[0].variable_name(number).filter(|name| !self.declared.contains(name))
    }
}

/// `#ins` lines for those of the opcodes in which thecl takes a float for an int.
pub(crate) fn corrected_signatures(game: &Game, opcodes: BTreeSet<u16>) -> String {
    let rows = opcodes.into_iter().filter_map(|opcode| game.instruction(opcode));
    let mistyped = rows.filter(|row| row.params.iter().any(|param| param.kind == ParamKind::FloatBits));
    mistyped.filter_map(|row| Some(directive(row.opcode, &letters(&row.params[..row.required])?))).collect()
}

pub(crate) fn directive(opcode: u16, letters: &str) -> String {
    format!("#ins \"{opcode} {letters}\"\n")
}

fn without_quotes(text: &str) -> String {
    text.replace("\\\"", "'")
}

/// `None` where thecl has no letters for it.
fn letters(params: &[Param]) -> Option<String> {
    let letter = |kind| match kind {
        ParamKind::Int | ParamKind::IntOut => Some("S"),
        ParamKind::Float | ParamKind::FloatOut | ParamKind::FloatBits => Some("f"),
        ParamKind::Short => Some("s"),
        ParamKind::SubNumber => Some("N"),
        ParamKind::ShortSub => Some("n"),
        ParamKind::Text | ParamKind::Sub => Some("m"),
        ParamKind::MaskedText => Some("x"),
        ParamKind::Offset => Some("o"),
        ParamKind::Time => Some("t"),
        ParamKind::CallArguments => Some("*D"),
        _ => None,
    };
    if params.is_empty() { Some("_".into()) } else { params.iter().map(|param| letter(param.kind)).collect() }
}
