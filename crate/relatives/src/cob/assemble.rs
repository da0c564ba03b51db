//! Assembly text to a .cob file.

use std::collections::BTreeMap;

use super::file::{File, Name, PLAIN_VERSION, SOUND_VERSION};
use super::opcode::{OPCODES, Op, Operand};
use super::{AXES, constant, limits, port};
use crate::Address;
use crate::assembly::{Assembled, Diagnostic, Kind, Operands, Symbols, Token, read_statements, unknown};

const DIRECTIVES: [&str; 8] = [".version", ".pieces", ".statics", ".sounds", ".define", ".script", ".word", ".layout"];

struct Script<'a> {
    token: Token<'a>,
    name: Name,
    entry: Address,
    /// Its place in the file's table, where that is not the order of the text.
    place: Option<usize>,
}

struct Assembler<'a> {
    file: File,
    lines: BTreeMap<Address, usize>,
    aliases: BTreeMap<String, String>,
    scripts: Vec<Script<'a>>,
    labels: Symbols<'a, i32>,
    statics: Symbols<'a, i32>,
    defines: Symbols<'a, i32>,
    /// Of the script being read.
    locals: Symbols<'a, i32>,
    local_count: i32,
    /// Words of the code that wait for a name.
    uses: Vec<(usize, Operand, Token<'a>)>,
    first_sound: Option<Token<'a>>,
    layout: Vec<u8>,
}

pub fn assemble(source: &str) -> Result<Assembled, Vec<Diagnostic>> {
    let mut assembler = Assembler {
        file: File { version: PLAIN_VERSION, ..File::default() },
        lines: BTreeMap::new(),
        aliases: BTreeMap::new(),
        scripts: Vec::new(),
        labels: Symbols::new("label"),
        statics: Symbols::new("static"),
        defines: Symbols::new("constant"),
        locals: Symbols::new("local"),
        local_count: 0,
        uses: Vec::new(),
        first_sound: None,
        layout: Vec::new(),
    };
    let mut errors = read_statements(source, |head, operands| {
        match head.kind {
            Kind::Label => assembler.labels.define(head, assembler.file.code.len() as i32)?,
            Kind::Directive => assembler.directive(head, operands)?,
            _ => assembler.instruction(head, operands)?,
        }
        Ok(4 * assembler.file.code.len())
    });
    errors.keep(assembler.order_scripts());
    if let Some(token) = assembler.first_sound.filter(|_| assembler.file.version != SOUND_VERSION) {
        errors.keep::<()>(Err(token.error("only a file of `.version 6` names its sounds")));
    }
    for (index, operand, token) in std::mem::take(&mut assembler.uses) {
        if errors.is_full() {
            break;
        }
        assembler.file.code[index] = errors.keep(assembler.look_up(operand, token)).unwrap_or_default();
    }
    errors.finish()?;

    let Assembler { file, lines, aliases, layout, .. } = assembler;
    let bytes = if File::read(&layout).is_ok_and(|found| found == file) { layout } else { file.write() };
    Ok(Assembled { bytes, lines, aliases })
}

impl<'a> Assembler<'a> {
    fn directive(&mut self, head: Token<'a>, operands: &mut Operands<'a>) -> Result<(), Diagnostic> {
        match head.text.to_ascii_lowercase().as_str() {
            ".version" => {
                self.file.version = operands.word("a version")? as usize;
                if ![PLAIN_VERSION, SOUND_VERSION].contains(&self.file.version) {
                    return Err(head.error("the version is 4 or 6"));
                }
            }
            ".pieces" => read_names(operands, &mut self.file.pieces)?,
            ".sounds" => {
                self.first_sound.get_or_insert(head);
                read_names(operands, &mut self.file.sounds)?;
            }
            ".statics" => {
                while !operands.is_empty() {
                    let name = operands.take(Kind::Name, "a name")?;
                    check_room(name, self.file.static_count, limits::STATICS)?;
                    self.statics.define(name, self.file.static_count as i32)?;
                    self.aliases.insert(format!("static {}", self.file.static_count), name.text.into());
                    self.file.static_count += 1;
                }
            }
            ".define" => self.defines.define(operands.take(Kind::Name, "a name")?, constant::read(operands)?)?,
            ".script" => self.script(operands)?,
            ".word" => {
                self.emit(head, operands.word("a word")?);
                while !operands.is_empty() {
                    self.file.code.push(operands.word("a word")?);
                }
            }
            ".layout" => self.layout.extend(operands.take(Kind::Text, "quoted bytes")?.unquote()?),
            _ => return Err(unknown("directive", head, DIRECTIVES)),
        }
        Ok(())
    }

    fn script(&mut self, operands: &mut Operands<'a>) -> Result<(), Diagnostic> {
        (self.locals, self.local_count) = (Symbols::new("local"), 0);
        let (token, name) = read_name(operands)?;
        check_room(token, self.scripts.len(), limits::NAMES)?;
        let has_place = !operands.is_empty();
        let place =
            has_place.then(|| operands.integer("a place in the table", 0..=limits::NAMES as i64)).transpose()?;
        if let Some(twin) = self.scripts.iter().find(|script| !has_place && script.name == name) {
            return Err(token.error(format!("the script `{name}` is already defined on line {}", twin.token.line)));
        }
        let (entry, place) = (self.file.code.len() as Address, place.map(|place| place as usize));
        self.scripts.push(Script { token, name, entry, place });
        Ok(())
    }

