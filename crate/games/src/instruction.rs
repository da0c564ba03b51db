use crate::Op;

/// One row of a game's opcode table.
#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub opcode: u16,
    pub op: Op,
    /// The community's name, then other accepted ones. Empty where `ins_N` is the only name.
    pub names: &'static [&'static str],
    pub params: &'static [Param],
    /// How many of `params` thecl knows. The game reads the rest too, so a script may give them or not.
    pub required: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Param {
    pub name: &'static str,
    pub kind: ParamKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParamKind {
    Int,
    Float,
    /// An int variable that the instruction writes.
    IntOut,
    /// A float variable that the instruction writes.
    FloatOut,
    /// A float that thecl types as an int. Its dumps show the bits, so an int literal here means those bits.
    FloatBits,
    /// The name of a sub.
    Sub,
    Text,
    /// Text stored under the spell-name mask.
    MaskedText,
    /// A jump's distance in bytes, from the start of the jump.
    Offset,
    /// What a jump sets the clock to.
    Time,
    /// Any number of call arguments, each stored with its own and its receiver's type.
    CallArguments,
    /// Any number of a table's entries, each stored as two words: its type, then its value.
    IntEntries,
    FloatEntries,
    /// Any number of ints and floats: the signature is not known.
    Unknown,

    // The register machine's own. It never reads a `Literal` as a variable.
    IntLiteral,
    FloatLiteral,
    /// An int in two bytes.
    Short,
    ShortLiteral,
    /// A sub's place in the file, as an int.
    SubNumber,
    SubLiteral,
    /// A literal sub number in two bytes.
    ShortSub,
    /// A literal sub number in four bytes, of which the game reads one.
    ByteSub,
    /// Text padded with zeros to this many bytes, each XORed with the second number.
    PaddedText(u8, u8),
    /// The upper half of a timeline instruction's time, which thecl takes for an argument.
    TimeHigh,
}

impl ParamKind {
    pub fn is_sub_number(self) -> bool {
        matches!(self, Self::SubNumber | Self::SubLiteral | Self::ShortSub | Self::ByteSub)
    }

    /// By name or by number.
    pub fn names_sub(self) -> bool {
        self == Self::Sub || self.is_sub_number()
    }

    /// Whether it stands for any number of arguments.
    pub fn repeats(self) -> bool {
        matches!(self, Self::CallArguments | Self::IntEntries | Self::FloatEntries | Self::Unknown)
    }

    /// Whether the game looks for a variable here.
    pub fn takes_variable(self) -> bool {
        use ParamKind::*;
        matches!(self, Int | Float | IntOut | FloatOut | FloatBits | Short | SubNumber) || self.repeats()
    }
}

/// How far the simulator follows an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Simulated,
    Cosmetic,
    Unsimulated,
}

impl Instruction {
    pub fn name(&self) -> Option<&'static str> {
        self.names.first().copied()
    }

    pub fn support(&self) -> Support {
        match self.op {
            Op::Cosmetic => Support::Cosmetic,
            Op::Unsimulated => Support::Unsimulated,
            _ => Support::Simulated,
        }
    }
}

/// Rows of `opcode name | other name (parameters; optional parameters) => operation;`.
macro_rules! instructions {
    ($(
        $opcode:literal $($name:ident)|*
        ($($param:ident: $kind:ident),* $(; $($optional:ident: $optional_kind:ident),+)?) => $op:expr;
    )*) => {
        &[$($crate::Instruction {
            opcode: $opcode,
            op: $op,
            names: &[$(stringify!($name)),*],
            params: &[
                $($crate::Param { name: stringify!($param), kind: $crate::ParamKind::$kind },)*
                $($($crate::Param { name: stringify!($optional), kind: $crate::ParamKind::$optional_kind },)+)?
            ],
            required: <[&str]>::len(&[$(stringify!($param)),*]),
        }),*]
    };
}
pub(crate) use instructions;
