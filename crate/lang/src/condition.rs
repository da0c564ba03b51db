//! An expression that is worked out beside a running script, such as a breakpoint's condition. It changes nothing.

use std::rc::Rc;

use eclplay_format::wording::closest;
use eclplay_format::{Eclmap, is_eclmap, stack::Word};
use eclplay_games::op::{Binary, Unary};
use eclplay_games::{Difficulty, Game, Type, Var};
use rustc_hash::FxHashMap;

use crate::compile::fold;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::names::Names;
use crate::syntax::{self, Callee, Expr, ExprKind, Item, RADIANS, literal, operator};
use crate::{Local, SourceFile, Span, difficulty, limits};

/// What the names in a condition can mean.
pub struct Scope<'a> {
    pub game: &'a Game,
    pub difficulty: Difficulty,
    /// Those of a [`Compilation`](crate::Compilation), for their globals and maps.
    pub files: &'a [SourceFile],
    pub maps: &'a [Eclmap],
    pub locals: &'a [&'a Local],
}

pub struct Condition {
    root: Term,
    variables: Vec<Var>,
}

#[derive(Clone)]
struct Term {
    ty: Type,
    kind: Rc<Kind>,
}

enum Kind {
    Constant(Word),
    Local(usize),
    Variable(Var),
    Cast(Term),
    Radians(Term),
    Unary(Unary, Term),
    /// With the type that both operands are converted to.
    Binary(Binary, Type, [Term; 2]),
    Ternary([Term; 3]),
}

impl Condition {
    pub fn new(text: &str, scope: &Scope) -> Result<Self, Diagnostic> {
        let mut diagnostics = Diagnostics::default();
        let parsed = syntax::parse_expression(text, &mut diagnostics);
        if let Some(first) = diagnostics.into_sorted().into_iter().next() {
            return Err(first);
        }
        let expression = parsed.map_err(|_| Diagnostic::error(Span::default(), "expected an expression"))?;

        let (loaded, sources): (Vec<_>, Vec<_>) = scope.files.iter().partition(|file| is_eclmap(&file.text));
        let loaded: Vec<_> = loaded.iter().filter_map(|file| Eclmap::parse(&file.text).ok()).collect();
        let mut names = Names::new(scope.game, scope.maps);
        loaded.iter().for_each(|map| names.add_map(map));
        let mut resolver = Resolver { scope, names, locals: &[], globals: FxHashMap::default(), variables: Vec::new() };
        // A file may use the globals of those that it includes, which come after it.
        sources.iter().rev().for_each(|file| resolver.read_globals(&file.text));
        resolver.locals = scope.locals;
        Ok(Self { root: resolver.term(&expression, text)?, variables: resolver.variables })
    }

    /// The game's variables that it may read.
    pub fn variables(&self) -> &[Var] {
        &self.variables
    }

    /// `locals` are bits, by [`Local::slot`]. A condition that divides by zero does not hold.
    pub fn holds(&self, locals: &[u32], variable: &dyn Fn(Var) -> Word) -> bool {
        self.root.value(locals, variable).is_some_and(|word| word.as_float() != 0.0)
    }
}

impl Term {
    fn new(ty: Type, kind: Kind) -> Self {
        Self { ty, kind: Rc::new(kind) }
    }

    fn value(&self, locals: &[u32], variable: &dyn Fn(Var) -> Word) -> Option<Word> {
        let value = |term: &Term| term.value(locals, variable);
        let word = match &*self.kind {
            Kind::Constant(word) => *word,
            Kind::Local(slot) => Word { ty: self.ty, bits: *locals.get(*slot)?, is_variable: false },
            Kind::Variable(var) => variable(*var),
            Kind::Cast(inner) => value(inner)?,
            Kind::Radians(degrees) => Word::float(literal::radians(value(degrees)?.as_float())),
            Kind::Unary(op, operand) => fold::unary(*op, value(operand)?),
            Kind::Binary(op, ty, [left, right]) => {
                fold::binary(*op, value(left)?.converted(*ty), value(right)?.converted(*ty))?
            }
            Kind::Ternary([test, then, otherwise]) => value(if value(test)?.as_int() != 0 { then } else { otherwise })?,
        };
        Some(word.converted(self.ty))
    }
}

struct Resolver<'a> {
    scope: &'a Scope<'a>,
    names: Names<'a>,
    locals: &'a [&'a Local],
    globals: FxHashMap<&'a str, Term>,
    variables: Vec<Var>,
}

impl<'a> Resolver<'a> {
    fn read_globals(&mut self, text: &'a str) {
        for item in syntax::parse(text, 0, &mut Diagnostics::default()) {
            let Item::Global { name, value } = item else { continue };
            let Ok(term) = self.term(&value, text) else { continue };
            // A global is one variable or a constant. Working that out now keeps a chain of them from becoming a tree.
            let is_constant = !matches!(*term.kind, Kind::Variable(_) | Kind::Local(_));
            let constant = is_constant.then(|| term.value(&[], &|_| Word::int(0))).flatten();
            self.globals.insert(&text[name.range()], constant.map_or(term, |it| Term::new(it.ty, Kind::Constant(it))));
        }
    }

