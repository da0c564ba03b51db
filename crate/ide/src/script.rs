//! A source with all that it includes, as the compiler understood it, arranged for looking things up.

use std::rc::Rc;

use eclplay_format::stack::Word;
use eclplay_lang::lexer::Kind;
use eclplay_lang::survey::{Meaning, SubOutline, Survey, survey};
use eclplay_lang::{Eclmap, SourceFile, Span};
use eclplay_player::{File, Project};
use rustc_hash::FxHashMap;

use crate::source::Source;

/// A file's place in the survey, and a byte in that file.
pub(crate) type Position = (usize, usize);

pub(crate) struct Script {
    /// Its subs and locals are in the order of their positions. Its files, mentions and values have moved out.
    pub survey: Survey,
    /// One for each of the survey's files.
    pub sources: Vec<Rc<Source>>,
    pub meanings: FxHashMap<Position, Meaning>,
    /// With the byte at which each ends.
    values: FxHashMap<Position, (usize, Word)>,
    /// The one with a body, if there is one.
    pub subs_by_name: FxHashMap<String, usize>,
    /// The last of each name.
    pub globals_by_name: FxHashMap<String, usize>,
    pub insdefs: FxHashMap<String, Span>,
    /// For each sub, by name.
    pub labels: Vec<FxHashMap<String, Span>>,
}

pub(crate) fn position(span: Span) -> Position {
    (span.file, span.start)
}

impl Script {
    pub fn new(project: &Project, root: &File, maps: &[Eclmap], sources: &FxHashMap<String, Rc<Source>>) -> Self {
        let open = |name: &str, from: Option<&str>| {
            let file = from.map_or(Some(root), |from| project.resolve(name, from).map(|file| &**file));
            let source = file.and_then(|file| sources.get(file.name())).ok_or("it is not open")?;
            Ok(SourceFile { path: source.file.name().into(), text: source.text().into() })
        };
        let mut survey = survey(project.game(), root.name(), &open, maps);
        survey.subs.sort_by_key(|sub| position(sub.header));
        survey.locals.sort_by_key(|local| position(local.span));
        let mut script = Self {
            sources: survey.files.drain(..).map(|file| sources[&file.path].clone()).collect(),
            meanings: survey.mentions.drain(..).map(|(span, meaning)| (position(span), meaning)).collect(),
            values: survey.values.drain(..).map(|(span, word)| (position(span), (span.end, word))).collect(),
            subs_by_name: FxHashMap::default(),
            globals_by_name: FxHashMap::default(),
            insdefs: FxHashMap::default(),
            labels: vec![FxHashMap::default(); survey.subs.len()],
            survey,
        };
        script.index_names();
        script
    }

    fn index_names(&mut self) {
        for (index, sub) in self.survey.subs.iter().enumerate() {
            let known = self.subs_by_name.entry(self.name(sub.name).into()).or_insert(index);
            if !self.survey.subs[*known].has_body {
                *known = index;
            }
        }
        for (index, global) in self.survey.globals.iter().enumerate() {
            self.globals_by_name.insert(self.name(global.name).into(), index);
        }
        self.insdefs = self.survey.insdefs.iter().map(|&name| (self.text(name).into(), name)).collect();
        for (file, source) in self.sources.iter().enumerate() {
            for bytes in source.tokens.iter().filter(|token| token.kind == Kind::Label).map(|token| token.range()) {
                if let Some(sub) = self.sub_at((file, bytes.start)) {
                    let span = Span { file, start: bytes.start, end: bytes.end };
                    self.labels[sub].insert(source.text()[bytes].into(), span);
                }
            }
        }
    }

    pub fn text(&self, span: Span) -> &str {
        &self.sources[span.file].text()[span.range()]
    }

    /// Of the token that starts the span, without quotes.
    pub fn name(&self, span: Span) -> &str {
        let source = &self.sources[span.file];
        source.name(source.token_from(span.start))
    }

    pub fn sub_named(&self, name: &str) -> Option<&SubOutline> {
        Some(&self.survey.subs[*self.subs_by_name.get(name)?])
    }

    /// The sub whose header or body holds a position, closed or not.
    pub fn sub_at(&self, at: Position) -> Option<usize> {
        let index = self.survey.subs.partition_point(|sub| position(sub.header) <= at).checked_sub(1)?;
        let (sub, source) = (&self.survey.subs[index], &self.sources[at.0]);
        let end = if sub.has_body { source.block_end(source.token_from(sub.header.end)) } else { sub.header.end };
        (sub.header.file == at.0 && at.1 <= end).then_some(index)
    }

    /// The constant or plain variable that the compiler made of an argument or a global's value.
    pub fn value(&self, span: Span) -> Option<Word> {
        self.values.get(&position(span)).filter(|&&(end, _)| end == span.end).map(|&(_, word)| word)
    }

    /// Whether it has the other under `ecli`.
    pub fn lists(&self, other: &Script) -> bool {
        self.survey.ecli.iter().any(|listed| other.sources[0].file.compiles_to(listed))
    }
}
