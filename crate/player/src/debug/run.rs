//! The run being debugged, and its instructions as text.

use eclplay_games::{Difficulty, Op};
use eclplay_lang::{Disassembly, disassemble};
use eclplay_sim::{Address, SubId, view};

use super::breakpoints::Breakpoints;
use super::lines::{Line, Lines, locals_at};
use super::report::{Instruction, Location};
use crate::{Linked, Place, Playback};

const LONGEST_EXCERPT: usize = 120;
/// A line of an inline sub has a copy for each call.
const MOST_INSTRUCTIONS: usize = 100;

pub(super) struct Run<'a> {
    pub linked: &'a Linked,
    pub playback: &'a Playback,
    pub lines: &'a Lines,
    pub breakpoints: &'a Breakpoints,
}

impl Run<'_> {
    pub fn difficulty(&self) -> Difficulty {
        self.playback.world().difficulty()
    }

    pub fn sub_name(&self, address: Address) -> &str {
        let site = self.linked.program().site(address);
        self.linked.unit(site).written_name(site.sub).unwrap_or_default()
    }

    pub fn name_of(&self, sub: Option<SubId>) -> Option<&str> {
        self.linked.written_name(sub?)
    }

    /// Its id and its sub.
    pub fn enemy_name(&self, enemy: &view::Enemy) -> String {
        self.name_of(enemy.sub).map_or(enemy.id.to_string(), |sub| format!("{} ({sub})", enemy.id))
    }

    pub fn locate(&self, address: Address) -> Option<Location> {
        let site = self.linked.program().site(address);
        let Place::Text { file, bytes, line } = self.linked.place(site) else { return None };
        let text = &self.linked.unit(site).compilation()?.files.iter().find(|it| it.path == file)?.text;
        let start = text[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
        let excerpt = text[start..].chars().take_while(|&it| it != '\n').skip_while(|it| it.is_whitespace());
        Some(Location {
            file,
            line,
            sub: self.sub_name(address).into(),
            text: excerpt.take(LONGEST_EXCERPT).collect::<String>().trim_end().into(),
            inlined: self.lines.sources(address)[1].map(|line| self.lines.named(line)),
        })
    }

    pub fn disassemble(&self, address: Address) -> Option<Disassembly> {
        let (program, site) = (self.linked.program(), self.linked.program().site(address));
        let script = self.linked.unit(site).script.as_ref()?;
        disassemble(program.game(), script, site.sub, site.instruction, &locals_at(self.linked, address))
    }

    pub fn op(&self, address: Address) -> Option<Op> {
        let (program, site) = (self.linked.program(), self.linked.program().site(address));
        let script = self.linked.unit(site).script.as_ref()?;
        Some(script.instruction(program.game(), site.sub, site.instruction)?.row?.op)
    }

    /// What a line compiled to. `next` is the instruction that the run is stopped before.
    pub fn instructions(&self, line: Line, next: Option<Address>) -> Vec<Instruction> {
        let describe = |&address: &Address| {
            let site = self.linked.program().site(address);
            let bytes = self.linked.unit(site).script.as_ref()?.instruction_bytes(site.sub, site.instruction)?;
            let word = |word: &[u8]| word.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
            let Disassembly { text, time, difficulty_mask, .. } = self.disassemble(address)?;
            Some(Instruction {
                text,
                time,
                bytes: bytes.chunks(4).map(word).collect::<Vec<_>>().join(" "),
                is_next: next == Some(address),
                is_skipped: difficulty_mask & self.difficulty().mask() == 0,
            })
        };
        self.lines.addresses(line).iter().take(MOST_INSTRUCTIONS).filter_map(describe).collect()
    }
}
