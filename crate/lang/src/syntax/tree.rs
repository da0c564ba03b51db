//! The syntax tree. A name is just its span.

use eclplay_format::{eclmap::Signature, stack::Word};
use eclplay_games::Type;
use eclplay_games::op::{Binary, Unary};

use crate::Span;

pub(crate) struct Text {
    pub value: String,
    /// Written `u8"..."`, to be stored as UTF-8.
    pub is_utf8: bool,
    pub span: Span,
}

pub(crate) enum Item {
    Sub(Box<Sub>),
    Anim(Vec<Text>),
    Ecli(Vec<Text>),
    Global { name: Span, value: Expr },
    Instruction { opcode: u16, name: Option<Span>, signature: Signature },
    TimelineInstruction { opcode: u16, signature: Signature },
    Include(Text),
    Eclmap(Text),
    NoWarn(bool),
    NoSort(bool),
    SwitchMasks(Text),
}

pub(crate) struct Sub {
    pub name: SubName,
    pub mode: SubMode,
    pub returns: Option<Type>,
    pub params: Vec<Declaration>,
    /// `None` for a forward declaration.
    pub body: Option<Vec<Statement>>,
    /// From the first keyword to the closing bracket of the parameters.
    pub header: Span,
    /// The closing brace.
    pub end: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SubMode {
    Plain,
    Inline,
    /// Gets no prologue and no final return.
    Raw,
    Timeline,
}

pub(crate) enum SubName {
    Bare(Span),
    Quoted(Box<Text>),
}

impl SubName {
    pub fn span(&self) -> Span {
        match self {
            Self::Bare(span) => *span,
            Self::Quoted(text) => text.span,
        }
    }
}

pub(crate) struct Declaration {
    pub name: Span,
    /// `None` for `var`.
    pub ty: Option<Type>,
    pub value: Option<Expr>,
}

pub(crate) struct Statement {
    pub kind: StatementKind,
    /// For a statement with a body, only what comes before the body.
    pub span: Span,
}

pub(crate) enum StatementKind {
    Time {
        value: i32,
        is_relative: bool,
    },
    Label(Span),
    /// With a statement, the label is for that one only.
    Difficulty {
        letters: Span,
        only: Option<Box<Statement>>,
    },
    Declare(Vec<Declaration>),
    Assign {
        target: Box<Expr>,
        op: Option<Binary>,
        value: Box<Expr>,
    },
    Call {
        call: Call,
        thread: Thread,
    },
    Raw {
        call: Call,
        fields: Vec<(Span, Expr)>,
    },
    Push(Expr),
    Goto {
        condition: Option<Box<Condition>>,
        label: Span,
        time: Option<i32>,
    },
    Block(Vec<Statement>),
    If {
        branches: Vec<(Condition, Statement)>,
        otherwise: Option<Box<Statement>>,
    },
    While {
        condition: Box<Condition>,
        body: Box<Statement>,
    },
    Do {
        body: Box<Statement>,
        condition: Box<Condition>,
    },
    Times {
        count: Box<Expr>,
        body: Box<Statement>,
    },
    Switch {
        value: Box<Expr>,
        body: Vec<Statement>,
    },
    /// `None` for `default`.
    Case(Option<Expr>),
    Break,
    Return(Option<Expr>),
}

pub(crate) struct Condition {
    /// `false` for `unless`.
    pub holds_if: bool,
    pub value: Expr,
}

pub(crate) enum Thread {
    Same,
    New,
    Numbered(Box<Expr>),
}

pub(crate) struct Call {
    pub callee: Callee,
    pub arguments: Vec<Expr>,
}

pub(crate) enum Callee {
    /// A sub or an instruction, whichever has the name.
    Name(Span),
    Sub(SubName),
    Opcode(u16, Span),
}

impl Callee {
    pub fn span(&self) -> Span {
        match self {
            Self::Name(span) | Self::Opcode(_, span) => *span,
            Self::Sub(name) => name.span(),
        }
    }
}

pub(crate) struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub(crate) enum ExprKind {
    /// A number, or a variable's number in square brackets.
    Word(Word),
    Text(Box<Text>),
    /// With the type that a `$` or `%` gives it, which is then the span's first character.
    Name(Option<Type>, Span),
    Parenthesized(Box<Expr>),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    Ternary(Box<[Expr; 3]>),
    ByDifficulty(Vec<Expr>),
    Decrement(Box<Expr>),
    Cast(Type, Box<Expr>),
    /// `_fS x`: an argument for a sub with both its types spelled out.
    CallCast {
        to: Type,
        from: Type,
        value: Box<Expr>,
    },
    Call(Box<Call>),
    /// Stands where a syntax error was reported.
    Error,
}
