//! One file as part of one script, and the names that can be seen from a place in it.

use eclplay_games::Game;
use eclplay_lang::lexer::Kind;
use eclplay_lang::survey::{Meaning, SubOutline};
use eclplay_lang::{BUILT_IN, Local, Names, Span};

use crate::Workspace;
use crate::script::{Script, position};
use crate::source::{Source, declares};

pub struct View<'a> {
    pub(crate) workspace: &'a Workspace,
    pub(crate) game: &'static Game,
    pub(crate) script: &'a Script,
    pub(crate) source: &'a Source,
    /// The source's place in the script.
    pub(crate) file: usize,
    /// For subs, and then for timelines.
    names: [Names<'a>; 2],
}

impl<'a> View<'a> {
    pub(crate) fn new(workspace: &'a Workspace, script: &'a Script, file: usize) -> Self {
        let game = workspace.game();
        let names = Names::for_both_bodies(game, &script.survey.maps);
        Self { workspace, game, script, source: &script.sources[file], file, names }
    }

    pub(crate) fn byte(&self, offset: u32) -> usize {
        self.source.offsets.byte_of(offset)
    }

    pub(crate) fn span(&self, bytes: std::ops::Range<usize>) -> Span {
        Span { file: self.file, start: bytes.start, end: bytes.end }
    }

    pub(crate) fn is_stack(&self) -> bool {
        self.game.rules.register.is_none()
    }

    pub(crate) fn sub_at(&self, byte: usize) -> Option<&'a SubOutline> {
        Some(&self.script.survey.subs[self.script.sub_at((self.file, byte))?])
    }

    pub(crate) fn names_at(&self, byte: usize) -> &Names<'a> {
        &self.names[usize::from(!self.is_stack() && self.sub_at(byte).is_some_and(|sub| sub.is_timeline))]
    }

    pub(crate) fn locals_at(&self, byte: usize) -> impl DoubleEndedIterator<Item = &'a Local> {
        let (locals, source) = (&self.script.survey.locals, self.source);
        let place_of = |byte| locals.partition_point(|local| position(local.span) < (self.file, byte));
        let declared = self.sub_at(byte).map_or(&[][..], |sub| &locals[place_of(sub.header.start)..place_of(byte)]);
        declared.iter().filter(move |local| byte <= source.block_end(source.token_from(local.span.start)))
    }

    pub(crate) fn label_named(&self, name: &str, byte: usize) -> Option<Span> {
        self.script.labels[self.script.sub_at((self.file, byte))?].get(name).copied()
    }

    /// The compiler's answer. In a statement that it gave up on, what the name would mean once that is mended.
    pub(crate) fn meaning(&self, token: usize) -> Option<Meaning> {
        let (source, byte) = (self.source, self.source.bytes(token).start);
        if let Some(&meaning) = self.script.meanings.get(&(self.file, byte)) {
            return Some(meaning);
        }
        let name = source.name(token);
        match (source.kind_before(token), source.kind(token), source.kind(token + 1)) {
            (_, Kind::Opcode, _) => name.trim_start_matches("ins_").parse().ok().map(Meaning::Instruction),
            (_, Kind::Label, _) | (Kind::Goto, Kind::Name, _) => Some(Meaning::Label),
            (Kind::At, Kind::Name | Kind::Text, _) => Some(Meaning::Sub),
            (_, Kind::Text, _) => self.wants_sub(byte).then_some(Meaning::Sub),
            (before, Kind::Name, _) if declares(before) => None,
            // The field of a raw instruction.
            (Kind::Comma | Kind::OpenParen, Kind::Name, Kind::Assign) => None,
            (_, Kind::Name, Kind::OpenParen) => self.callee_named(name, byte),
            (_, Kind::Name, _) => self.value_named(name, byte),
            _ => None,
        }
    }

    pub(crate) fn callee_named(&self, name: &str, byte: usize) -> Option<Meaning> {
        match self.names_at(byte).opcode(name) {
            _ if self.is_stack() && self.script.sub_named(name).is_some() => Some(Meaning::Sub),
            _ if BUILT_IN.contains(&name) => None,
            opcode => Some(opcode.map_or(Meaning::Sub, Meaning::Instruction)),
        }
    }

    pub(crate) fn value_named(&self, name: &str, byte: usize) -> Option<Meaning> {
        let names = self.names_at(byte);
        (self.locals_at(byte).rfind(|local| local.name == name).map(|local| Meaning::Local(local.span)))
            .or_else(|| self.script.globals_by_name.get(name).copied().map(Meaning::Global))
            .or_else(|| names.variable(name).map(Meaning::Variable))
            .or_else(|| self.label_named(name, byte).map(|_| Meaning::Label))
            .or_else(|| self.script.sub_named(name).map(|_| Meaning::Sub))
            .or_else(|| names.constant(name).map(Meaning::Constant))
    }
}
