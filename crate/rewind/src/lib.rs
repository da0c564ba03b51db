//! Copies of a run's state at even intervals, which widen as far as it takes to stay within a memory bound.
//!
//! A run that is a pure function of its start and its input goes back by taking a copy and playing on from it. Offer
//! each state before its frame's input is applied, so that the copy outlasts a change to that input.

pub struct Snapshots<T> {
    /// Number `n` is at frame `n * interval`. The first is always there.
    kept: Vec<Snapshot<T>>,
    interval: u32,
    most_bytes: usize,
}

struct Snapshot<T> {
    state: T,
    bytes: usize,
}

impl<T: Clone> Snapshot<T> {
    /// The allocator says what the copy took, so that no field of any machine can be left out of the sum.
    fn of(original: &T) -> Self {
        let mut copy = None;
        let heap = allocation_counter::measure(|| copy = Some(original.clone())).bytes_current as usize;
        Self { state: copy.expect("the measured closure has run"), bytes: size_of::<Self>() + heap }
    }
}

impl<T: Clone> Snapshots<T> {
    /// `start` is the state at frame 0.
    pub fn new(start: &T, interval: u32) -> Self {
        Self { kept: vec![Snapshot::of(start)], interval, most_bytes: usize::MAX }
    }

    pub fn limit_to(&mut self, bytes: usize) {
        self.most_bytes = bytes;
        self.thin();
    }

    /// The last one that is not after `frame`.
    pub fn nearest(&self, frame: u32) -> &T {
        &self.kept[self.place_of(frame)].state
    }

    /// The one from which to play to frame `to`, unless playing on from frame `from` is as quick.
    pub fn shortcut(&self, from: u32, to: u32) -> Option<&T> {
        let nearest_frame = self.place_of(to) as u32 * self.interval;
        (!(nearest_frame..=to).contains(&from)).then(|| self.nearest(to))
    }

    /// Keeps a copy if it is the next that is due.
    pub fn offer(&mut self, frame: u32, state: &T) {
        if frame == self.kept.len() as u32 * self.interval {
            self.kept.push(Snapshot::of(state));
            self.thin();
        }
    }

    pub fn forget_after(&mut self, frame: u32) {
        self.kept.truncate(self.place_of(frame) + 1);
    }

    fn place_of(&self, frame: u32) -> usize {
        ((frame / self.interval) as usize).min(self.kept.len() - 1)
    }

    fn thin(&mut self) {
        while self.kept.len() > 1 && self.kept.iter().map(|snapshot| snapshot.bytes).sum::<usize>() > self.most_bytes {
            self.interval *= 2;
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each state is a megabyte, and holds its frame.
    fn after_a_hundred_frames() -> Snapshots<Vec<u32>> {
        let state = |frame| vec![frame; 250_000];
        let mut snapshots = Snapshots::new(&state(0), 10);
        (1..=100).for_each(|frame| snapshots.offer(frame, &state(frame)));
        snapshots
    }

    #[test]
    fn they_thin_out_evenly_and_keep_the_start() {
        let mut snapshots = after_a_hundred_frames();
        for (bytes, frames) in [(usize::MAX, [0, 30, 70, 100]), (4_000_000, [0, 0, 40, 80]), (0, [0; 4])] {
            snapshots.limit_to(bytes);
            assert_eq!([9, 39, 70, 999].map(|frame| snapshots.nearest(frame)[0]), frames);
        }
    }

    #[test]
    fn a_shortcut_goes_back_or_skips_ahead() {
        let mut snapshots = after_a_hundred_frames();
        snapshots.forget_after(50);
        let shortcuts =
            [(36, 35), (29, 35), (30, 35), (0, 99)].map(|(from, to)| Some(snapshots.shortcut(from, to)?[0]));
        assert_eq!(shortcuts, [Some(30), Some(30), None, Some(50)]);
    }
}
