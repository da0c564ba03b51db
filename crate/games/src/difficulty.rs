use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Lunatic,
    Extra,
    /// Only th07 has it.
    Phantasm,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Lunatic, Self::Extra];
    pub const WITH_PHANTASM: [Self; 6] =
        [Self::Easy, Self::Normal, Self::Hard, Self::Lunatic, Self::Extra, Self::Phantasm];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "lunatic", "extra", "phantasm"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Easy", "Normal", "Hard", "Lunatic", "Extra", "Phantasm"][self as usize]
    }

    /// The letter in a difficulty label such as `!HL`.
    pub fn letter(self) -> char {
        ['E', 'N', 'H', 'L', 'X', 'P'][self as usize]
    }

    /// The bit in an instruction's difficulty mask.
    pub fn mask(self) -> u8 {
        1 << self as u8
    }

    /// Which of four per-difficulty arguments applies. Extra takes Lunatic's.
    pub fn column(self) -> usize {
        self.min(Self::Lunatic) as usize
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    /// Takes the name or the letter, in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        Self::WITH_PHANTASM
            .into_iter()
            .find(|difficulty| text == difficulty.name() || text.chars().eq(difficulty.letter().to_lowercase()))
            .ok_or("expected easy, normal, hard, lunatic, extra or phantasm")
    }
}
