//! Writing one game's rows as another's, under new numbers.

use crate::Instruction;

/// The rows of `lists` in each run `first..=last`, numbered from the opcode after its arrow. As in a game's table, a
/// later row replaces an earlier one.
macro_rules! renumbered {
    ($lists:expr; $($first:literal ..= $last:literal => $to:literal),+ $(,)?) => {
        &$crate::stack::renumber::pick::<{ 0 $(+ $last + 1 - $first)+ }>($lists, &[$([$first, $last, $to]),+])
    };
}
pub(super) use renumbered;

pub(super) const fn pick<const COUNT: usize>(lists: &[&[Instruction]], mut runs: &[[u16; 3]]) -> [Instruction; COUNT] {
    let mut rows = [lists[0][0]; COUNT];
    let mut filled = 0;
    while let [[first, last, to], rest @ ..] = runs {
        let mut step = 0;
        while *first + step <= *last {
            rows[filled] = Instruction { opcode: *to + step, ..find(lists, *first + step) };
            (filled, step) = (filled + 1, step + 1);
        }
        runs = rest;
    }
    rows
}

const fn find(mut lists: &[&[Instruction]], opcode: u16) -> Instruction {
    while let [earlier @ .., last] = lists {
        let mut rows = *last;
        while let [row, rest @ ..] = rows {
            if row.opcode == opcode {
                return *row;
            }
            rows = rest;
        }
        lists = earlier;
    }
    panic!("a run names an opcode that has no row")
}
