/// What differs between games in how source becomes bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// The letter of each bit of a difficulty mask, lowest first.
    pub difficulty_letters: &'static [u8; 8],
    /// The mask of the label `!-`. Each letter in a label flips its bit.
    pub no_difficulty: u8,
    /// How many difficulties `a:b:c:d` covers.
    pub switch_cases: usize,
    /// Arguments read the stack as -1, -2 and so on, and the header says how much to drop. Otherwise each -1 pops.
    pub numbers_stack_arguments: bool,
}
