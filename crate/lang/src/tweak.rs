//! Changing one number of a text, as an editor does when it is dragged. The rest of the text stays as it is.

use std::ops::Range;

use eclplay_games::{Difficulty, Game};

use crate::syntax::lexer::{Kind, Token, tokenize};
use crate::syntax::{RADIANS, literal};

/// The cases of a difficulty switch, from Easy to Lunatic.
const CASES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub bytes: Range<usize>,
    pub text: String,
    /// Where in the new text the number to go on with ends.
    pub cursor: usize,
}

/// How much one step changes a float. It is never more than 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// Its second significant digit.
    Fine,
    /// The same, unless it is written with fewer digits. Repeating this gets past zero, which `Fine` never would.
    Written,
}

/// A number as it is written, with its sign.
pub struct Literal<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// Its own tokens: the digits, after a minus if it has one.
    own: Range<usize>,
}

impl<'a> Literal<'a> {
    /// The one that `offset` is in or next to.
    pub fn at(text: &'a str, offset: usize) -> Option<Self> {
        let tokens = tokenize(text).code;
        let mut numbers = (0..tokens.len()).filter(|&index| is_number(text, tokens[index]));
        let own = numbers.find_map(|index| {
            let own = start_with_sign(&tokens, index)..index + 1;
            (tokens[own.start].start as usize..=tokens[index].end as usize).contains(&offset).then_some(own)
        })?;
        Some(Self { text, tokens, own })
    }

    pub fn bytes(&self) -> Range<usize> {
        self.bytes_of(self.own.clone())
    }

    /// Changed by so many steps, in the notation that it has. `None` if it is too large to be a number.
    pub fn stepped(&self, steps: i32, stride: Stride) -> Option<Replacement> {
        let digits = self.tokens[self.own.end - 1];
        let (written, sign) = (&self.text[digits.range()], if self.own.len() > 1 { -1 } else { 1 });
        let mut text = match digits.kind {
            Kind::Float => step_float(written, sign, steps, stride),
            _ => step_int(written, sign, steps),
        }?;
        let bytes = self.bytes();
        if text.starts_with('-') && self.text[..bytes.start].ends_with('-') {
            text.insert(0, ' ');
        }
        Some(Replacement { bytes, cursor: text.len(), text })
    }

    /// The one difficulty that it is for, by its place in a switch or by its statement's label.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self.tokens[..self.statement().start] {
            [.., label @ Token { kind: Kind::DifficultyLabel, .. }, Token { kind: Kind::Colon, .. }] => {
                self.text[label.range()][1..].parse().ok()
            }
            _ => self.case().map(|case| Difficulty::ALL[case]),
        }
    }

    /// Gives `difficulty` a copy of its own, and puts the cursor after that. `None` where it cannot have one.
    pub fn split(&self, game: &Game, difficulty: Difficulty) -> Option<Replacement> {
        match game.rules.register {
            None => self.split_into_switch(difficulty.column()),
            Some(rules) => self.split_statement(difficulty).filter(|_| rules.script.heeds_difficulty),
        }
    }

    fn case(&self) -> Option<usize> {
        let mut earlier = 0;
        let mut start = self.value().start;
        while self.kind_before(start) == Kind::Colon && start >= 2 {
            start = self.value_ending_at(start - 2)?.start;
            earlier += 1;
        }
        let rest = self.tokens[self.own.end..].iter().take_while(|token| {
            use Kind::*;
            matches!(token.kind, Colon | Minus | Int | Float | Name | OpenParen | CloseParen)
        });
        let later = rest.filter(|token| token.kind == Kind::Colon).count();
        (earlier + later + 1 >= CASES && earlier < CASES).then_some(earlier)
    }

    fn split_into_switch(&self, case: usize) -> Option<Replacement> {
        use Kind::*;
        let value = self.value();
        let (before, after) = (self.kind_before(value.start), self.tokens[value.end].kind);
        let statement =
            self.tokens[..value.start].rsplit(|token| matches!(token.kind, Semicolon | OpenBrace)).next()?;
        let is_constant = statement.iter().any(|token| matches!(token.kind, Global | Goto));
        if is_constant || matches!(before, Colon | OpenBracket) || after == Colon {
            return None;
        }

        let bytes = self.bytes_of(value);
        let mut text = [&self.text[bytes.clone()]; CASES].join(":");
        let mut cursor = case * (bytes.len() + 1) + self.bytes().end - bytes.start;
        let stands_alone =
            matches!(before, OpenParen | Comma | Assign) && matches!(after, CloseParen | Comma | Semicolon);
        if !stands_alone {
            (text, cursor) = (format!("({text})"), cursor + 1);
        }
        Some(Replacement { bytes, text, cursor })
    }

    /// A game without a stack has no switches, so a plain statement is written twice, under labels.
    fn split_statement(&self, difficulty: Difficulty) -> Option<Replacement> {
        use Kind::*;
        let (statement, main_four) = (self.statement(), &Difficulty::ALL[..CASES]);
        let earlier = &self.tokens[..statement.start];
        let body = &earlier[earlier.iter().rposition(|token| matches!(token.kind, Void | Timeline))?..];
        let restricts = |&index: &usize| {
            let has_colon = body.get(index + 1).is_some_and(|next| next.kind == Colon);
            body[index].kind == DifficultyLabel && (!has_colon || index + 2 == body.len())
        };
        let label = (0..body.len()).rfind(restricts).map_or("!*", |index| &self.text[body[index].range()]);
        let is_plain = matches!(self.tokens[statement.start].kind, Name | Opcode)
            && self.tokens[statement.end - 1].kind == Semicolon
            && self.kind_before(self.own.start) != OpenBracket;
        if !is_plain || label != "!*" || body[0].kind == Timeline || !main_four.contains(&difficulty) {
            return None;
        }

        let bytes = self.bytes_of(statement);
        let line = self.text[..bytes.start].rsplit('\n').next()?;
        let (written, indent) = (&self.text[bytes.clone()], &line[..line.len() - line.trim_start().len()]);
        let others: String = main_four.iter().filter(|&&it| it != difficulty).map(|it| it.letter()).collect();
        let text = format!("!{others}: {written}\n{indent}!{}: {written}", difficulty.letter());
        Some(Replacement { cursor: text.len() - (bytes.end - self.bytes().end), bytes, text })
    }

    /// The tokens around it, from after the last label or statement to the next semicolon or brace.
    fn statement(&self) -> Range<usize> {
        use Kind::*;
        let ends = |token: &Token| matches!(token.kind, Semicolon | OpenBrace | CloseBrace | End);
        let starts_after = |token: &Token| ends(token) || matches!(token.kind, Colon | DifficultyLabel);
        let start = self.tokens[..self.own.start].iter().rposition(starts_after).map_or(0, |index| index + 1);
        start..self.own.end + self.tokens[self.own.end..].iter().position(ends).map_or(0, |index| index + 1)
    }

    /// Its tokens, with the `rad(...)` around them, which takes nothing but a number.
    fn value(&self) -> Range<usize> {
        self.value_ending_at(self.own.end).filter(|value| value.start < self.own.start).unwrap_or(self.own.clone())
    }

    /// The tokens of a number or of a `rad(...)`.
    fn value_ending_at(&self, last: usize) -> Option<Range<usize>> {
        let is_call = self.tokens[last].kind == Kind::CloseParen;
        let digits = last.checked_sub(is_call.into()).filter(|&index| is_number(self.text, self.tokens[index]))?;
        let start = start_with_sign(&self.tokens, digits);
        if !is_call {
            return Some(start..last + 1);
        }
        let name = start.checked_sub(2)?;
        (&self.text[self.tokens[name].range()] == RADIANS).then_some(name..last + 1)
    }

    fn kind_before(&self, index: usize) -> Kind {
        index.checked_sub(1).map_or(Kind::End, |index| self.tokens[index].kind)
    }

    fn bytes_of(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start as usize..self.tokens[tokens.end - 1].end as usize
    }
}

