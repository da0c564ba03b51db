//! Text to tokens, for both the parser and the highlighter.

use logos::{Lexer, Logos};

use super::literal;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\x0C\x1A\u{A0}\u{3000}\u{FEFF}]+")]
#[logos(subpattern japanese = r"[\u{3005}-\u{3007}\u{3040}-\u{9FFF}\u{FF21}-\u{FF3A}\u{FF41}-\u{FF5A}\u{FF66}-\u{FF9F}]")]
#[logos(subpattern letter = r"[a-zA-Z_\u{C0}-\u{24F}]|(?&japanese)")]
#[rustfmt::skip]
pub enum Kind {
    #[token("anim")] Anim,
    #[token("async")] Async,
    #[token("break")] Break,
    #[token("case")] Case,
    #[token("default")] Default,
    #[token("do")] Do,
    #[token("ecli")] Ecli,
    #[token("else")] Else,
    #[token("global")] Global,
    #[token("goto")] Goto,
    #[token("if")] If,
    #[token("inline")] Inline,
    #[token("insdef")] Insdef,
    #[token("return")] Return,
    #[token("switch")] Switch,
    #[token("timeline")] Timeline,
    #[token("times")] Times,
    #[token("unless")] Unless,
    #[token("while")] While,
    #[token("sin")] Sin,
    #[token("cos")] Cos,
    #[token("sqrt")] Sqrt,

    #[token("void")] #[token("sub")] Void,
    #[token("var")] Var,
    #[token("int")] IntType,
    #[token("float")] FloatType,
    #[regex("_[Sf]")] Cast,
    #[regex("_[Sf][Sf]")] CallCast,

    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("[")] OpenBracket,
    #[token("]")] CloseBracket,
    #[token("{")] OpenBrace,
    #[token("}")] CloseBrace,
    #[token(",")] Comma,
    #[token(";")] Semicolon,
    #[token(":")] Colon,
    #[token("?")] Question,
    #[token("@")] At,
    #[token("$")] Dollar,
    #[token("...")] Ellipsis,
    #[token("=")] Assign,
    #[regex("[-+*/%^|&]=")] CompoundAssign,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("%")] Percent,
    #[token("!")] Not,
    #[token("--")] Decrement,
    #[token("++")] Increment,
    /// The operators that can only stand between two values.
    #[regex(r"[*/^|&<>]|[=!<>]=|&&|\|\|")] Infix,

    #[regex("[0-9]+|0[xX][0-9a-fA-F]+|0[bB][01]+")] #[token("true")] #[token("false")] Int,
    #[regex(r"[0-9]+(\.[0-9]*f?|f)|\.[0-9]+f?")] Float,
    #[token("\"", text)] #[token("u8\"", text)] Text,
    #[regex("ins_[0-9]+")] Opcode,
    #[regex(r"(?&letter)((?&letter)|[0-9\u{FF10}-\u{FF19}])*", priority = 1)] Name,
    #[regex("#[a-zA-Z_]+")] Directive,
    #[token("//", line_comment)] #[token("/*", block_comment)] Comment,

    // These three are told by their place, at the start of a statement.
    Label,
    TimeLabel,
    DifficultyLabel,
    Invalid,
    End,
}

fn text(lexer: &mut Lexer<Kind>) {
    lexer.bump(literal::text_length(lexer.remainder()));
}

fn line_comment(lexer: &mut Lexer<Kind>) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(['\n', '\r']).unwrap_or(rest.len()));
}

fn block_comment(lexer: &mut Lexer<Kind>) {
    let rest = lexer.remainder();
    lexer.bump(rest.find("*/").map_or(rest.len(), |end| end + 2));
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub struct Tokens {
    /// Always finishes with [`Kind::End`].
    pub code: Vec<Token>,
    pub comments: Vec<Token>,
}

pub(crate) fn is_name(text: &str) -> bool {
    let mut lexer = Kind::lexer(text);
    lexer.next() == Some(Ok(Kind::Name)) && lexer.slice() == text
}

pub fn tokenize(text: &str) -> Tokens {
    let mut lexer = Kind::lexer(text);
    let mut code: Vec<Token> = Vec::with_capacity(text.len() / 4);
    let mut comments = Vec::new();
    let mut statement_start = 0;
    while let Some(kind) = lexer.next() {
        let mut kind = kind.unwrap_or(Kind::Invalid);
        if kind == Kind::Not && statement_start == code.len() {
            let letters =
                lexer.remainder().bytes().take_while(|letter| b"*-ENHLWXYZO01234567".contains(letter)).count();
            lexer.bump(letters);
            kind = if letters > 0 { Kind::DifficultyLabel } else { kind };
        }
        let token = Token { kind, start: lexer.span().start as u32, end: lexer.span().end as u32 };
        let ends_statement = match kind {
            Kind::Comment => {
                comments.push(token);
                continue;
            }
            Kind::Colon => mark_label(&mut code[statement_start..]),
            _ => matches!(kind, Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace | Kind::DifficultyLabel),
        };
        code.push(token);
        if ends_statement {
            statement_start = code.len();
        }
    }
    let end = code.last().map_or(0, |last| last.end);
    code.push(Token { kind: Kind::End, start: end, end });
    Tokens { code, comments }
}

/// Whether a colon after these tokens ends a label, as opposed to being part of an expression.
fn mark_label(statement: &mut [Token]) -> bool {
    let is = |token: &Token, kind| token.kind == kind;
    match statement {
        [] => {}
        [first, ..] if is(first, Kind::Case) || is(first, Kind::Default) => {}
        [name] if is(name, Kind::Name) => name.kind = Kind::Label,
        [time] if is(time, Kind::Int) => time.kind = Kind::TimeLabel,
        [plus, time] if is(plus, Kind::Plus) && is(time, Kind::Int) => plus.kind = Kind::TimeLabel,
        [plus, minus, time] if is(plus, Kind::Plus) && is(minus, Kind::Minus) && is(time, Kind::Int) => {
            plus.kind = Kind::TimeLabel;
        }
        _ => return false,
    }
    true
}
