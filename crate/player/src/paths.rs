//! File names as Windows reads them, since that is where mods are written: any letter case, either slash.

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The folders and file name of a path, in lower case, with `.` and `..` worked out.
pub fn parts(path: &str) -> Vec<String> {
    parts_as_written(path).into_iter().map(str::to_lowercase).collect()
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
    let likeness = |name| {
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
}
