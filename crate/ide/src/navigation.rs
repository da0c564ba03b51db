//! Definitions, references and the outline.

use eclplay_games::register::{Op as Old, op::Enemy};
use eclplay_games::{Op, op::Stage};
use eclplay_help::Subject;
use eclplay_lang::lexer::Kind;
use eclplay_lang::survey::{Meaning, SubOutline};

use crate::View;
use crate::answer::Spot;
use crate::symbol::{Declaration, Symbol};

impl<'a> View<'a> {
    /// Where the name at `offset` is declared, in a source or a map. A file's name leads to that file.
    pub fn definitions(&self, offset: u32) -> Vec<Spot> {
        let Some(token) = self.source.word_at(self.byte(offset)) else { return Vec::new() };
        match self.symbol(token) {
            Some(Symbol::Declared(all)) => {
                all.iter().map(|it| it.source.spot(it.source.name_bytes(it.token), "")).collect()
            }
            Some(Symbol::Game(subject)) => self.in_map(subject, self.source.name(token)).into_iter().collect(),
            _ => self.file_named(token).into_iter().collect(),
        }
    }

    fn in_map(&self, subject: Subject, name: &str) -> Option<Spot> {
        let number = subject.number().to_string();
        let maps = self.workspace.project.files().iter().rev().filter(|file| file.map().is_some());
        maps.map(|file| &self.workspace.sources[file.name()]).find_map(|map| {
            let mut lines = (1..=map.lines.count()).map(|line| map.lines.bytes(line));
            let line = lines.rfind(|it| map.text()[it.clone()].split_whitespace().take(2).eq([&*number, name]))?;
            Some(map.spot(line, ""))
        })
    }

    fn file_named(&self, token: usize) -> Option<Spot> {
        let (source, project) = (self.source, &self.workspace.project);
        let name = Some(source.name(token)).filter(|_| source.kind(token) == Kind::Text)?;
        let listed = || {
            let roots = self.workspace.scripts.iter().filter(|other| self.script.lists(other));
            roots.map(|script| &script.sources[0].file).find(|file| file.compiles_to(name))
        };
        let included =
            project.resolve(name, source.file.name()).filter(|_| source.kind_before(token) == Kind::Directive);
        Some(self.workspace.sources[included.or_else(listed)?.name()].spot(0..0, ""))
    }

    /// Every mention in every file of what is named at `offset`, under whichever of its names.
    pub fn references(&self, offset: u32) -> Vec<Spot> {
        let Some(symbol) = self.source.word_at(self.byte(offset)).and_then(|token| self.symbol(token)) else {
            return Vec::new();
        };
        let spot = |mention: Declaration| {
            let is_declaration = matches!(&symbol, Symbol::Declared(all) if all.contains(&mention));
            mention
                .source
                .spot(mention.source.name_bytes(mention.token), if is_declaration { "definition" } else { "" })
        };
        self.mentions(&symbol).into_iter().map(spot).collect()
    }

    /// By file, and then in the order of the text.
    pub(crate) fn mentions(&self, symbol: &Symbol<'a>) -> Vec<Declaration<'a>> {
        // Only the game's own things have several names.
        let name = if let Symbol::Declared(all) = symbol { Some(all[0].source.name(all[0].token)) } else { None };
        let mut found = Vec::new();
        for view in self.workspace.views() {
            let source = view.source;
            let candidates =
                (0..source.tokens.len()).filter(|&token| name.is_none_or(|name| source.name(token) == name));
            let same = candidates.filter(|&token| view.symbol(token).is_some_and(|other| other.overlaps(symbol)));
            found.extend(same.map(|token| Declaration { source, token }));
        }
        found.sort_by_key(|it| (it.source.file.name(), it.token));
        found.dedup();
        found
    }

    /// The file's subs, timelines and globals in order. A sub's note is the name of its spell card.
    pub fn outline(&self) -> Vec<Spot> {
        let (source, survey) = (self.source, &self.script.survey);
        let subs = survey.subs.iter().filter(|sub| sub.header.file == self.file && sub.has_body).map(|sub| Spot {
            text: source.excerpt(sub.header.range()),
            ..source.spot(sub.name.range(), &self.spell_in(sub).unwrap_or_default())
        });
        let globals = survey.globals.iter().filter(|it| it.name.file == self.file).map(|global| Spot {
            text: format!("global {}", source.excerpt(global.name.start..global.value.end)),
            ..source.spot(global.name.range(), "")
        });
        let mut items: Vec<_> = subs.chain(globals).collect();
        items.sort_by_key(|item| item.extent.from);
        items.dedup();
        items
    }

    fn spell_in(&self, sub: &SubOutline) -> Option<String> {
        let source = self.source;
        let [first, last] = [sub.header.end, sub.end.start].map(|byte| source.token_from(byte));
        let calls = source.calls[source.calls.partition_point(|call| call.callee < first)..].iter();
        let card = calls.take_while(|call| call.callee < last && !sub.is_timeline).find(|call| {
            let Some(Meaning::Instruction(opcode)) = self.meaning(call.callee) else { return false };
            let op = self.game.instruction(opcode).map(|row| row.op);
            matches!(op, Some(Op::Stage(Stage::StartSpell(_)) | Op::Register(Old::Enemy(Enemy::StartSpell))))
        })?;
        let name = (card.callee..card.separators[card.count()]).find(|&token| source.kind(token) == Kind::Text)?;
        Some(source.name(name).replace("\\\"", "\""))
    }
}
