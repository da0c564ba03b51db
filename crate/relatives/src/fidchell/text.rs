//! The tables as text, and back.

use super::party::RULES;
use super::tables::{self, NAMES, Pattern};
use super::word::{END, Operand, WORDS, Word};
use crate::assembly::{Assembled, Diagnostic, Kind, Operands, Token, read_statements, unknown};
use crate::{Address, FileError};

#[derive(Default)]
struct Draft {
    words: Vec<i32>,
    /// The first word of each line that has any, and that line.
    lines: Vec<(usize, usize)>,
}

#[derive(Default)]
struct Assembler {
    tables: [Option<Draft>; 3],
    current: usize,
}

pub fn assemble(source: &str) -> Result<Assembled, Vec<Diagnostic>> {
    let mut assembler = Assembler::default();
    read_statements(source, |head, operands| assembler.statement(head, operands).map(|()| assembler.size()))
        .finish()?;

    let last = assembler.tables.iter().rposition(Option::is_some).unwrap_or(0);
    let mut assembled = Assembled::default();
    for table in &assembler.tables[..=last] {
        if let Some(Draft { words, lines }) = table {
            let start = assembled.bytes.len() / 4;
            assembled.lines.extend(lines.iter().map(|&(word, line)| ((start + word) as Address, line)));
            assembled.bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        }
        assembled.bytes.extend(END.to_le_bytes());
    }
    Ok(assembled)
}

impl Assembler {
    fn size(&self) -> usize {
        self.tables.iter().flatten().map(|table| 4 * table.words.len()).sum()
    }

    fn statement(&mut self, head: Token, operands: &mut Operands) -> Result<(), Diagnostic> {
        match head.kind {
            Kind::Label => Err(head.error("tables have no jumps, and so no labels; begin a table with `.table`")),
            Kind::Directive if head.is(".table") => self.begin_table(head, operands),
            Kind::Directive if head.is(".words") => self.numbered_patterns(head, operands),
            Kind::Directive => Err(unknown("directive", head, [".table", ".words"])),
            _ => {
                let word = WORDS.iter().find(|word| head.is(word.name));
                let word = word.ok_or_else(|| unknown("word", head, WORDS.iter().map(|word| word.name)))?;
                self.pattern(head.line, word.number, operands)
            }
        }
    }

    fn begin_table(&mut self, head: Token, operands: &mut Operands) -> Result<(), Diagnostic> {
        self.current = operands.one_of("table", &NAMES)?;
        match self.tables[self.current].replace(Draft::default()) {
            Some(_) => Err(head.error(format!("the {} table has already begun", NAMES[self.current]))),
            None => Ok(()),
        }
    }

    fn numbered_patterns(&mut self, head: Token, operands: &mut Operands) -> Result<(), Diagnostic> {
        while let Some(token) = operands.peek() {
            match operands.word("a word")? {
                END => return Err(token.error("leave out the -1 that ends a table: the assembler adds it")),
                number => self.pattern(head.line, number, operands)?,
            }
            operands.eat("|");
        }
        Ok(())
    }

    fn pattern(&mut self, line: usize, number: i32, operands: &mut Operands) -> Result<(), Diagnostic> {
        let Draft { words, lines } = self.tables[self.current].get_or_insert_default();
        if lines.last().is_none_or(|&(_, last)| last != line) {
            lines.push((words.len(), line));
        }
        words.push(number);
        for &operand in Word::operands_of(number) {
            words.push(if operand == Operand::Rule && operands.next_is(Kind::Name) {
                operands.one_of("target rule", &RULES)? as i32
            } else {
                operands.word(operand.description())?
            });
        }

        Ok(())
    }
}

pub fn disassemble(bytes: &[u8]) -> Result<String, FileError> {
    let table_text = |(name, table): (&&str, tables::Table)| {
        let patterns: String = table.iter().map(|pattern| format!("    {}\n", spell_out(pattern))).collect();
        format!(".table {name}\n{patterns}")
    };
    Ok(NAMES.iter().zip(tables::read(bytes)?).map(table_text).collect::<Vec<_>>().join("\n"))
}

pub fn spell_out(pattern: &Pattern) -> String {
    let Some(word) = Word::numbered(pattern.number) else { return format!(".words {} // unknown", pattern.number) };
    let operand_text = |(&operand, &value): (&Operand, &i32)| match RULES.get(value as usize) {
        Some(rule) if operand == Operand::Rule => format!(" {rule}"),
        _ => format!(" {value}"),
    };
    let operands: Vec<_> = word.operands.iter().zip(&pattern.operands).map(operand_text).collect();
    format!("{}{}", word.name, operands.join(","))
}
