//! One script of a project, compiled or read, with the way back from its instructions to its text.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use eclplay_format::Script;
use eclplay_games::Game;
use eclplay_lang::{self as lang, Compilation, Eclmap, SourceFile, Span};
use eclplay_sim::Severity;

use crate::outline::{self, Outline};
use crate::source_map::SourceMap;
use crate::{File, Kind, Place, Problem, Project, wrong_game};

pub(crate) struct Unit {
    pub file: Rc<File>,
    /// Absent when the source has errors.
    pub script: Option<Rc<Script>>,
    pub outlines: Vec<Outline>,
    pub problems: Vec<Problem>,
    /// Of the source, or of a binary's listing.
    source_map: Option<SourceMap>,
    maps: Vec<Rc<File>>,
    lookups: Vec<Lookup>,
    layout: OnceCell<Layout>,
}

/// For each sub, its name as far as a message shows it, and where its instructions start.
type Layout = Vec<(String, Vec<usize>)>;

/// A file that the compiler asked for, and what it was given.
struct Lookup {
    name: String,
    from: String,
    found: Option<Rc<File>>,
}

impl Unit {
    pub fn new(project: &Project, file: &Rc<File>, maps: &[Rc<File>], lists_binaries: bool) -> Self {
        let eclmaps = eclmaps_of(maps);
        let lookups = RefCell::new(Vec::new());
        let compile = |text: &str| {
            let open = |name: &str, from: Option<&str>| {
                let Some(from) = from else { return Ok(SourceFile { path: name.into(), text: text.into() }) };
                let found = project.resolve(name, from);
                lookups.borrow_mut().push(Lookup { name: name.into(), from: from.into(), found: found.cloned() });
                let found = found.ok_or("it is not among the project's files")?;
                Ok(SourceFile { path: found.name().into(), text: found.text().unwrap_or_default().into() })
            };
            SourceMap::new(lang::compile(project.game(), file.name(), &open, &eclmaps))
        };

        let (script, problems, source_map) = match file.kind() {
            Kind::Binary(script) if !script.suits(project.game()) => {
                let reason = wrong_game(script, project.game()).unwrap_or_default();
                (None, vec![Problem::new(Severity::Error, Place::File(file.name().into()), reason)], None)
            }
            // The listing is compiled only to learn its lines: what plays is the binary itself.
            Kind::Binary(script) if lists_binaries => {
                let (warnings, listing) = lang::decompile_for_editor(project.game(), file.name(), script, &eclmaps);
                let warn = |message| Problem::new(Severity::Warning, Place::File(file.name().into()), message);
                (
                    Some(script.clone()),
                    warnings.into_iter().chain(file.round_trip_warning()).map(warn).collect(),
                    Some(SourceMap::new(listing)),
                )
            }
            Kind::Binary(script) => (Some(script.clone()), Vec::new(), None),
            Kind::Source(text) | Kind::Map(text, _) => {
                let mut source_map = compile(text);
                let warnings = lang::lint(project.game(), &source_map.compilation);
                source_map.compilation.diagnostics.extend(warnings);
                (source_map.compilation.script.take().map(Rc::new), source_map.problems(), Some(source_map))
            }
        };
        let (file, lookups, layout) = (file.clone(), lookups.into_inner(), OnceCell::new());
        let unit =
            Self { file, script, outlines: Vec::new(), problems, source_map, maps: maps.into(), lookups, layout };
        Self { outlines: unit.outline(project.game()), ..unit }
    }

    /// Whether compiling `file` now would read just what this was made from.
    pub fn is_up_to_date(&self, project: &Project, file: &Rc<File>, maps: &[Rc<File>]) -> bool {
        let finds_the_same = |lookup: &Lookup| {
            project.resolve(&lookup.name, &lookup.from).map(Rc::as_ptr) == lookup.found.as_ref().map(Rc::as_ptr)
        };
        Rc::ptr_eq(&self.file, file)
            && self.maps.iter().map(Rc::as_ptr).eq(maps.iter().map(Rc::as_ptr))
            && self.lookups.iter().all(finds_the_same)
    }

