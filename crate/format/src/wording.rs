//! Pieces of messages about a user's files.

/// The candidate that `name` is most likely a slip for.
pub fn closest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 64;
    /// A generated file may have a million names, and each of its errors asks again.
    const MOST_COMPARED: usize = 5000;
    let tolerance = (name.len() / 3).min(2);
    let lowercase = name.to_ascii_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| name.len() <= LONGEST_NAME && candidate.len().abs_diff(name.len()) <= tolerance)
        .take(MOST_COMPARED)
        .map(|candidate| (strsim::osa_distance(&lowercase, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

/// `1 argument`, `2 arguments`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
