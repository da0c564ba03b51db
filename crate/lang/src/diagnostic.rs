//! Errors and warnings, each with its place in the text.

use crate::{Span, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
}

impl Diagnostic {
    pub(crate) fn error(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, span, message: message.into(), help: None }
    }

    pub(crate) fn warning(span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    pub(crate) fn untyped(span: Span, name: &str) -> Self {
        let help = format!("write `${name}` for an int or `%{name}` for a float");
        Self::error(span, format!("`{name}` has no type of its own")).help(help)
    }

    pub(crate) fn not_an_int(span: Span, what: &str) -> Self {
        let error = Self::error(span, format!("{what} must be an int, but this is a float"));
        error.help("`_S(...)` converts it, dropping the fraction")
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub(crate) fn suggest(self, name: Option<&str>) -> Self {
        Self { help: name.map(|name| format!("did you mean `{name}`?")).or(self.help), ..self }
    }
}

/// A failure whose diagnostic has been recorded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reported;

pub(crate) type Outcome<T> = Result<T, Reported>;

#[derive(Default)]
pub(crate) struct Diagnostics {
    list: Vec<Diagnostic>,
    counts: [usize; 2],
}

impl Diagnostics {
    /// Keeps nothing, and so spends no time on suggestions.
    pub fn full() -> Self {
        Self { list: Vec::new(), counts: [limits::DIAGNOSTICS; 2] }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        if self.has_room_for(diagnostic.severity) && self.list.last() != Some(&diagnostic) {
            self.counts[diagnostic.severity as usize] += 1;
            self.list.push(diagnostic);
        }
        Reported
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.report(Diagnostic::error(span, message))
    }

    /// Looking for a suggestion is slow, so it is only done for diagnostics that will be kept.
    pub fn has_room_for(&self, severity: Severity) -> bool {
        self.counts[severity as usize] < limits::DIAGNOSTICS
    }

    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.list.sort_by_key(|diagnostic| (diagnostic.span.file, diagnostic.span.start));
        self.list
    }
}
