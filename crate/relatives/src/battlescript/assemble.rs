//! Text to bytes. Every size is known as its line is read, so names are looked up in one pass afterwards.

use std::collections::BTreeMap;

use super::file::{self, ENTITIES_BESIDE_MONSTERS, File, INIT, MOST_ENTITIES, SCRIPTS_PER_ENTITY};
use super::instruction::{Instruction, Operand, TEST_BITS};
use super::names::{CONSTANTS, PCS, SCRIPTS, TESTS, entity_names, value_of};
use super::opcode::{Field, OPCODES, Op, Opcode};
use super::variables::{self, RESERVED};
use crate::Address;
use crate::assembly::{Assembled, Diagnostic, Errors, Kind, Operands, Symbols, Token, read_statements, unknown};

const DIRECTIVES: [&str; 7] = [".script", ".var", ".unsigned", ".text", ".bytes", ".entities", ".header"];

/// An operand as it was written: a number, or a name yet to be looked up.
#[derive(Clone, Copy)]
struct Written<'a> {
    token: Token<'a>,
    number: Option<i64>,
}

enum Item<'a> {
    Instruction { opcode: &'static Opcode, operands: Vec<Written<'a>>, flags: u8 },
    Bytes(Vec<u8>),
}

struct Assembler<'a> {
    /// Each with its line.
    items: Vec<(usize, Item<'a>)>,
    size: usize,
    labels: Symbols<'a, usize>,
    variables: BTreeMap<&'a str, u16>,
    /// By the entity's place among the most there can be, and the script's number.
    scripts: BTreeMap<(usize, usize), (Token<'a>, usize)>,
    unsigned: Vec<Token<'a>>,
    entity_count: Option<usize>,
    header: Vec<Written<'a>>,
    /// 1 if a `halt` is put before the code, for the entities that have no init script.
    origin: usize,
}

pub fn assemble(source: &str) -> Result<Assembled, Vec<Diagnostic>> {
    let mut assembler = Assembler {
        items: Vec::new(),
        size: 0,
        labels: Symbols::new("label"),
        variables: BTreeMap::new(),
        scripts: BTreeMap::new(),
        unsigned: Vec::new(),
        entity_count: None,
        header: Vec::new(),
        origin: 0,
    };
    let mut errors =
        read_statements(source, |head, operands| assembler.statement(head, operands).map(|()| assembler.size));
    let assembled = assembler.link(&mut errors);
    errors.finish().map(|()| assembled)
}

/// A name such as `turn`, or a number.
pub fn script_number(operands: &mut Operands) -> Result<usize, Diagnostic> {
    if operands.next_is(Kind::Number) {
        return Ok(operands.integer("a script", 0..=SCRIPTS_PER_ENTITY as i64 - 1)? as usize);
    }
    operands.one_of("script", &SCRIPTS)
}

fn written<'a>(operands: &mut Operands<'a>, what: &str, range: (i64, i64)) -> Result<Written<'a>, Diagnostic> {
    match operands.peek() {
        Some(token) if token.kind == Kind::Number => {
            Ok(Written { token, number: Some(operands.integer(what, range.0..=range.1)?) })
        }
        _ => Ok(Written { token: operands.take(Kind::Name, what)?, number: None }),
    }
}

fn operand<'a>(operands: &mut Operands<'a>, field: Field) -> Result<Written<'a>, Diagnostic> {
    match field {
        Field::Variable => Ok(Written { token: operands.take(Kind::Name, "a variable")?, number: None }),
        Field::Flagged(..) => written(operands, "a value", (i16::MIN.into(), u16::MAX.into())),
        Field::Short(_) => written(operands, "a 15-bit value", (0, i16::MAX.into())),
        Field::Address => written(operands, "a label or an offset", (0, u16::MAX.into())),
        Field::Byte | Field::Flags => written(operands, "a byte", (0, u8::MAX.into())),
    }
}

fn test(operands: &mut Operands) -> Result<u8, Diagnostic> {
    let test = TESTS.iter().position(|test| operands.eat(test));
    Ok(test.ok_or_else(|| operands.expected("a test such as `==`, `<` or `&`"))? as u8)
}

