use super::*;

impl Script {
    /// The file's bytes, with subs and then timelines in order and no gaps, as the games and every known tool have
    /// them. Timelines that the header has no [room](Shape::timeline_slots) for are left out.
    pub fn write(&self) -> Vec<u8> {
        let shape = Shape::of(self.layout);
        let slots = shape.timeline_slots.unwrap_or(self.timelines.len());
        let timelines = &self.timelines[..slots.min(self.timelines.len())];
        let counted = self.layout != Layout::Th06;

        let mut out = shape.signature.to_vec();
        for count in [self.subs.len(), if counted { timelines.len() } else { 0 }] {
            out.extend((count as u16).to_le_bytes());
        }
        let table = out.len();
        out.resize(table + 4 * (slots + self.subs.len()), 0);
        let mark = |out: &mut Vec<u8>, entry: usize| {
            let offset = out.len() as u32;
            out[table + 4 * entry..][..4].copy_from_slice(&offset.to_le_bytes());
        };

        for (index, sub) in self.subs.iter().enumerate() {
            mark(&mut out, slots + index);
            sub.instructions.iter().for_each(|instruction| put_instruction(&mut out, instruction));
            out.extend(SUB_END);
        }
        for (index, timeline) in timelines.iter().enumerate() {
            mark(&mut out, index);
            if shape.wide_timelines {
                put_wide_timeline(&mut out, timeline);
            } else {
                put_timeline(&mut out, timeline);
            }
        }
        // The first unused slot holds the size of the file.
        if counted && timelines.len() < slots {
            mark(&mut out, timelines.len());
        }
        out
    }

    /// One instruction as the file has it. Timelines are counted after the subs.
    pub(crate) fn instruction_bytes(&self, body: usize, index: usize) -> Option<Vec<u8>> {
        let alone = Body { instructions: vec![self.instruction(body, index)?.clone()] };
        let offsets = self.offsets(body)?;
        let mut out = Vec::new();
        match Shape::of(self.layout).wide_timelines {
            _ if body < self.subs.len() => put_instruction(&mut out, &alone.instructions[0]),
            true => put_wide_timeline(&mut out, &alone),
            false => put_timeline(&mut out, &alone),
        }
        out.truncate(offsets[index + 1] - offsets[index]);
        Some(out)
    }
}

fn put_instruction(out: &mut Vec<u8>, instruction: &Instruction) {
    out.extend(instruction.time.to_le_bytes());
    out.extend(instruction.opcode.to_le_bytes());
    out.extend((instruction.size() as u16).to_le_bytes());
    out.extend([instruction.spare, instruction.difficulty_mask]);
    out.extend(instruction.variable_mask.to_le_bytes());
    out.extend(&instruction.arguments);
}

fn put_timeline(out: &mut Vec<u8>, timeline: &Body) {
    for instruction in &timeline.instructions {
        let (first, rest) = instruction.arguments.split_first_chunk().unwrap_or((&[0, 0], &[]));
        let size = (TIMELINE_HEADER_SIZE + rest.len()) as u16;
        for half in [instruction.time as u16, u16::from_le_bytes(*first), instruction.opcode, size] {
            out.extend(half.to_le_bytes());
        }
        out.extend(rest);
    }
    out.extend(TIMELINE_END);
}

fn put_wide_timeline(out: &mut Vec<u8>, timeline: &Body) {
    for instruction in &timeline.instructions {
        out.extend(instruction.time.to_le_bytes());
        out.extend(instruction.opcode.to_le_bytes());
        out.extend([(TIMELINE_HEADER_SIZE + instruction.arguments.len()) as u8, instruction.difficulty_mask]);
        out.extend(&instruction.arguments);
    }
    out.extend([0xFF, 0xFF, 0xFF, 0xFF, 0, 0, 0, 0]);
}