    fn term(&mut self, expr: &Expr, text: &str) -> Result<Term, Diagnostic> {
        let refuse = |message| Err(Diagnostic::error(expr.span, message));
        Ok(match &expr.kind {
            ExprKind::Word(word) if word.is_variable => self.numbered(word.as_int(), word.ty, expr.span)?,
            ExprKind::Word(word) => Term::new(word.ty, Kind::Constant(*word)),
            ExprKind::Name(sigil, name) => self.named(&text[name.range()], *sigil, expr.span)?,
            ExprKind::Parenthesized(inner) => self.term(inner, text)?,
            ExprKind::Cast(ty, inner) => Term::new(*ty, Kind::Cast(self.term(inner, text)?)),
            ExprKind::Unary(op, operand) => {
                let operand = self.term(operand, text)?;
                Term::new(operator::unary_type(*op, operand.ty), Kind::Unary(*op, operand))
            }
            ExprKind::Binary(op, operands) => {
                binary(*op, [self.term(&operands[0], text)?, self.term(&operands[1], text)?], expr.span)?
            }
            ExprKind::Ternary(parts) => {
                let [test, then, otherwise] = parts.each_ref().map(|part| self.term(part, text));
                let parts = [test?, then?, otherwise?];
                Term::new(operator::common_type([parts[1].ty, parts[2].ty]), Kind::Ternary(parts))
            }
            ExprKind::ByDifficulty(cases) => {
                let masks = difficulty::switch_masks(&self.scope.game.rules.dialect, cases.len()).unwrap_or_default();
                match masks.iter().position(|mask| mask & self.scope.difficulty.mask() != 0) {
                    Some(case) => self.term(&cases[case], text)?,
                    None => return refuse("this switch has no case for the difficulty being played"),
                }
            }
            ExprKind::Call(call) => match (&call.callee, &call.arguments[..]) {
                (Callee::Name(name), [degrees]) if &text[name.range()] == RADIANS => {
                    Term::new(Type::Float, Kind::Radians(self.term(degrees, text)?))
                }
                _ => return refuse("a condition cannot call anything"),
            },
            ExprKind::Decrement(_) => return refuse("a condition cannot change a variable"),
            ExprKind::Text(_) | ExprKind::CallCast { .. } | ExprKind::Error => return refuse("expected a number"),
        })
    }

    fn named(&mut self, name: &str, sigil: Option<Type>, span: Span) -> Result<Term, Diagnostic> {
        let (number, ty) = if let Some(local) = self.locals.iter().find(|local| local.name == name) {
            (local.offset as i32, local.ty)
        } else if let Some(global) = self.globals.get(name) {
            return Ok(Term { ty: sigil.unwrap_or(global.ty), ..global.clone() });
        } else if let Some(number) = self.names.variable(name) {
            (number, self.names.variable_type(number))
        } else if let Some(constant) = self.names.constant(name) {
            return Ok(Term::new(Type::Int, Kind::Constant(Word::int(constant.value))));
        } else {
            let declared = self.locals.iter().map(|local| local.name.as_str()).chain(self.globals.keys().copied());
            let likely = closest(name, declared.chain(self.names.all_values()));
            return Err(Diagnostic::error(span, format!("there is no variable `{name}` here")).suggest(likely));
        };
        let ty = sigil.or(ty).ok_or_else(|| Diagnostic::untyped(span, name))?;
        self.numbered(number, ty, span)
    }

    fn numbered(&mut self, number: i32, ty: Type, span: Span) -> Result<Term, Diagnostic> {
        if let Some(variable) = self.scope.game.variable(number) {
            self.variables.push(variable.var);
            return Ok(Term::new(ty, Kind::Variable(variable.var)));
        }
        let slot = crate::compile::slot_of(Word::variable(number, Type::Int)).filter(|&slot| slot < limits::LOCALS);
        let slot = slot.ok_or_else(|| Diagnostic::error(span, format!("there is no variable {number}")))?;
        Ok(Term::new(ty, Kind::Local(slot)))
    }
}

fn binary(op: Binary, operands: [Term; 2], span: Span) -> Result<Term, Diagnostic> {
    let ty = operator::common_type([operands[0].ty, operands[1].ty]);
    if ty == Type::Float && (op == Binary::Remainder || operator::is_bitwise_or_logical(op)) {
        let symbol = operator::spell_binary(op).0;
        return Err(Diagnostic::not_an_int(span, &format!("an operand of `{symbol}`")));
    }
    Ok(Term::new(if operator::gives_truth(op) { Type::Int } else { ty }, Kind::Binary(op, ty, operands)))
}
