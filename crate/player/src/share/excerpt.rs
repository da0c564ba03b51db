//! What of a project goes into a link: never a file that the run does not use, and less still to fit a chat message.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::rc::Rc;

use eclplay_lang::{decompile, prune};

use super::likeness::{self, Likeness};
use super::reach::Reach;
use super::{Bundle, CHAT_LENGTH, TooLong, names};
use crate::unit::Unit;
use crate::{Build, Content, Entry, File, Kind, Linked, Project, Setup, paths};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: String,
    pub cut: Cut,
    /// The names of the files in it.
    pub files: Vec<String>,
}

/// From the most like the author's text to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    /// The files that the run uses, whole.
    Files,
    /// Those files, without the subs, constants and names that it does not use.
    Subs,
    /// The subs that it uses, decompiled into one file.
    Decompiled,
    /// The same subs, as a binary.
    Compiled,
    /// Nothing plays, and these are the files with errors.
    Broken,
}

/// In the order of trying, each with whether it keeps the project's maps.
const CUTS: [(Cut, bool); 5] =
    [(Cut::Files, true), (Cut::Subs, false), (Cut::Subs, true), (Cut::Decompiled, false), (Cut::Compiled, false)];

type Files = Vec<(String, Content)>;

impl Bundle {
    /// A link to the page at `base`. It has the first [`Cut`] that fits a chat message. If none does, it has the first
    /// of those that hold only what the run reaches.
    pub fn link(&self, base: &str) -> Result<Link, TooLong> {
        let (project, build) = self.build();
        let Some(linked) = self.linked(&build) else {
            let broken = build.newest_units().filter(|unit| unit.script.is_none() || !build.has_errors());
            return self.with_files(inputs_of(broken), None).into_link(base, Cut::Broken);
        };

        let reach = Reach::new(project.game(), &linked, &self.setup.settings());
        let narrowest = LazyCell::new(|| self.narrower_reach(&linked));
        let mut longer: Option<Link> = None;
        for (cut, keeps_maps) in CUTS {
            let reach = if cut == Cut::Files { &reach } else { narrowest.as_ref().unwrap_or(&reach) };
            let Some(excerpt) = self.excerpt(&linked, reach, cut, keeps_maps) else { continue };
            let Ok(link) = excerpt.clone().into_link(base, cut) else { continue };
            let fits_chat = link.address.len() <= CHAT_LENGTH;
            let is_better = fits_chat || longer.as_ref().is_none_or(|other| other.cut == Cut::Files);
            if is_better && excerpt.likeness(&linked, reach).is_some_and(|it| it != Likeness::Different) {
                if fits_chat {
                    return Ok(link);
                }
                longer = Some(link);
            }
        }
        // No excerpt is known to play alike, but all the scripts that are linked together are bound to.
        let whole = || {
            let own = linked.units().iter().enumerate().filter(|&(file, _)| !linked.is_stand_in(file));
            let used = inputs_of(own.map(|(_, unit)| &**unit));
            let mut files = self.files.clone();
            files.retain(|(name, _)| used.iter().any(|(other, _)| other == name));
            self.with_files(files, Some(linked.entry())).into_link(base, Cut::Files)
        };
        longer.map_or_else(whole, Ok)
    }

    pub fn build(&self) -> (Project, Build) {
        let mut project = Project::new(self.setup.game(), []);
        project.update(self.setup.game(), self.files.iter().cloned());
        let build = project.build();
        (project, build)
    }

    fn linked(&self, build: &Build) -> Option<Linked> {
        let chosen = self.setup.entry.as_ref().and_then(|id| build.entry(id));
        // A sub that is merely gone gives way to the default, as it does on the page.
        let default = build.entries().first().filter(|_| self.setup.entry.is_none() || !build.has_errors());
        Some(build.link(chosen.or(default)?))
    }

