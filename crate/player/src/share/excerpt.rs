//! What of a project goes into a link: never a file that the run does not use, and less still to fit a chat message.

use std::collections::HashSet;
use std::rc::Rc;

use eclplay_format::Script;
use eclplay_lang::{decompile, prune};

use super::reach::Reach;
use super::{Bundle, CHAT_LENGTH, TooLong, names};
use crate::unit::Unit;
use crate::{Build, Content, File, Kind, Linked, Project, Setup, paths};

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

type Files = Vec<(String, Content)>;

impl Bundle {
    /// A link to the page at `base`. It has the first [`Cut`] that fits a chat message, or else the first that fits.
    pub fn link(&self, base: &str) -> Result<Link, TooLong> {
        let (project, build) = self.build();
        let finish = |cut, bundle: Bundle| {
            let address = bundle.to_address(base).ok()?;
            Some(Link { address, cut, files: bundle.files.into_iter().map(|(name, _)| name).collect() })
        };
        let Some(linked) = self.linked(&build) else {
            let broken = build.newest_units().filter(|unit| unit.script.is_none() || !build.has_errors());
            return finish(Cut::Broken, self.with_files(inputs_of(broken), None)).ok_or(TooLong);
        };

        let reach = Reach::new(project.game(), &linked, &self.setup.settings());
        let script = reach.script();
        let mut longer = None;
        for (cut, files) in cuts(&project, &linked, &reach, script.as_ref()) {
            let excerpt = self.with_files(files, Some(linked.entry().sub.clone()));
            match finish(cut, excerpt.clone()).filter(|_| excerpt.reached_script() == script) {
                Some(link) if link.address.len() <= CHAT_LENGTH => return Ok(link),
                link => longer = longer.or(link),
            }
        }
        longer.ok_or(TooLong)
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

    fn reached_script(&self) -> Option<Script> {
        let (project, build) = self.build();
        let linked = self.linked(&build).filter(|_| !build.has_errors())?;
        Reach::new(project.game(), &linked, &self.setup.settings()).script()
    }

    fn with_files(&self, files: Files, entry: Option<String>) -> Self {
        let names = names::shortest(&files.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>());
        let files = names.into_iter().zip(files).map(|(name, (_, content))| (name, content)).collect();
        Self { files, setup: Setup { entry, ..self.setup.clone() }, ..self.clone() }
    }
}

/// Each is made only when those before it have been turned down.
fn cuts<'a>(
    project: &'a Project,
    linked: &'a Linked,
    reach: &'a Reach,
    script: Option<&'a Script>,
) -> impl Iterator<Item = (Cut, Files)> + 'a {
    let stem = paths::stem(&linked.entry().file);
    let pruned = move |keeps_maps| {
        let used = used_files(reach.units());
        let texts: Option<Vec<_>> = used.iter().map(|file| file.text()).collect();
        let texts = prune(&texts?, reach.names(), keeps_maps).into_iter();
        Some(
            used.iter()
                .zip(texts)
                .filter_map(|(file, text)| Some((file.name().into(), Content::Text(text?))))
                .collect(),
        )
    };
    let order =
        [(Cut::Files, true), (Cut::Subs, false), (Cut::Subs, true), (Cut::Decompiled, false), (Cut::Compiled, false)];
    order.into_iter().filter_map(move |(cut, keeps_maps)| {
        let files = match cut {
            Cut::Files | Cut::Broken => inputs_of(reach.units()),
            Cut::Subs => pruned(keeps_maps)?,
            Cut::Decompiled => {
                vec![(format!("{stem}.tecl"), Content::Text(decompile(project.game(), script?, &[]).text))]
            }
            Cut::Compiled => vec![(format!("{stem}.ecl"), Content::Bytes(script?.write()))],
        };
        Some((cut, files))
    })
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
