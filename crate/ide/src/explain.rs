//! What a word is, and what it does there.

use eclplay_games::{Constant, Group, Support, Type};
use eclplay_help::{Role, Subject};
use eclplay_lang::lexer::Kind;
use eclplay_lang::survey::Meaning;
use eclplay_lang::{Span, type_keyword};
use eclplay_player::debug::report::Probe;

use crate::View;
use crate::answer::Explanation;
use crate::arguments::{Arguments, Slot, subject_of};
use crate::keywords::keywords;
use crate::script::{Script, position};
use crate::symbol::Symbol;

const LONGEST_COMMENT: usize = 12;

fn titled(title: impl Into<String>, paragraphs: impl IntoIterator<Item = String>) -> Explanation {
    let paragraphs = paragraphs.into_iter().filter(|text| !text.is_empty()).collect();
    Explanation { title: title.into(), paragraphs, ..Explanation::default() }
}

impl View<'_> {
    pub fn explain(&self, offset: u32) -> Option<Explanation> {
        let source = self.source;
        let token = source.word_at(self.byte(offset))?;
        let (bytes, word) = (source.bytes(token), source.name(token));
        let arguments = self.arguments_at(bytes.start);
        let explanation = match (self.meaning(token), source.kind(token)) {
            (Some(meaning), _) => self.of_meaning(meaning, word, bytes.start)?,
            (_, Kind::DifficultyLabel) => titled(word, [DIFFICULTY_LABEL.into()]),
            _ if [source.kind(token), source.kind_before(token)].contains(&Kind::TimeLabel)
                && source.kind(token + 1) != Kind::Semicolon =>
            {
                titled("time label", [TIME_LABEL.into()])
            }
            (_, Kind::Int | Kind::Float | Kind::Text) => {
                arguments.as_ref().and_then(|(it, index)| self.of_argument(it, *index))?
            }
            _ => self.of_keyword(word)?,
        };
        let slot = arguments.as_ref().and_then(|(arguments, index)| arguments.slot(*index));
        Some(Explanation {
            extent: source.extent(bytes),
            is_declared: matches!(self.symbol(token), Some(Symbol::Declared(_))),
            has_choices: slot.is_some_and(Slot::has_choices),
            ..explanation
        })
    }

    /// For a word that is not written yet: one of the completions at `offset`.
    pub fn explain_word(&self, offset: u32, word: &str) -> Option<Explanation> {
        let byte = self.byte(offset);
        let callee =
            || self.callee_named(word, byte).filter(|&it| it != Meaning::Sub || !self.subs_named(word).is_empty());
        self.of_keyword(word).or_else(|| self.of_meaning(self.value_named(word, byte).or_else(callee)?, word, byte))
    }

    fn of_keyword(&self, word: &str) -> Option<Explanation> {
        keywords(self.is_stack()).find(|keyword| keyword.word == word).map(|it| titled(word, [it.meaning.into()]))
    }

    fn of_meaning(&self, meaning: Meaning, word: &str, byte: usize) -> Option<Explanation> {
        let script = self.script;
        Some(match meaning {
            Meaning::Local(span) => {
                let locals = &script.survey.locals;
                let local = &locals[locals.binary_search_by_key(&position(span), |it| position(it.span)).ok()?];
                let is_parameter = self.sub_at(byte).is_some_and(|sub| sub.parameters.contains(&span));
                let comment = Some(comment_on(script, span)).filter(|_| !is_parameter);
                let probe = Some(self.probe(word, byte, Some(self.source.lines.line_at(span.start))));
                Explanation { probe, ..titled(format!("{} {word}", type_keyword(local.ty)), comment) }
            }
            Meaning::Global(index) => self.of_global(index, byte),
            Meaning::Label => {
                let line = self.source.lines.line_at(self.label_named(word, byte)?.start);
                titled(format!("{word}:"), [format!("A label, on line {line}.")])
            }
            Meaning::Sub => match self.subs_named(word).first() {
                Some((script, sub)) => {
                    let source = &script.sources[sub.header.file];
                    let elsewhere =
                        (source.file.name() != self.source.file.name()).then(|| format!("In {}.", source.file.name()));
                    titled(
                        source.excerpt(sub.header.range()),
                        [comment_on(script, sub.header)].into_iter().chain(elsewhere),
                    )
                }
                None => titled(word, ["No open file has an instruction or a sub of this name.".into()]),
            },
            Meaning::Instruction(opcode) => {
                let slots = self.instruction_slots(opcode, byte, None);
                let labels: Vec<_> = slots.iter().map(Slot::label).collect();
                let name =
                    self.names_at(byte).instruction_name(opcode).filter(|_| word.starts_with("ins_")).unwrap_or(word);
                let mut explanation = self.of_subject(self.instruction_subject(opcode, byte));
                let described = slots.iter().map(|slot| (slot.name.clone(), slot.description()));
                explanation.terms.splice(..0, described.filter(|(_, meaning)| !meaning.is_empty()));
                Explanation { title: format!("{name}({})", labels.join(", ")), ..explanation }
            }
            Meaning::Variable(id) => {
                let title = format!("{} {word}", type_keyword(self.names_at(byte).variable_type(id)));
                Explanation { title, ..self.of_variable(id, byte) }
            }
            Meaning::Constant(constant) => self.of_constant(constant),
        })
    }

    fn probe(&self, name: &str, byte: usize, declared_on: Option<usize>) -> Probe {
        let sub = self.sub_at(byte).map(|sub| self.script.name(sub.name).into());
        Probe { name: name.into(), sub, declared_on }
    }

    fn of_variable(&self, id: i32, byte: usize) -> Explanation {
        let probe = self.game.variable(id).map(|variable| self.probe(variable.name, byte, None));
        Explanation { probe, ..self.of_subject(Subject::Variable(id)) }
    }

    fn of_global(&self, index: usize, byte: usize) -> Explanation {
        let (script, global) = (self.script, &self.script.survey.globals[index]);
        let written = script.sources[global.value.file].excerpt(global.value.range());
        let mut explanation =
            titled(format!("global {} = {written}", script.text(global.name)), [comment_on(script, global.name)]);
        match script.value(global.value) {
            Some(word) if word.is_variable => explanation.probe = self.of_variable(word.as_int(), byte).probe,
            Some(word) if written.trim_end_matches('f').parse::<f32>().is_err() => {
                let value =
                    if word.ty == Type::Int { word.as_int().to_string() } else { format!("{:?}", word.as_float()) };
                explanation.paragraphs.push(format!("That is `{value}`."));
            }
            _ => {}
        }
        explanation
    }

    fn of_constant(&self, constant: &'static Constant) -> Explanation {
        let explanation = match (subject_of(constant), constant.group) {
            (Some(subject), _) => self.of_subject(subject),
            (_, Group::Color(palette)) => titled(
                "",
                [format!(
                    "A colour of the bullet types that have {}. In others this number is another colour.",
                    palette.hues().len()
                )],
            ),
            _ => Explanation::default(),
        };
        let title = format!("{} = {}", constant.name, constant.value);
        Explanation { title, picture: self.constant_picture(constant), ..explanation }
    }

    fn of_subject(&self, subject: Subject) -> Explanation {
        let Some(help) = self.workspace.help(subject) else { return Explanation::default() };
        let support = match help.support {
            Support::Simulated => None,
            Support::Cosmetic => Some("It changes nothing that is shown here.".into()),
            Support::Unsimulated => Some("It affects the game, but is not simulated here.".into()),
        };
        let parameters = help.parameters.iter().filter(|_| subject.row(self.game).is_none());
        let terms = parameters.map(|it| (it.name.into(), it.meaning.clone())).chain(help.values.iter().cloned());
        Explanation {
            terms: terms.collect(),
            pitfalls: help.pitfalls.clone(),
            link: Some(eclplay_help::address(self.game, subject)),
            ..titled(&help.title, [help.summary.clone()].into_iter().chain(support))
        }
    }

    /// A number or text, by the parameter that it is given for.
    fn of_argument(&self, arguments: &Arguments, index: usize) -> Option<Explanation> {
        let (slot, value) = (arguments.slot(index)?, arguments.value(index));
        let subject = value.and_then(|it| slot.subject(it.as_int())).filter(|_| slot.role != Role::ShotFlags);
        let mut explanation = subject.map(|it| self.of_subject(it)).unwrap_or_default();
        let named = value.and_then(|value| match slot.role {
            Role::ShotFlags => Some(self.flag_titles(value.as_int()).join(", ")).filter(|it| !it.is_empty()),
            _ => slot
                .degrees(value)
                .or_else(|| Some(self.game.constant(arguments.group(index)?, value.as_int())?.name.clone())),
        });
        if explanation.paragraphs.is_empty() {
            explanation.paragraphs.extend(Some(slot.description()).filter(|it| !it.is_empty()));
        }
        explanation.title = named.map_or(slot.name.clone(), |named| format!("{}: {named}", slot.name));
        explanation.picture = arguments.picture().filter(|_| matches!(slot.role, Role::BulletType | Role::Color));
        Some(explanation)
    }
}

const TIME_LABEL: &str = "What follows waits until the sub's clock reaches this time, in frames. With `+` it is so many frames after the last.";
const DIFFICULTY_LABEL: &str = "What follows runs only on these difficulties: Easy, Normal, Hard, Lunatic, eXtra and \
    Overdrive. `!*` is all of them. With a colon, it holds for one statement.";

/// The `//` comment at the end of a declaration's line, or else the lines of them just above it.
fn comment_on(script: &Script, declaration: Span) -> String {
    let source = &script.sources[declaration.file];
    let line = source.lines.line_at(declaration.start);
    let bytes = source.lines.bytes(line);
    let next = source.comments.get(source.comments.partition_point(|it| it.range().start < declaration.end));
    let beside =
        next.filter(|it| it.range().start < bytes.end).and_then(|it| source.text()[it.range()].strip_prefix("//"));
    let above =
        (1..line).rev().map_while(|line| source.text()[source.lines.bytes(line)].trim_start().strip_prefix("//"));
    let mut lines: Vec<_> = beside.map_or_else(|| above.take(LONGEST_COMMENT).collect(), |text| vec![text]);
    lines.reverse();
    lines.into_iter().map(str::trim).collect::<Vec<_>>().join(" ")
}
