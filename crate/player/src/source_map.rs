//! A compilation, with the way from its spans to lines of text.

use eclplay_format::position::LineTable;
use eclplay_lang::{self as lang, Compilation, Span};
use eclplay_sim::Severity;

use crate::{Place, Problem};

pub(crate) struct SourceMap {
    pub compilation: Compilation,
    /// For each of the compilation's files.
    lines: Vec<LineTable>,
}

impl SourceMap {
    pub fn new(compilation: Compilation) -> Self {
        Self { lines: compilation.files.iter().map(|file| LineTable::new(&file.text)).collect(), compilation }
    }

    pub fn line(&self, span: Span) -> usize {
        self.lines[span.file].line_at(span.start)
    }

    pub fn place(&self, span: Span) -> Place {
        let line = self.line(span);
        Place::Text { file: self.compilation.files[span.file].path.clone(), bytes: span.range(), line }
    }

    pub fn problems(&self) -> Vec<Problem> {
        let convert = |diagnostic: &lang::Diagnostic| {
            let severity = match diagnostic.severity {
                lang::Severity::Error => Severity::Error,
                lang::Severity::Warning => Severity::Warning,
            };
            let problem = Problem::new(severity, self.place(diagnostic.span), &diagnostic.message);
            Problem { help: diagnostic.help.clone(), ..problem }
        };
        self.compilation.diagnostics.iter().map(convert).collect()
    }
}
