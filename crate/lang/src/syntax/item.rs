//! The top level of a file: subs, globals, file lists and directives.

use eclplay_format::eclmap::Signature;
use eclplay_format::wording::closest;
use eclplay_games::{ParamKind, Type};

use super::lexer::Kind;
use super::parser::Parser;
use super::{Declaration, Expr, ExprKind, Item, RAW, Sub, SubMode, SubName, Text};
use crate::diagnostic::{Diagnostic, Diagnostics, Outcome};

const DIRECTIVES: [&str; 8] =
    ["#include", "#eclmap", "#ins", "#nowarn", "#nosort", "#switch", "#line", "#timeline_ins"];

/// Gives every item that could be read, whatever else is wrong with the text.
pub(crate) fn parse(text: &str, file: usize, diagnostics: &mut Diagnostics) -> Vec<Item> {
    let mut parser = Parser::new(text, file, diagnostics);
    let mut items = Vec::new();
    while parser.kind() != Kind::End {
        let start = parser.position;
        match parser.item() {
            Ok(item) => items.extend(item),
            Err(_) => parser.skip_to_item(start),
        }
    }
    items
}

impl Parser<'_> {
    fn item(&mut self) -> Outcome<Option<Item>> {
        Ok(Some(match self.kind() {
            Kind::Anim => Item::Anim(self.file_list()?),
            Kind::Ecli => Item::Ecli(self.file_list()?),
            Kind::Global => self.global()?,
            Kind::Insdef => self.insdef()?,
            Kind::Directive => return self.directive(),
            Kind::Semicolon => {
                self.advance();
                return Ok(None);
            }
            _ => Item::Sub(Box::new(self.sub()?)),
        }))
    }

    fn skip_to_item(&mut self, start: usize) {
        while self.kind() != Kind::End && (self.position == start || !self.at_item()) {
            self.advance();
        }
    }

    /// Whether what follows could not be inside a sub.
    pub(super) fn at_item(&self) -> bool {
        use Kind::*;
        match self.kind() {
            Anim | Ecli | Global | Insdef | Inline | Timeline | Directive => self.starts_line(),
            Void | IntType | FloatType | Var => matches!(self.peek(1), Name | Text) && self.peek(2) == OpenParen,
            _ => false,
        }
    }

    fn file_list(&mut self) -> Outcome<Vec<Text>> {
        self.advance();
        self.expect(Kind::OpenBrace, "`{`")?;
        let mut names = Vec::new();
        while !self.eat(Kind::CloseBrace) {
            names.push(self.text()?);
            self.semicolon()?;
        }
        Ok(names)
    }

    fn global(&mut self) -> Outcome<Item> {
        self.advance();
        let name = self.expect(Kind::Name, "a name")?;
        let value = self.expect(Kind::Assign, "`=`").and_then(|_| self.expression());
        let value = value.and_then(|value| self.semicolon().map(|()| value)).unwrap_or_else(|_| {
            self.skip_to(&[Kind::Global]);
            Expr { kind: ExprKind::Error, span: name }
        });
        Ok(Item::Global { name, value })
    }

    fn insdef(&mut self) -> Outcome<Item> {
        self.advance();
        let name = self.expect(Kind::Name, "a name")?;
        let kinds = self.bracketed_list(|parser| {
            let kind = match parser.spelling() {
                "int" => ParamKind::Int,
                "float" => ParamKind::Float,
                "string" => ParamKind::Text,
                "..." => ParamKind::CallArguments,
                _ => return Err(parser.expected("`int`, `float`, `string` or `...`")),
            };
            parser.advance();
            parser.eat(Kind::Name);
            Ok(kind)
        })?;
        self.expect(Kind::Assign, "`=`")?;
        let opcode = self.opcode(self.spelling(), self.span())?;
        self.advance();
        self.semicolon()?;
        Ok(Item::Instruction { opcode, name: Some(name), signature: Signature::new(kinds) })
    }

    fn directive(&mut self) -> Outcome<Option<Item>> {
        let name = self.spelling();
        let span = self.advance();
        Ok(Some(match name {
            "#include" => Item::Include(self.path()?),
            "#eclmap" => Item::Eclmap(self.path()?),
            "#ins" => self.signature_directive().map(|(opcode, signature)| Item::Instruction {
                opcode,
                name: None,
                signature,
            })?,
            "#timeline_ins" => {
                self.signature_directive().map(|(opcode, signature)| Item::TimelineInstruction { opcode, signature })?
            }
            "#nowarn" => Item::NoWarn(self.text()?.value == "true"),
            "#nosort" => Item::NoSort(self.text()?.value == "true"),
            "#switch" => Item::SwitchMasks(self.text()?),
            "#line" => {
                self.eat(Kind::Int);
                self.path()?;
                return Ok(None);
            }
            _ => {
                let diagnostic = Diagnostic::error(span, format!("there is no directive `{name}`"));
                return Err(self.report(diagnostic.suggest(closest(name, DIRECTIVES))));
            }
        }))
    }

    fn signature_directive(&mut self) -> Outcome<(u16, Signature)> {
        let text = self.text()?;
        let (number, letters) = text.value.split_once(' ').unwrap_or((&text.value, ""));
        let opcode = self.opcode(number, text.span)?;
        let signature = letters.parse().map_err(|reason: String| self.diagnostics.error(text.span, reason))?;
        Ok((opcode, signature))
    }

    fn sub(&mut self) -> Outcome<Sub> {
        let start = self.span();
        let mode = match self.spelling() {
            "inline" => SubMode::Inline,
            "timeline" => SubMode::Timeline,
            RAW => SubMode::Raw,
            _ => SubMode::Plain,
        };
        if mode != SubMode::Plain {
            self.advance();
        }
        let Some(returns) = (if mode == SubMode::Timeline { Some(None) } else { self.type_keyword() }) else {
            let diagnostic = Diagnostic::error(self.span(), "expected a sub, such as `void main() { }`");
            let keywords = ["void", "inline", "global", "insdef", "anim", "ecli", "float", "timeline"];
            return Err(self.report(diagnostic.suggest(closest(self.spelling(), keywords))));
        };
        let name = self.sub_name()?;
        let params = self.params().unwrap_or_else(|_| {
            self.skip_to(&[]);
            Vec::new()
        });
        let header = self.since(start);
        let body = if self.eat(Kind::Semicolon) { None } else { Some(self.block()?) };
        Ok(Sub { name, mode, returns, params, body, header, end: self.previous() })
    }

    pub(super) fn sub_name(&mut self) -> Outcome<SubName> {
        Ok(match self.kind() {
            Kind::Text => SubName::Quoted(Box::new(self.text()?)),
            _ => SubName::Bare(self.expect(Kind::Name, "the name of a sub")?),
        })
    }

    /// Also takes the old form, `(A B C)`, with neither types nor commas.
    fn params(&mut self) -> Outcome<Vec<Declaration>> {
        self.expect(Kind::OpenParen, "`(`")?;
        let mut params = Vec::new();
        let is_old_form = self.kind() == Kind::Name;
        while !self.eat(Kind::CloseParen) {
            if !params.is_empty() && !self.eat(Kind::Comma) && !is_old_form {
                return Err(self.expected("`,` or `)`"));
            }
            let ty = self.type_keyword().flatten();
            params.push(Declaration { name: self.expect(Kind::Name, "a parameter's name")?, ty, value: None });
        }
        Ok(params)
    }

    /// Takes `int`, `float`, or one of the keywords that give no type.
    pub(super) fn type_keyword(&mut self) -> Option<Option<Type>> {
        let ty = match self.kind() {
            Kind::IntType => Some(Type::Int),
            Kind::FloatType => Some(Type::Float),
            Kind::Var | Kind::Void => None,
            _ => return None,
        };
        self.advance();
        Some(ty)
    }
}
