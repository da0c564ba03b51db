//! Messages on standard error.

use std::{collections::HashMap, io::Write, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::{Result, bail};
use eclplay_player::{Place, Problem, Project};

const LONGEST_EXCERPT: usize = 8192;

/// Prints the problems, and fails if any is an error.
pub fn problems(project: &Project, problems: &[Problem]) -> Result<()> {
    // A real mod calls each sub that it lacks dozens of times, so a warning is printed for its first place only.
    let mut places = HashMap::<_, usize>::new();
    for warning in problems.iter().filter(|problem| !problem.is_error()) {
        *places.entry(&warning.message).or_default() += 1;
    }
    for problem in problems {
        match if problem.is_error() { Some(1) } else { places.remove(&problem.message) } {
            None => {}
            Some(1) => print(group(project, problem)),
            Some(count) => print(group(project, problem).element(Level::NOTE.message(format!("in {count} places")))),
        }
    }
    match problems.iter().filter(|problem| problem.is_error()).count() {
        0 => Ok(()),
        1 => bail!("stopped by the error above"),
        count => bail!("stopped by the {count} errors above"),
    }
}

pub fn note(message: &str) {
    print(Group::with_title(Level::NOTE.primary_title(message)));
}

pub fn failure(error: &anyhow::Error) {
    print(Group::with_title(Level::ERROR.primary_title(format!("{error:#}"))));
}

/// Names come from strangers' files, and must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn group<'a>(project: &'a Project, problem: &'a Problem) -> Group<'a> {
    let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
    let group = Group::with_title(level.primary_title(problem.explanation()));
    let text = project.files().iter().find(|file| file.name() == problem.place.file()).and_then(|file| file.text());
    match (&problem.place, text) {
        (Place::Text { file, bytes, line }, Some(text))
            if let Some(Range { start, end }) = lines_around(text, bytes) =>
        {
            let mark = AnnotationKind::Primary.span(bytes.start - start..bytes.end - start);
            group.element(Snippet::source(&text[start..end]).path(printable(file)).line_start(*line).annotation(mark))
        }
        (place, _) => group.element(Origin::path(printable(&place.to_string()))),
    }
}

/// Only the lines concerned, and none if they are very long, or each message would cost as much as the file is long.
fn lines_around(text: &str, bytes: &Range<usize>) -> Option<Range<usize>> {
    let within_line = |byte: &u8| *byte != b'\n';
    let before = text[..bytes.start].bytes().rev().take(LONGEST_EXCERPT).take_while(within_line).count();
    let after = text[bytes.end..].bytes().take(LONGEST_EXCERPT).take_while(within_line).count();
    Some(bytes.start - before..bytes.end + after).filter(|lines| lines.len() < LONGEST_EXCERPT)
}

fn print(group: Group) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}