    /// The includes and maps that it was compiled with.
    pub fn dependencies(&self) -> impl Iterator<Item = &Rc<File>> {
        self.lookups.iter().filter_map(|lookup| lookup.found.as_ref()).chain(&self.maps)
    }

    /// Of the source, or of a binary's listing.
    pub fn compilation(&self) -> Option<&Compilation> {
        Some(&self.source_map.as_ref()?.compilation)
    }

    /// The maps that it was given, besides those that it loads.
    pub fn eclmaps(&self) -> Vec<Eclmap> {
        eclmaps_of(&self.maps)
    }

    /// The file and line on which a span of [`Self::compilation`] starts.
    pub fn line_of(&self, span: Span) -> Option<(&str, usize)> {
        let source_map = self.source_map.as_ref()?;
        Some((&source_map.compilation.files[span.file].path, source_map.line(span)))
    }

    pub fn listing(&self) -> Option<&str> {
        Some(&self.source_map.as_ref()?.compilation.files[0].text)
    }

    /// Indices into `outlines`. A source's come in the order of its text; a binary's by name, with 9 before 10.
    pub fn reading_order(&self) -> Vec<usize> {
        let mut subs: Vec<_> = (0..self.outlines.len()).collect();
        if self.file.text().is_some() {
            subs.sort_by_key(|&index| self.sub_info(index).map(|(_, info)| (info.span.file, info.span.start)));
        } else {
            subs.sort_by(|&a, &b| alphanumeric_sort::compare_str(&self.outlines[a].name, &self.outlines[b].name));
        }
        subs
    }

    pub fn ecli(&self) -> &[String] {
        self.script.as_ref().map_or(&[], |script| script.ecli())
    }

    fn outline(&self, game: &Game) -> Vec<Outline> {
        let Some(script) = &self.script else { return Vec::new() };
        // A register game's binary numbers its subs, and only the source knows what they were called.
        let name = |(index, stored)| self.sub_info(index).map_or(stored, |(_, info)| info.name.clone());
        let names: Vec<_> = script.sub_names().into_iter().enumerate().map(name).collect();
        outline::of(game, script, &names)
    }

    pub fn place_of_sub(&self, sub: usize) -> Place {
        self.sub_info(sub)
            .map_or_else(|| self.place_in_binary(sub, 0), |(source_map, info)| source_map.place(info.span))
    }

    pub fn place_of(&self, sub: usize, instruction: usize) -> Place {
        let Some((source_map, info)) = self.sub_info(sub) else { return self.place_in_binary(sub, instruction) };
        // The end of a sub is one past its last instruction.
        let origin = info.origins.get(instruction).or(info.origins.last());
        source_map.place(origin.map_or(info.span, |origin| origin.span))
    }

    pub fn written_name(&self, sub: usize) -> Option<&str> {
        Some(&self.sub_info(sub)?.1.name)
    }

    fn sub_info(&self, sub: usize) -> Option<(&SourceMap, &lang::SubInfo)> {
        let source_map = self.source_map.as_ref()?;
        Some((source_map, source_map.compilation.subs.get(sub)?))
    }

    fn place_in_binary(&self, sub: usize, instruction: usize) -> Place {
        let file = self.file.name().into();
        let layout = self.layout.get_or_init(|| self.script.as_deref().map(layout_of).unwrap_or_default());
        let Some((name, offsets)) = layout.get(sub) else { return Place::File(file) };
        Place::Binary { file, sub: name.clone(), offset: offsets[instruction.min(offsets.len() - 1)] }
    }
}

fn layout_of(script: &Script) -> Layout {
    let shown = |name: String| name.chars().take(lang::limits::NAME_BYTES).collect();
    let subs = script.sub_names().into_iter().enumerate();
    subs.map_while(|(sub, name)| Some((shown(name), script.offsets(sub)?))).collect()
}

fn eclmaps_of(files: &[Rc<File>]) -> Vec<Eclmap> {
    files.iter().filter_map(|file| file.map().cloned()).collect()
}
