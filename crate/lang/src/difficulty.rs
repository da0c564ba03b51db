//! Difficulty labels such as `!HL`, and the masks they stand for.

use eclplay_games::Dialect;

pub(crate) const EVERY_DIFFICULTY: u8 = 0xFF;
/// Easy to Lunatic.
pub(crate) const MAIN_DIFFICULTIES: u8 = 0b1111;

/// Reads what follows the `!`.
pub(crate) fn parse(dialect: &Dialect, letters: &str) -> Result<u8, String> {
    let flipped = match letters {
        "*" => return Ok(EVERY_DIFFICULTY),
        "-" => 0,
        _ => letters.chars().try_fold(0, |flipped, letter| {
            let bit = dialect.difficulty_letters.iter().position(|&known| char::from(known) == letter);
            bit.map(|bit| flipped | 1 << bit).ok_or_else(|| {
                format!(
                    "`{letter}` is not among this game's difficulties, {}",
                    dialect.difficulty_letters.escape_ascii()
                )
            })
        })?,
    };
    Ok(dialect.no_difficulty ^ flipped)
}

pub(crate) fn letters(dialect: &Dialect, mask: u8) -> String {
    match mask ^ dialect.no_difficulty {
        _ if mask == EVERY_DIFFICULTY => "*".into(),
        0 => "-".into(),
        flipped => (0..8)
            .filter(|bit| flipped >> bit & 1 == 1)
            .map(|bit| char::from(dialect.difficulty_letters[bit]))
            .collect(),
    }
}

/// The masks that thecl gives the cases of `a:b:c:d`, where the last case takes all that remain.
pub(crate) fn switch_masks(dialect: &Dialect, cases: usize) -> Option<Vec<u8>> {
    let last = cases.checked_sub(1).filter(|&last| last <= dialect.switch_cases)?;
    let remaining = (last..dialect.switch_cases).fold(0, |mask, bit| mask | 1 << bit);
    Some((0..last).map(|bit| 1 << bit).chain([remaining]).collect())
}
