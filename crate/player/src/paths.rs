//! File names as Windows reads them, since that is where mods are written: any letter case, either slash.

use eclplay_games::Game;
use unicode_normalization::char::decompose_canonical;

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A key to sort by. A folder lists its files in any order, and the order decides between subs of one name.
pub fn order(path: &str) -> (usize, String) {
    (path.matches('/').count(), path.to_lowercase())
}

/// The game whose id a name starts with, as `th16`, `th16.dat` and `th06_ST.DAT` do.
pub(crate) fn game_named(name: &str) -> Option<&'static Game> {
    Game::find(name.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?)
}

/// The game that the innermost of a file's folders, zips and archives is named after.
pub(crate) fn game_of_folder(path: &str) -> Option<&'static Game> {
    parts(path).iter().rev().skip(1).find_map(|folder| game_named(folder))
}

/// The folders and file name of a path, spelt for comparing, with `.` and `..` worked out.
pub fn parts(path: &str) -> Vec<String> {
    parts_as_written(path).into_iter().map(comparable).collect()
}

/// Whether two paths end in the same name.
pub fn same_file_name(one: &str, other: &str) -> bool {
    let (one, other) = (file_name(one), file_name(other));
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        comparable(one) == comparable(other)
    }
}

/// In lower case, and with its marks apart from its letters, which is how macOS stores a name such as ボス.
fn comparable(name: &str) -> String {
    let mut spelling = String::with_capacity(name.len());
    name.to_lowercase().chars().for_each(|letter| decompose_canonical(letter, |part| spelling.push(part)));
    spelling
}

pub(crate) fn parts_as_written(path: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts
}

/// Which of `names` the file `from` means by `wanted`.
///
/// Files picked one by one have lost their folders, so short of an exact path, the longest shared ending wins.
pub fn resolve<'a>(wanted: &str, from: &str, names: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let wanted = parts(&format!("{from}/../{wanted}"));
    let last = wanted.last()?;
    let likeness = |name| {
        // Most names are ruled out without being taken apart.
        let own = file_name(name);
        if own.is_ascii() && !own.eq_ignore_ascii_case(last) {
            return None;
        }
        let name = parts(name);
        let shared = name.iter().rev().zip(wanted.iter().rev()).take_while(|(a, b)| a == b).count();
        (shared > 0).then_some((name == wanted, shared))
    };
    let candidates = names.into_iter().enumerate().filter_map(|(index, name)| Some((likeness(name)?, index)));
    candidates.min_by_key(|&(likeness, _)| std::cmp::Reverse(likeness)).map(|(_, index)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_resolve_whatever_their_case_slashes_or_folders() {
        let names = ["other/lib/math.h", "mod/lib/Math.h", "mod/math.h", "loose.h"];
        assert_eq!(resolve(r"LIB\math.H", "mod/st01.tecl", names), Some(1));
        assert_eq!(resolve("math.h", "mod/st01.tecl", names), Some(2));
        assert_eq!(resolve("../math.h", "mod/lib/Math.h", names), Some(2));
        assert_eq!(resolve("./far/away/loose.h", "mod/st01.tecl", names), Some(3));
        assert_eq!(resolve("lib/absent.h", "mod/st01.tecl", names), None);
    }

    #[test]
    fn a_name_is_found_after_a_mac_has_stored_it() {
        assert_eq!(resolve("ボス.h", "a.tecl", ["ホス.h", "ホ\u{3099}ス.h"]), Some(1));
        assert!(same_file_name("ボス.ecl", "mod/ホ\u{3099}ス.ECL") && !same_file_name("ボス.ecl", "ホス.ecl"));
    }
}