    /// Leaves out what goes before the entry in a real fight, as far as that makes no difference to it.
    fn narrower_reach<'a>(&self, linked: &'a Linked) -> Option<Reach<'a>> {
        let first = linked.first_sub(&self.setup.settings());
        let nearer = linked.nearer_beginnings().take_while(|&sub| sub != first);
        nearer.map(|sub| Reach::from(self.setup.game(), linked, sub)).find(|reach| {
            let excerpt = self.excerpt(linked, reach, Cut::Compiled, false);
            excerpt.and_then(|excerpt| excerpt.likeness(linked, reach)) == Some(Likeness::Alike)
        })
    }

    fn excerpt(&self, linked: &Linked, reach: &Reach, cut: Cut, keeps_maps: bool) -> Option<Self> {
        let entry = linked.entry();
        let stem = paths::stem(&entry.file);
        let (name, content) = match cut {
            Cut::Files | Cut::Broken => return Some(self.with_files(inputs_of(reach.units()), Some(entry))),
            Cut::Subs => return Some(self.with_files(pruned(reach, keeps_maps)?, Some(entry))),
            Cut::Decompiled => {
                (format!("{stem}.tecl"), Content::Text(decompile(self.setup.game(), &reach.script()?, &[]).text))
            }
            Cut::Compiled => (format!("{stem}.ecl"), Content::Bytes(reach.script()?.write())),
        };
        // A register game's binary has lost the names of its subs.
        let sub = linked.nearer_beginnings().next()?;
        let setup = Setup { entry: Some(linked.program().subs()[sub.0 as usize].name.clone()), ..self.setup.clone() };
        Some(Self { files: vec![(name, content)], setup, ..self.clone() })
    }

    /// How this excerpt plays beside `original`, if it has all the code of `reach`, unchanged.
    fn likeness(&self, original: &Linked, reach: &Reach) -> Option<Likeness> {
        let (_, build) = self.build();
        let linked = build.link(build.entry(self.setup.entry.as_ref()?).filter(|_| !build.has_errors())?);
        let first = linked.program().find(reach.first_name())?;
        let is_whole = Reach::from(self.setup.game(), &linked, first).script() == reach.script();
        is_whole.then(|| likeness::compare(self, original, &linked))
    }

    fn with_files(&self, files: Files, entry: Option<&Entry>) -> Self {
        let names = names::shortest(&files.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>());
        let place = entry.and_then(|entry| files.iter().position(|(name, _)| *name == entry.file));
        let entry = entry.zip(place).map(|(entry, place)| names::entry_id(entry, &names[place]));
        let files = names.into_iter().zip(files).map(|(name, (_, content))| (name, content)).collect();
        Self { files, setup: Setup { entry, ..self.setup.clone() }, ..self.clone() }
    }

    fn into_link(self, base: &str, cut: Cut) -> Result<Link, TooLong> {
        Ok(Link { address: self.to_address(base)?, cut, files: self.files.into_iter().map(|(name, _)| name).collect() })
    }
}

fn pruned(reach: &Reach, keeps_maps: bool) -> Option<Files> {
    let used = used_files(reach.units());
    let texts = used.iter().map(|file| file.text()).collect::<Option<Vec<_>>>()?;
    let kept = used.iter().zip(prune(&texts, reach.names(), keeps_maps));
    Some(kept.filter_map(|(file, text)| Some((file.name().into(), Content::Text(text?)))).collect())
}

/// The scripts in order, then whatever they were compiled with.
fn used_files<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<&'a Rc<File>> {
    let units: Vec<_> = units.into_iter().collect();
    let sources = units.iter().filter(|unit| !matches!(unit.file.kind(), Kind::Binary(_)));
    let mut seen = HashSet::new();
    let files = units.iter().map(|unit| &unit.file).chain(sources.flat_map(|unit| unit.dependencies()));
    files.filter(|file| seen.insert(file.name())).collect()
}

fn inputs_of<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Files {
    let content = |file: &File| file.text().map_or_else(|| file.content().clone(), |text| Content::Text(text.into()));
    used_files(units).into_iter().map(|file| (file.name().into(), content(file))).collect()
}
