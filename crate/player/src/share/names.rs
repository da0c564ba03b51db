//! File names that say nothing of the machine that they came from.

use super::Bundle;
use crate::{Entry, paths};

/// Each name with only as many of its folders as tell it from the others. [`paths::resolve`] finds files by their ends.
pub fn shortest(names: &[&str]) -> Vec<String> {
    let ending = |name: &str, length: usize| {
        let parts = paths::parts_as_written(name);
        parts[parts.len().saturating_sub(length)..].join("/")
    };
    let shorten = |(index, name): (usize, &&str)| {
        let is_unique = |short: &String| {
            let length = short.split('/').count();
            let is_alike = |other: &str| ending(other, length).eq_ignore_ascii_case(short);
            names.iter().enumerate().all(|(other, name)| other == index || !is_alike(name))
        };
        let depth = paths::parts_as_written(name).len();
        let unique = (1..=depth).map(|length| ending(name, length)).find(is_unique);
        unique.unwrap_or_else(|| format!("{index}/{}", paths::file_name(name)))
    };
    names.iter().enumerate().map(shorten).collect()
}

/// What an entry goes by once its file is called `file`.
pub fn entry_id(entry: &Entry, file: &str) -> String {
    if entry.id == entry.sub { entry.id.clone() } else { format!("{file}:{}", entry.sub) }
}

/// Keeps the folders within a project. Files from unrelated places on a disk have no such folders.
pub fn without_outer_folders(bundle: &Bundle) -> Bundle {
    let names: Vec<_> = bundle.files.iter().map(|(name, _)| name.as_str()).collect();
    let is_on_disk = |name: &&str| name.starts_with(['/', '\\']) || name.starts_with("..") || name.contains(":\\");
    if !names.iter().any(is_on_disk) {
        return bundle.clone();
    }
    let mut bundle = bundle.clone();
    for ((name, _), short) in bundle.files.iter_mut().zip(shortest(&names)) {
        if let Some(sub) = bundle.setup.entry.as_ref().and_then(|id| id.strip_prefix(&format!("{name}:"))) {
            bundle.setup.entry = Some(format!("{short}:{sub}"));
        }
        *name = short;
    }
    bundle
}