    /// Scripts that give a place take it, and the rest fill the gaps in order.
    fn order_scripts(&mut self) -> Result<(), Diagnostic> {
        let (mut placed, mut table): (Vec<_>, Vec<_>) = self.scripts.iter().partition(|script| script.place.is_some());
        placed.sort_by_key(|script| script.place);
        for script in placed {
            table.insert(script.place.unwrap_or_default().min(table.len()), script);
        }
        (self.file.scripts, self.file.entries) = table.iter().map(|script| (script.name.clone(), script.entry)).unzip();
        match table.iter().enumerate().find(|(index, script)| script.place.is_some_and(|place| place != *index)) {
            Some((_, script)) => Err(script.token.error("its place in the table is taken, or past the end")),
            None => Ok(()),
        }
    }

    fn emit(&mut self, head: Token, word: i32) {
        self.lines.insert(self.file.code.len() as Address, head.line);
        self.file.code.push(word);
    }

    fn instruction(&mut self, head: Token<'a>, operands: &mut Operands<'a>) -> Result<(), Diagnostic> {
        let opcode = OPCODES.iter().find(|opcode| head.is(opcode.name));
        let opcode = opcode.ok_or_else(|| unknown("instruction", head, OPCODES.iter().map(|opcode| opcode.name)))?;
        self.emit(head, opcode.word);
        if opcode.op == Op::Local {
            self.local_count += 1;
            if operands.next_is(Kind::Name) {
                self.locals.define(operands.take(Kind::Name, "a name")?, self.local_count - 1)?;
            }
        }
        for &operand in opcode.operands {
            let word = self.operand(operand, operands)?;
            self.file.code.push(word);
        }
        Ok(())
    }

    /// A number will do for any operand.
    fn operand(&mut self, operand: Operand, operands: &mut Operands<'a>) -> Result<i32, Diagnostic> {
        let name = operands.peek().filter(|token| matches!(token.kind, Kind::Name | Kind::Text));
        match (operand, name) {
            (Operand::Constant, None) => constant::read(operands),
            (Operand::Count, None) if operands.is_empty() => Ok(0),
            (Operand::Count, _) | (_, None) => operands.word(describe(operand)),
            (Operand::Axis, _) => Ok(operands.one_of("axis", &AXES)? as i32),
            (Operand::Local, _) => self.locals.get(operands.take(Kind::Name, describe(operand))?),
            (_, Some(name)) => {
                operands.take_any();
                self.uses.push((self.file.code.len(), operand, name));
                Ok(0)
            }
        }
    }

    fn look_up(&self, operand: Operand, token: Token) -> Result<i32, Diagnostic> {
        match operand {
            Operand::Target => self.labels.get(token),
            Operand::Static => self.statics.get(token),
            Operand::Script => find_name("script", &self.file.scripts, token),
            Operand::Sound => find_name("sound", &self.file.sounds, token),
            Operand::Piece => find_name("piece", &self.file.pieces, token),
            _ => match port::named(token.text).or_else(|| position(&self.file.pieces, token)) {
                Some(value) => Ok(self.defines.find(token.text).unwrap_or(value)),
                None => self.defines.get(token),
            },
        }
    }
}

fn describe(operand: Operand) -> &'static str {
    match operand {
        Operand::Piece => "a piece",
        Operand::Axis => "an axis",
        Operand::Constant => "a number",
        Operand::Local => "a local",
        Operand::Static => "a static",
        Operand::Script => "a script",
        Operand::Count => "a count of arguments",
        Operand::Target => "a label",
        Operand::Sound => "a sound",
    }
}

fn check_room(token: Token, count: usize, limit: usize) -> Result<(), Diagnostic> {
    if count < limit { Ok(()) } else { Err(token.error(format!("a file holds at most {limit} of these"))) }
}

pub fn read_name<'a>(operands: &mut Operands<'a>) -> Result<(Token<'a>, Name), Diagnostic> {
    let token = operands.take(if operands.next_is(Kind::Text) { Kind::Text } else { Kind::Name }, "a name")?;
    let bytes = token.unquote()?;
    if bytes.len() > limits::NAME_BYTES || bytes.contains(&0) {
        return Err(token.error(format!("a name has at most {} bytes, none of them zero", limits::NAME_BYTES)));
    }
    Ok((token, Name(bytes)))
}

fn read_names(operands: &mut Operands, names: &mut Vec<Name>) -> Result<(), Diagnostic> {
    while !operands.is_empty() {
        let (token, name) = read_name(operands)?;
        check_room(token, names.len(), limits::NAMES)?;
        names.push(name);
    }
    Ok(())
}

fn position(names: &[Name], token: Token) -> Option<i32> {
    let wanted = token.unquote().ok()?;
    names.iter().position(|name| name.0 == wanted).map(|index| index as i32)
}

pub fn find_name(noun: &str, names: &[Name], token: Token) -> Result<i32, Diagnostic> {
    let known = names.iter().filter_map(|name| str::from_utf8(&name.0).ok());
    position(names, token).ok_or_else(|| unknown(noun, token, known))
}
