//! Where a machine's decoder is in a sub.

use crate::{Address, Notice, Severity, SubInfo};

pub(crate) struct Reading<'a> {
    pub sub: &'a SubInfo,
    /// Of the instruction being decoded.
    pub index: usize,
    /// Each instruction's, in bytes.
    offsets: Vec<usize>,
    notices: &'a mut Vec<Notice>,
}

impl<'a> Reading<'a> {
    pub fn new(sub: &'a SubInfo, offsets: Vec<usize>, notices: &'a mut Vec<Notice>) -> Self {
        Self { sub, index: 0, offsets, notices }
    }

    /// A target inside an instruction is no fault until the jump is taken: real files have them in dead code.
    pub fn jump_target(&self, distance: i32) -> Option<Address> {
        Some(self.sub.address(eclplay_format::landing(&self.offsets, self.index, distance)?))
    }

    pub fn warn(&mut self, message: String) {
        self.notices.push(Notice {
            severity: Severity::Warning,
            message,
            site: self.sub.site(self.index),
            frame: None,
        });
    }
}