impl<'a> Assembler<'a> {
    fn statement(&mut self, head: Token<'a>, operands: &mut Operands<'a>) -> Result<(), Diagnostic> {
        match head.kind {
            Kind::Label => self.labels.define(head, self.size),
            Kind::Directive => self.directive(head, operands),
            _ => {
                // Room is kept even for a faulty line, so that its script is not also called empty.
                let start = self.size;
                self.size += 1;
                let opcode = OPCODES.iter().find(|opcode| head.is(&opcode.name));
                let names = OPCODES.iter().map(|opcode| opcode.name.as_str());
                let opcode = opcode.ok_or_else(|| unknown("instruction", head, names))?;
                self.size = start + opcode.size();
                self.items.push((head.line, instruction(opcode, operands)?));
                Ok(())
            }
        }
    }

    fn directive(&mut self, head: Token<'a>, operands: &mut Operands<'a>) -> Result<(), Diagnostic> {
        let twice = || head.error(format!("`{}` is given twice", head.text));
        match head.text.to_ascii_lowercase().as_str() {
            ".script" => {
                let key = (operands.one_of("entity", &entity_names(MOST_ENTITIES))?, script_number(operands)?);
                if let Some((first, _)) = self.scripts.get(&key) {
                    return Err(head.error(format!("this script already begins on line {}", first.line)));
                }
                self.scripts.insert(key, (head, self.size));
            }
            ".var" => {
                let name = operands.take(Kind::Name, "a name")?;
                let offset = operands.integer("an offset", 0..=2 * variables::COUNT as i64 - 1)?;
                if self.variables.insert(name.text, offset as u16).is_some() {
                    return Err(name.error(format!("the variable `{}` is already defined", name.text)));
                }
            }
            ".unsigned" => self.unsigned.push(operands.take(Kind::Name, "a variable")?),
            ".text" => {
                let mut bytes = operands.take(Kind::Text, "a text in quotes")?.unquote()?;
                bytes.push(0);
                self.add_bytes(head, bytes);
            }
            ".bytes" => {
                let mut bytes = Vec::new();
                while bytes.is_empty() || !operands.is_empty() {
                    bytes.push(operands.integer("a byte", 0..=255)? as u8);
                }
                self.add_bytes(head, bytes);
            }
            ".entities" if self.entity_count.is_some() => return Err(twice()),
            ".entities" => self.entity_count = Some(operands.integer("a count", 1..=MOST_ENTITIES as i64)? as usize),
            ".header" if !self.header.is_empty() => return Err(twice()),
            ".header" => {
                let words = (0..4).map(|_| written(operands, "a label or a number", (0, u32::MAX.into())));
                self.header = words.collect::<Result<_, _>>()?;
            }
            _ => return Err(unknown("directive", head, DIRECTIVES)),
        }
        Ok(())
    }

    fn add_bytes(&mut self, head: Token, bytes: Vec<u8>) {
        self.size += bytes.len();
        self.items.push((head.line, Item::Bytes(bytes)));
    }

    fn link(&mut self, errors: &mut Errors) -> Assembled {
        let monsters = self.scripts.keys().filter(|key| key.0 < MOST_ENTITIES - 1).map(|key| key.0.saturating_sub(PCS));
        let count = self.entity_count.unwrap_or(ENTITIES_BESIDE_MONSTERS + monsters.max().unwrap_or(0));
        self.origin = usize::from(self.scripts.keys().filter(|key| key.1 == INIT).count() < count);
        let mut file =
            File { header: [0; _], signs: [0; _], entities: vec![[0; _]; count], code: vec![0; self.origin] };

        for (&(entity, script), &(token, offset)) in &self.scripts {
            errors.keep(self.enter(&mut file, (entity, script), offset).map_err(|problem| token.error(problem)));
        }
        for (word, &written) in file.header.iter_mut().zip(&self.header) {
            *word = errors.keep(self.address(written, file::code_start(count))).unwrap_or(0) as u32;
        }
        for &name in &self.unsigned {
            if errors.is_full() {
                break;
            }
            let offset = self.variable(name).and_then(|it| variables::checked(it).map_err(|why| name.error(why)));
            if let Some((byte, bit)) = errors.keep(offset).map(file::sign_bit) {
                file.signs[byte] |= bit;
            }
        }
        let mut lines = BTreeMap::new();
        for (line, item) in &self.items {
            if errors.is_full() {
                break;
            }
            lines.insert(file.code.len() as Address, *line);
            errors.keep(self.emit(item, &mut file.code));
        }
        let aliases =
            self.variables.iter().map(|(&name, offset)| (variables::name(offset & !1), name.into())).collect();
        Assembled { bytes: file.write(), lines, aliases }
    }

