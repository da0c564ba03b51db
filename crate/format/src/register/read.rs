use super::*;
use crate::cursor::{Cursor, Problem, ReadError, field};

/// Bodies may be shared, but not so often that a small file unfolds into a huge script.
const MOST_SHARING: usize = 4;

/// The layout whose header ends where the first body starts, if these bytes are a script at all.
pub fn layout_of(bytes: &[u8]) -> Option<Layout> {
    [Layout::Th08, Layout::Th09, Layout::Th06, Layout::Th07].into_iter().find(|&layout| {
        Header::read(bytes, layout).is_ok_and(|header| {
            let first = header.subs.iter().chain(&header.timelines).copied().min();
            first.unwrap_or(bytes.len()) == header.size
        })
    })
}

/// These files have no magic, so a damaged one is known by a header and the marker that ends a sub.
pub fn is_script(bytes: &[u8]) -> bool {
    let ends_a_sub = |header: Header| bytes[header.size..].windows(8).any(|window| window == &SUB_END[..8]);
    layout_of(bytes).is_some() || Header::read(bytes, likely_layout(bytes)).is_ok_and(ends_a_sub)
}

/// For a file whose offsets are damaged or unusual, so that its error can be specific.
fn likely_layout(bytes: &[u8]) -> Layout {
    let signed =
        [Layout::Th08, Layout::Th09].into_iter().find(|&layout| bytes.starts_with(Shape::of(layout).signature));
    signed.unwrap_or(if bytes.get(2..4) == Some(&[0, 0]) { Layout::Th06 } else { Layout::Th07 })
}

struct Header {
    size: usize,
    subs: Vec<usize>,
    timelines: Vec<usize>,
}

impl Header {
    fn read(bytes: &[u8], layout: Layout) -> Result<Self, ReadError> {
        let shape = Shape::of(layout);
        let mut file = Cursor { bytes, offset: 0 };
        if let Some(signature) = shape.signature.first_chunk() {
            file.signature(signature)?;
        }
        let at_counts = file;
        let counts = file.take(4, "the header")?;
        let [sub_count, timeline_count] = [0, 2].map(|at| usize::from(u16::from_le_bytes(field(counts, at))));
        let slots = shape.timeline_slots.unwrap_or(timeline_count);
        // th06 does not count its timelines, and leaves the field 0.
        let most_timelines = if layout == Layout::Th06 { 0 } else { slots.min(file.rest().len() / 4) };
        for (what, count, most) in
            [("timelines", timeline_count, most_timelines), ("subs", sub_count, file.rest().len() / 4)]
        {
            if count > most {
                return Err(at_counts.error(Problem::CountTooLarge { what, count }));
            }
        }
        let mut table = |count, what| (0..count).map(|_| file.word(what)).collect::<Result<Vec<_>, _>>();
        let mut timelines = table(slots, "the table of timelines")?;
        let subs = table(sub_count, "the table of subs")?;
        let used = timelines.iter().take_while(|&&offset| offset != 0).count();
        timelines.truncate(if layout == Layout::Th06 { used } else { timeline_count });
        Ok(Self { size: file.offset, subs, timelines })
    }
}

impl Script {
    pub fn read(bytes: &[u8]) -> Result<Script, ReadError> {
        let layout = layout_of(bytes).unwrap_or_else(|| likely_layout(bytes));
        let header = Header::read(bytes, layout)?;
        let mut budget = bytes.len().saturating_mul(MOST_SHARING);
        let mut bodies = |starts: &[usize], kind: &str, next: Next| -> Result<Vec<Body>, ReadError> {
            let read = |(index, &offset)| {
                let body = read_body(Cursor { bytes, offset }, next, &mut budget);
                body.map_err(|error| ReadError { sub: Some(format!("{kind}{index}")), ..error })
            };
            starts.iter().enumerate().map(read).collect()
        };
        let in_timeline = if Shape::of(layout).wide_timelines { next_in_wide_timeline } else { next_in_timeline };
        let subs = bodies(&header.subs, "Sub", next_in_sub)?;
        Ok(Script { layout, subs, timelines: bodies(&header.timelines, "Timeline", in_timeline)? })
    }
}

/// Reads one instruction, or finds the end marker.
type Next = fn(&mut Cursor) -> Result<Option<Instruction>, ReadError>;

fn read_body(mut body: Cursor, next: Next, budget: &mut usize) -> Result<Body, ReadError> {
    let start = body;
    if body.rest().is_empty() {
        return Err(body.error(Problem::SubPastEnd));
    }
    let mut instructions = Vec::new();
    while let Some(instruction) = next(&mut body)? {
        instructions.push(instruction);
    }
    *budget = budget.checked_sub(body.offset - start.offset).ok_or_else(|| start.error(Problem::SharedBody))?;
    Ok(Body { instructions })
}

fn peek<'a>(body: &Cursor<'a>, length: usize) -> Result<&'a [u8], ReadError> {
    { *body }.take(length, "an instruction")
}

fn arguments<'a>(body: &mut Cursor<'a>, header_size: usize, size: u16) -> Result<&'a [u8], ReadError> {
    let size = usize::from(size);
    if size < header_size {
        return Err(body.error(Problem::InstructionTooSmall(size)));
    }
    Ok(&body.take(size, "an instruction")?[header_size..])
}

fn short(header: &[u8], at: usize) -> u16 {
    u16::from_le_bytes(field(header, at))
}

fn next_in_sub(body: &mut Cursor) -> Result<Option<Instruction>, ReadError> {
    let header = peek(body, Instruction::HEADER_SIZE)?;
    if header[..6] == SUB_END[..6] {
        return Ok(None);
    }
    Ok(Some(Instruction {
        time: i32::from_le_bytes(field(header, 0)),
        opcode: short(header, 4),
        spare: header[8],
        difficulty_mask: header[9],
        variable_mask: short(header, 10),
        arguments: arguments(body, Instruction::HEADER_SIZE, short(header, 6))?.to_vec(),
    }))
}

fn next_in_timeline(body: &mut Cursor) -> Result<Option<Instruction>, ReadError> {
    if body.rest().starts_with(&TIMELINE_END) {
        return Ok(None);
    }
    let time = short(peek(body, 2)?, 0).cast_signed().into();
    unless_over(time, || {
        let header = peek(body, TIMELINE_HEADER_SIZE)?;
        let arguments = [&header[2..4], arguments(body, TIMELINE_HEADER_SIZE, short(header, 6))?].concat();
        Ok(Instruction { arguments, ..Instruction::in_timeline(time, short(header, 4)) })
    })
}

fn next_in_wide_timeline(body: &mut Cursor) -> Result<Option<Instruction>, ReadError> {
    let time = i32::from_le_bytes(field(peek(body, 4)?, 0));
    unless_over(time, || {
        let header = peek(body, TIMELINE_HEADER_SIZE)?;
        let arguments = arguments(body, TIMELINE_HEADER_SIZE, header[6].into())?.to_vec();
        Ok(Instruction { arguments, difficulty_mask: header[7], ..Instruction::in_timeline(time, short(header, 4)) })
    })
}

/// The games stop at any negative time, so what has one need not be a whole instruction.
fn unless_over(
    time: i32,
    read: impl FnOnce() -> Result<Instruction, ReadError>,
) -> Result<Option<Instruction>, ReadError> {
    if time < 0 { Ok(read().ok()) } else { read().map(Some) }
}
