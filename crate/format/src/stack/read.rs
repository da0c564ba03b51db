use super::*;
use crate::{
    cursor::{Cursor, field},
    text,
};

impl Script {
    pub fn read(bytes: &[u8]) -> Result<Script, ReadError> {
        let mut file = Cursor { bytes, offset: 0 };
        file.signature(FILE_MAGIC)?;
        file.take(4, "the header")?;
        let lists_offset = file.word("the header")?;
        file.take(4, "the header")?;
        let sub_count = file.count("subs", 4 + 1 + SUB_HEADER_SIZE)?;

        file.offset = lists_offset;
        let anim = file.list(ANIM_MAGIC)?;
        let ecli = file.list(ECLI_MAGIC)?;
        let starts = (0..sub_count).map(|_| file.word("the table of subs")).collect::<Result<Vec<_>, _>>()?;
        let names = file.names(sub_count)?;

        let mut boundaries = starts.clone();
        boundaries.sort_unstable();
        let subs = names.into_iter().zip(starts).map(|(name, start)| match read_body(bytes, start, &boundaries) {
            Ok(instructions) => Ok(Sub { name, instructions }),
            Err(error) => Err(ReadError { sub: Some(name), ..error }),
        });
        Ok(Script { anim, ecli, subs: subs.collect::<Result<_, _>>()? })
    }
}

/// A sub has no length of its own: it ends where the next one in the file starts.
fn read_body(bytes: &[u8], start: usize, boundaries: &[usize]) -> Result<Vec<Instruction>, ReadError> {
    let next = boundaries.get(boundaries.partition_point(|&other| other < start) + 1);
    let end = next.map_or(bytes.len(), |&next| next.min(bytes.len()));
    let mut body = Cursor { bytes: &bytes[..end], offset: start };
    if start >= bytes.len() {
        return Err(body.error(Problem::SubPastEnd));
    }
    if start == end {
        return Err(body.error(Problem::SharedBody));
    }
    body.signature(SUB_MAGIC)?;
    body.take(SUB_HEADER_SIZE - SUB_MAGIC.len(), "the sub's header")?;
    let mut instructions = Vec::new();
    while body.offset < end {
        instructions.push(body.instruction()?);
    }
    Ok(instructions)
}

impl Cursor<'_> {
    fn list(&mut self, magic: &'static [u8; 4]) -> Result<Vec<String>, ReadError> {
        self.signature(magic)?;
        let count = self.count("file names", 1)?;
        self.names(count)
    }

    fn names(&mut self, count: usize) -> Result<Vec<String>, ReadError> {
        let mut names = Vec::new();
        for _ in 0..count {
            let length = self.rest().iter().take_while(|&&byte| byte != 0).count();
            names.push(text::decode(&self.take(length + 1, "a name")?[..length]));
        }
        self.offset = self.offset.next_multiple_of(4);
        Ok(names)
    }

    fn instruction(&mut self) -> Result<Instruction, ReadError> {
        let header = { *self }.take(Instruction::HEADER_SIZE, "an instruction")?;
        let size = usize::from(u16::from_le_bytes(field(header, 6)));
        if size < Instruction::HEADER_SIZE {
            return Err(self.error(Problem::InstructionTooSmall(size)));
        }
        Ok(Instruction {
            time: i32::from_le_bytes(field(header, 0)),
            opcode: u16::from_le_bytes(field(header, 4)),
            variable_mask: u16::from_le_bytes(field(header, 8)),
            difficulty_mask: header[10],
            argument_count: header[11],
            stack_drop: u32::from_le_bytes(field(header, 12)),
            arguments: self.take(size, "an instruction")?[Instruction::HEADER_SIZE..].to_vec(),
        })
    }
}
