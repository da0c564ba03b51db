use super::*;
use crate::text;

const REVISION: u16 = 1;

impl Script {
    /// The file's bytes. Reserved header fields and padding are written as zero, as every known tool does.
    pub fn write(&self) -> Vec<u8> {
        let mut lists = Vec::new();
        for (magic, names) in [(ANIM_MAGIC, &self.anim), (ECLI_MAGIC, &self.ecli)] {
            lists.extend(magic);
            put_word(&mut lists, names.len());
            put_names(&mut lists, names);
        }

        let mut out = FILE_MAGIC.to_vec();
        out.extend(REVISION.to_le_bytes());
        out.extend((lists.len() as u16).to_le_bytes());
        for word in [FILE_HEADER_SIZE, 0, self.subs.len(), 0, 0, 0, 0] {
            put_word(&mut out, word);
        }
        out.extend(lists);

        let offset_table = out.len();
        out.resize(offset_table + 4 * self.subs.len(), 0);
        put_names(&mut out, self.subs.iter().map(|sub| &sub.name));
        for (index, sub) in self.subs.iter().enumerate() {
            let offset = out.len() as u32;
            out[offset_table + 4 * index..][..4].copy_from_slice(&offset.to_le_bytes());
            out.extend(SUB_MAGIC);
            for word in [SUB_HEADER_SIZE, 0, 0] {
                put_word(&mut out, word);
            }
            for instruction in &sub.instructions {
                put_instruction(&mut out, instruction);
            }
        }
        out
    }
}

fn put_word(out: &mut Vec<u8>, word: usize) {
    out.extend((word as u32).to_le_bytes());
}

fn put_names<'a>(out: &mut Vec<u8>, names: impl IntoIterator<Item = &'a String>) {
    for name in names {
        out.extend(text::encode(name));
        out.push(0);
    }
    out.resize(out.len().next_multiple_of(4), 0);
}

pub(crate) fn put_instruction(out: &mut Vec<u8>, instruction: &Instruction) {
    debug_assert!(instruction.size() <= Instruction::MAX_SIZE);
    out.extend(instruction.time.to_le_bytes());
    out.extend(instruction.opcode.to_le_bytes());
    out.extend((instruction.size() as u16).to_le_bytes());
    out.extend(instruction.variable_mask.to_le_bytes());
    out.extend([instruction.difficulty_mask, instruction.argument_count]);
    out.extend(instruction.stack_drop.to_le_bytes());
    out.extend(&instruction.arguments);
}