/// `true` is an int, and the plus of `+30:` is a time label.
fn is_number(text: &str, token: Token) -> bool {
    matches!(token.kind, Kind::Int | Kind::Float | Kind::TimeLabel)
        && text[token.range()].starts_with(|first: char| first.is_ascii_digit() || first == '.')
}

/// A minus after a value is a subtraction.
fn start_with_sign(tokens: &[Token], digits: usize) -> usize {
    use Kind::*;
    match &tokens[..digits] {
        [.., Token { kind: Int | Float | Name | CloseParen | CloseBracket | Decrement, .. }, _] => digits,
        [.., Token { kind: Minus, .. }] => digits - 1,
        _ => digits,
    }
}

fn step_int(written: &str, sign: i32, steps: i32) -> Option<String> {
    let (digits, radix) = literal::digits_and_radix(written);
    let prefix = &written[..written.len() - digits.len()];
    let value = i64::from(u32::from_str_radix(digits, radix).ok()?) * i64::from(sign) + i64::from(steps);
    let value = value.clamp(i32::MIN.into(), u32::MAX.into());
    let (minus, size, width) = (if value < 0 { "-" } else { "" }, value.abs(), digits.len());
    Some(match radix {
        16 if digits.contains(char::is_lowercase) => format!("{minus}{prefix}{size:0width$x}"),
        16 => format!("{minus}{prefix}{size:0width$X}"),
        2 => format!("{minus}{prefix}{size:0width$b}"),
        _ => value.to_string(),
    })
}

/// Counts in units of the last digit, so that no rounding creeps into the others.
fn step_float(written: &str, sign: i32, steps: i32, stride: Stride) -> Option<String> {
    let number = written.trim_end_matches('f');
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let units: i128 = format!("{whole}{fraction}").parse().ok()?;
    let significant = units.checked_ilog10().map_or(2, |log| log as usize + 1);
    let second_digit = (fraction.len() + 2).saturating_sub(significant);
    let stepped = if stride == Stride::Fine { second_digit } else { second_digit.min(fraction.len()) };

    let decimals = fraction.len().max(stepped).max(1);
    let in_units = |count: i128, places: usize| count.checked_mul(10_i128.checked_pow((decimals - places) as u32)?);
    let sum = in_units(units * i128::from(sign), fraction.len())?.checked_add(in_units(steps.into(), stepped)?)?;
    let digits = format!("{:0width$}", sum.unsigned_abs(), width = decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    Some(format!("{}{whole}.{fraction}{}", if sum < 0 { "-" } else { "" }, &written[number.len()..]))
}
