//! Between a program's instructions and the lines of its text.

use std::collections::{BTreeMap, HashMap};

use eclplay_lang::{Local, Span};
use eclplay_sim::{Address, watch::Step};

use super::report::SourceLine;
use crate::Linked;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    file: usize,
    pub number: usize,
}

/// The line in an instruction's own sub, then the one in the inline sub that it was copied from.
type Sources = [Option<Line>; 2];

/// A thread comes to a line.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub step: usize,
    pub line: Line,
    pub is_inlined: bool,
}

#[derive(Default)]
pub(super) struct Lines {
    files: Vec<String>,
    by_address: Vec<Sources>,
    by_line: BTreeMap<Line, Vec<Address>>,
}

impl Lines {
    pub fn new(linked: &Linked) -> Self {
        let mut lines = Self::default();
        for (address, site) in linked.program().sites() {
            let unit = linked.unit(site);
            let origin = unit.compilation().and_then(|compilation| compilation.origin(site.sub, site.instruction));
            let spans = origin.map_or([None; 2], |origin| [Some(origin.span), origin.inlined_from]);
            let sources = spans.map(|span: Option<Span>| {
                let (file, number) = unit.line_of(span?)?;
                Some(Line { file: lines.index_of(file), number })
            });
            sources.iter().flatten().for_each(|&line| lines.by_line.entry(line).or_default().push(address));
            lines.by_address.push(sources);
        }
        lines
    }

    fn index_of(&mut self, file: &str) -> usize {
        self.files.iter().rposition(|known| known == file).unwrap_or_else(|| {
            self.files.push(file.into());
            self.files.len() - 1
        })
    }

    /// `None` for a line that compiles to nothing.
    pub fn find(&self, line: &SourceLine) -> Option<Line> {
        let file = self.files.iter().position(|file| *file == line.file)?;
        Some(Line { file, number: line.line }).filter(|line| self.by_line.contains_key(line))
    }

    pub fn named(&self, line: Line) -> SourceLine {
        SourceLine { file: self.files[line.file].clone(), line: line.number }
    }

    pub fn all(&self) -> impl Iterator<Item = (Line, &[Address])> {
        self.by_line.iter().map(|(&line, addresses)| (line, &addresses[..]))
    }

    /// In order.
    pub fn addresses(&self, line: Line) -> &[Address] {
        self.by_line.get(&line).map_or(&[], Vec::as_slice)
    }

    pub fn sources(&self, address: Address) -> Sources {
        self.by_address.get(address.index()).copied().unwrap_or_default()
    }

    /// Each time in a frame that a thread comes to a line: from another, from a wait, or around a loop.
    pub fn visits(&self, steps: &[Step]) -> Vec<Visit> {
        let mut visits = Vec::new();
        // For each call in progress, its last instruction and whether that began a visit.
        let mut threads: HashMap<u32, Vec<Option<(Address, bool)>>> = HashMap::new();
        let mut index = 0;
        for turn in steps.chunk_by(|a, b| a.thread == b.thread) {
            let calls = threads.entry(turn[0].thread).or_default();
            for step in turn {
                calls.resize(step.depth as usize + 1, None);
                let last = &mut calls[step.depth as usize];
                // The jump that closes a loop is on the loop's first line, and has already counted as a visit.
                let loops = last.is_some_and(|(address, visited)| step.address <= address && !visited);
                let before = last.filter(|_| !loops).map_or([None; 2], |(address, _)| self.sources(address));
                let count = visits.len();
                for (nth, line) in self.sources(step.address).into_iter().enumerate() {
                    let stays_in_call = nth == 0 && loops && self.sources(step.address)[1].is_some();
                    let line = line.filter(|_| line != before[nth] && !stays_in_call);
                    visits.extend(line.map(|line| Visit { step: index, line, is_inlined: nth == 1 }));
                }
                *last = Some((step.address, visits.len() > count));
                index += 1;
            }
        }
        visits
    }
}

/// The named locals that an instruction can see.
pub(super) fn locals_at(linked: &Linked, address: Address) -> Vec<&Local> {
    let site = linked.program().site(address);
    let sub = linked.unit(site).compilation().and_then(|compilation| compilation.subs.get(site.sub));
    let origin = sub.and_then(|sub| sub.origins.get(site.instruction).or(sub.origins.last()));
    sub.zip(origin).map_or(Vec::new(), |(sub, origin)| sub.locals_at(origin.span))
}
