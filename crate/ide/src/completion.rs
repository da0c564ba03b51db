//! What can be written at the cursor. The editor narrows the list down as the word grows.

use eclplay_games::{Group, ParamKind};
use eclplay_lang::lexer::Kind;
use eclplay_lang::survey::Meaning;
use eclplay_lang::{is_free_name, type_keyword};
use rustc_hash::FxHashSet;

use crate::View;
use crate::answer::{Completion, CompletionKind, Completions};
use crate::arguments::{Slot, sub_slots};

use crate::keywords::{Place, keywords};
use crate::snippets::PATTERNS;
use crate::source::declares;

fn option(label: impl Into<String>, kind: CompletionKind, detail: impl Into<String>, boost: i8) -> Completion {
    Completion { label: label.into(), kind, detail: detail.into(), snippet: None, boost, picture: None }
}

/// The word being written, and what it is followed by.
struct Cursor {
    start: usize,
    /// Without this, a call is inserted as its name alone.
    needs_brackets: bool,
    ends_line: bool,
}

impl View<'_> {
    pub fn completions(&self, offset: u32) -> Option<Completions> {
        let (source, byte) = (self.source, self.byte(offset));
        let word = source.word_at(byte).filter(|&token| source.bytes(token).start < byte);
        let (start, mut options) = match word.map(|token| (token, source.kind(token))) {
            _ if source.is_in_comment(byte) => return None,
            Some((token, Kind::Text)) => (source.name_bytes(token).start, self.in_quotes(token, byte)?),
            Some((token, _))
                if source.spelling(token).starts_with(|it: char| it.is_ascii_digit() || "+.!".contains(it)) =>
            {
                return None;
            }
            _ => {
                let bytes = word.map_or(byte..byte, |token| source.bytes(token));
                let rest = source.text()[bytes.end..source.lines.bytes(source.lines.line_at(byte)).end].trim_start();
                let ends_line = rest.is_empty() || rest.starts_with("//") || rest.starts_with('}');
                let cursor = Cursor { start: bytes.start, needs_brackets: !rest.starts_with('('), ends_line };
                (bytes.start, self.in_code(&cursor)?)
            }
        };
        // Each list is in the order in which names hide one another.
        let mut seen = FxHashSet::default();
        options.retain(|option| seen.insert((option.label.clone(), option.kind == CompletionKind::Snippet)));
        (start <= byte).then(|| Completions { from: source.offsets.of(start), options })
    }

    fn in_quotes(&self, token: usize, byte: usize) -> Option<Vec<Completion>> {
        let source = self.source;
        if byte > source.name_bytes(token).end {
            return None;
        }
        if source.kind_before(token) == Kind::Directive {
            let wants_map = match source.spelling(token - 1) {
                "#eclmap" => true,
                "#include" => false,
                _ => return None,
            };
            let files = self.workspace.project.files().iter();
            let others = files.filter(|file| file.map().is_some() == wants_map && file.name() != source.file.name());
            let name = |name| option(eclplay_player::paths::file_name(name), CompletionKind::Label, "", 0);
            return Some(others.map(|file| name(file.name())).collect());
        }
        self.wants_sub(byte).then(|| self.subs(None, 0))
    }

    fn in_code(&self, cursor: &Cursor) -> Option<Vec<Completion>> {
        use Kind::*;
        let (source, byte) = (self.source, cursor.start);
        let next = source.tokens[..source.tokens.len() - 1].partition_point(|token| token.range().start < byte);
        let before = source.kind_before(next);
        let starts_line =
            before == End || source.lines.line_at(source.bytes(next - 1).start) < source.lines.line_at(byte);
        let Some(sub) = self.sub_at(byte).filter(|sub| sub.header.start < byte) else {
            return match before {
                _ if declares(before) => None,
                _ if starts_line || matches!(before, Semicolon | CloseBrace) => {
                    Some(self.keywords(Place::File, cursor))
                }
                _ => Some(self.values(None, cursor)),
            };
        };
        let argument = self.arguments_at(byte);
        Some(match before {
            _ if declares(before) || byte < sub.header.end => return None,
            At => self.subs(Some(cursor), 0),
            Goto => self.labels(byte),
            CloseParen if !starts_line && argument.is_none() && self.ends_call(next - 1) => {
                vec![option("async", CompletionKind::Keyword, "", 0)]
            }
            Semicolon | OpenBrace | CloseBrace | DifficultyLabel | Else => self.statements(cursor),
            Colon if starts_line || self.ends_label(next - 1) => self.statements(cursor),
            CloseParen if argument.is_none() => self.statements(cursor),
            // The line above lacks its semicolon.
            Name | Int | Float | Text if starts_line => self.statements(cursor),
            _ => match argument.as_ref().map(|(arguments, index)| (arguments.slot(*index), arguments.group(*index))) {
                Some((Some(slot), _)) if slot.kind == ParamKind::Offset => self.labels(byte),
                Some((Some(slot), _)) if slot.kind.names_sub() => self.subs_as_arguments(),
                slot => self.values(slot.and_then(|(_, group)| group), cursor),
            },
        })
    }

    fn ends_call(&self, token: usize) -> bool {
        self.source
            .argument_at(self.source.bytes(token).start)
            .is_some_and(|(call, _)| call.separators.contains(&token))
    }

    fn ends_label(&self, colon: usize) -> bool {
        let before = |back| self.source.kind(colon.wrapping_sub(back));
        (1..=2).any(|back| {
            matches!(before(back), Kind::Label | Kind::TimeLabel | Kind::DifficultyLabel | Kind::Case | Kind::Default)
        })
    }

    fn statements(&self, cursor: &Cursor) -> Vec<Completion> {
        let (byte, names) = (cursor.start, self.names_at(cursor.start));
        let mut options = Vec::new();
        if !names.in_timeline {
            options.extend(self.keywords(Place::Statement, cursor));
            options.extend(self.variables(byte).into_iter().map(|it| Completion { boost: it.boost - 25, ..it }));
            options.extend(PATTERNS.iter().filter(|_| cursor.ends_line).filter_map(|pattern| {
                let snippet = Some(self.pattern_snippet(pattern, byte)?);
                Some(Completion { snippet, ..option(pattern.label, CompletionKind::Snippet, pattern.meaning, 5) })
            }));
        }
        if self.is_stack() {
            let own = self.subs(Some(cursor), 10).into_iter().filter(|it| self.script.sub_named(&it.label).is_some());
            options.extend(own);
        }
        for (name, opcode) in names.all_instructions().filter_map(|name| Some((name, names.opcode(name)?))) {
            let is_usual = names.instruction_name(opcode) == Some(name);
            let slots = self.instruction_slots(opcode, byte, None);
            let call =
                self.call(name, CompletionKind::Instruction, &slots, Some(cursor), if is_usual { 0 } else { -60 });
            options.extend(is_free_name(name).then_some(call));
        }
        options
    }

    fn call(&self, name: &str, kind: CompletionKind, slots: &[Slot], cursor: Option<&Cursor>, boost: i8) -> Completion {
        let detail = format!("({})", slots.iter().map(Slot::label).collect::<Vec<_>>().join(", "));
        let snippet = cursor.filter(|it| it.needs_brackets).map(|cursor| {
            format!("{name}{}{}${{}}", self.argument_fields(slots), if cursor.ends_line { ";" } else { "" })
        });
        Completion { snippet, ..option(name, kind, detail, boost) }
    }

    /// As calls if there is a cursor. This script's come first.
    fn subs(&self, cursor: Option<&Cursor>, boost: i8) -> Vec<Completion> {
        let others = self.workspace.scripts.iter().map(|script| &**script).filter(|_| self.is_stack());
        let mut options = Vec::new();
        for (script, boost) in [(self.script, boost)].into_iter().chain(others.map(|script| (script, boost - 20))) {
            for sub in script.survey.subs.iter().filter(|sub| !sub.is_timeline) {
                let name = script.name(sub.name);
                let call = self.call(name, CompletionKind::Sub, &sub_slots(script, sub), cursor, boost);
                options.extend((cursor.is_none() || is_free_name(name)).then_some(call));
            }
        }
        options
    }

    fn subs_as_arguments(&self) -> Vec<Completion> {
        let quoted = |sub: Completion| {
            let needs_quotes = self.is_stack() && !sub.label.contains(['{', '}']);
            Completion { snippet: needs_quotes.then(|| format!("\"{}\"", sub.label)), ..sub }
        };
        self.subs(None, 0).into_iter().map(quoted).collect()
    }

    fn labels(&self, byte: usize) -> Vec<Completion> {
        let labels = self.script.sub_at((self.file, byte)).into_iter().flat_map(|sub| self.script.labels[sub].keys());
        labels.map(|name| option(name, CompletionKind::Label, "", 0)).collect()
    }

    fn keywords(&self, place: Place, cursor: &Cursor) -> Vec<Completion> {
        let has_room = if place == Place::Value { cursor.needs_brackets } else { cursor.ends_line };
        let offer = |keyword: &crate::keywords::Keyword| Completion {
            snippet: (has_room && !keyword.snippet.is_empty()).then(|| keyword.snippet.into()),
            ..option(keyword.word, CompletionKind::Keyword, "", 2)
        };
        keywords(self.is_stack()).filter(|keyword| keyword.place == place).map(offer).collect()
    }

    fn variables(&self, byte: usize) -> Vec<Completion> {
        let (names, script) = (self.names_at(byte), self.script);
        let locals =
            self.locals_at(byte).rev().map(|it| option(&it.name, CompletionKind::Variable, type_keyword(it.ty), 40));
        let globals =
            script.survey.globals.iter().rev().filter(|it| it.name.file != self.file || it.value.end < byte).map(
                |it| {
                    let value = script.sources[it.value.file].excerpt(it.value.range());
                    option(script.text(it.name), CompletionKind::Variable, format!("= {value}"), 30)
                },
            );
        let own = names.all_variables().filter_map(|name| {
            Some(option(name, CompletionKind::Variable, type_keyword(names.variable_type(names.variable(name)?)), 0))
        });
        locals.chain(globals).chain(own).collect()
    }

    fn values(&self, wanted: Option<Group>, cursor: &Cursor) -> Vec<Completion> {
        let mut options = self.variables(cursor.start);
        options.extend(self.keywords(Place::Value, cursor));
        for constant in self.game.constants() {
            let is_hidden = self.value_named(&constant.name, cursor.start) != Some(Meaning::Constant(constant));
            // Where one kind is wanted, the others would be mistakes.
            if !is_hidden && wanted.is_none_or(|group| group == constant.group) {
                let boost = if wanted.is_some() { 90 } else { -30 };
                let named = option(&constant.name, CompletionKind::Constant, format!("= {}", constant.value), boost);
                options.push(Completion { picture: self.constant_picture(constant), ..named });
            }
        }
        let gives_value = |name: &str| {
            let header = self.script.sub_named(name).map_or("", |sub| self.script.text(sub.header));
            header.split_whitespace().take(2).any(|word| matches!(word, "int" | "float"))
        };
        let inside = Cursor { ends_line: false, ..*cursor };
        options.extend(self.subs(Some(&inside), 20).into_iter().filter(|sub| gives_value(&sub.label)));
        options
    }
}
