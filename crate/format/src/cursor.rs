//! Reading a script file, with errors that name the place.

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at byte {offset:#x}{}: {problem}", .sub.as_ref().map_or(String::new(), |name| format!(", in sub {name}")))]
pub struct ReadError {
    pub offset: usize,
    pub sub: Option<String>,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("expected the signature {}", .0.escape_ascii())]
    MissingSignature(&'static [u8; 4]),
    #[error("{0} is cut short")]
    CutShort(&'static str),
    #[error("the file is too small to hold {count} {what}")]
    CountTooLarge { what: &'static str, count: usize },
    #[error("the sub starts past the end of the file")]
    SubPastEnd,
    #[error("two subs start at the same place")]
    SharedBody,
    #[error("an instruction gives its size as {0} bytes, less than its own header")]
    InstructionTooSmall(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub bytes: &'a [u8],
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn error(&self, problem: Problem) -> ReadError {
        ReadError { offset: self.offset, sub: None, problem }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.offset..).unwrap_or_default()
    }

    pub fn take(&mut self, length: usize, what: &'static str) -> Result<&'a [u8], ReadError> {
        let taken = self.rest().get(..length).ok_or_else(|| self.error(Problem::CutShort(what)))?;
        self.offset += length;
        Ok(taken)
    }

    pub fn word(&mut self, what: &'static str) -> Result<usize, ReadError> {
        Ok(u32::from_le_bytes(field(self.take(4, what)?, 0)) as usize)
    }

    pub fn signature(&mut self, magic: &'static [u8; 4]) -> Result<(), ReadError> {
        if !self.rest().starts_with(magic) {
            return Err(self.error(Problem::MissingSignature(magic)));
        }
        self.offset += magic.len();
        Ok(())
    }

    pub fn count(&mut self, what: &'static str, least_size_each: usize) -> Result<usize, ReadError> {
        let start = *self;
        let count = self.word("a count")?;
        if count > self.rest().len() / least_size_each {
            return Err(start.error(Problem::CountTooLarge { what, count }));
        }
        Ok(count)
    }
}

pub(crate) fn field<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    std::array::from_fn(|index| bytes[offset + index])
}