    fn enter(&self, file: &mut File, (entity, script): (usize, usize), offset: usize) -> Result<(), String> {
        let (name, count) = (entity_names(MOST_ENTITIES)[entity], file.entities.len());
        let index = entity_names(count).iter().position(|&other| other == name);
        let index = index.ok_or_else(|| format!("there is no {name} among {count} entities"))?;
        if offset == self.size {
            return Err("this script has no instructions; the shortest is `halt`".into());
        }
        file.entities[index][script] = match u16::try_from(self.origin + offset) {
            Ok(0) if script != INIT => {
                return Err("only an init script can come first: offset 0 means no script".into());
            }
            Ok(offset) => offset,
            Err(_) => return Err("a script must begin within the first 64 KiB of code".into()),
        };
        Ok(())
    }

    fn emit(&self, item: &Item, code: &mut Vec<u8>) -> Result<(), Diagnostic> {
        match *item {
            Item::Bytes(ref bytes) => code.extend(bytes),
            Item::Instruction { opcode, ref operands, flags } => {
                let operands = opcode.operand_fields().zip(operands).map(|(field, &it)| self.resolve(field, it));
                Instruction { opcode, operands: operands.collect::<Result<_, _>>()?, flags }.encode(code);
            }
        }
        Ok(())
    }

    fn resolve(&self, field: Field, written: Written) -> Result<Operand, Diagnostic> {
        let Written { token, number } = written;
        let constant = || CONSTANTS.iter().find_map(|names| value_of(names, token.text));
        match (field, number) {
            (_, Some(number)) => Ok(Operand::Literal(number as u16)),
            (Field::Address, _) => u16::try_from(self.address(written, 0)?).map(Operand::Literal).map_err(|_| {
                token.error("this label is past the first 64 KiB of code, which is all that offsets reach")
            }),
            (Field::Byte, _) => Err(token.error(format!("expected a byte, but found `{}`", token.text))),
            _ => match (self.find_variable(token), constant()) {
                (Some(0x8000..), _) if matches!(field, Field::Short(_)) => {
                    Err(token.error("this operand reaches only the variables below var_8000"))
                }
                (Some(offset), _) => Ok(Operand::Variable(offset)),
                (None, Some(value)) if field != Field::Variable => Ok(Operand::Literal(value)),
                _ if field == Field::Variable => self.variable(token).map(Operand::Variable),
                _ => {
                    let constants = CONSTANTS.into_iter().flatten().map(|&(name, _)| name);
                    Err(unknown("variable or constant", token, self.known_variables().chain(constants)))
                }
            },
        }
    }

    fn address(&self, written: Written, code_start: usize) -> Result<usize, Diagnostic> {
        match written.number {
            Some(number) => Ok(number as usize),
            None => Ok(code_start + self.origin + self.labels.get(written.token)?),
        }
    }

    fn find_variable(&self, name: Token) -> Option<u16> {
        self.variables.get(name.text).copied().or_else(|| variables::offset_of(name.text))
    }

    fn variable(&self, name: Token) -> Result<u16, Diagnostic> {
        self.find_variable(name).ok_or_else(|| unknown("variable", name, self.known_variables()))
    }

    fn known_variables(&self) -> impl Iterator<Item = &str> {
        self.variables.keys().copied().chain(RESERVED.iter().map(|&(name, _)| name))
    }
}

fn instruction<'a>(opcode: &'static Opcode, line: &mut Operands<'a>) -> Result<Item<'a>, Diagnostic> {
    let (mut operands, mut flags, mut taken_bits) = (Vec::new(), 0, opcode.literal_bits());
    for field in opcode.operand_fields() {
        if opcode.op == Op::JumpUnless && operands.len() == 1 {
            flags = test(line)?;
            taken_bits |= TEST_BITS;
        }
        operands.push(operand(line, field)?);
    }
    if opcode.fields.contains(&Field::Flags) && line.eat("flags") {
        let token = line.peek();
        let spare = line.integer("a byte of flags", 0..=255)? as u8;
        if let Some(token) = token.filter(|_| spare & taken_bits != 0) {
            return Err(token.error(format!("the operands decide the bits {taken_bits:#04x} of these flags")));
        }
        flags |= spare;
    }
    Ok(Item::Instruction { opcode, operands, flags })
}
