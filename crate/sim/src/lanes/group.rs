//! Bullets of one kind of course, packed four to a block without gaps.

use glam::Vec2;
use wide::{bytemuck::cast, f32x4, i32x4};

use super::kinds::{self, DUE, HORIZON, Kind, X, Y};
use crate::flight::Motion;

const WIDTH: usize = 4;

/// One bullet of a block.
#[derive(Clone, Copy)]
pub(super) struct Lane<'a> {
    pub kind: Kind,
    columns: &'a [f32x4],
    lane: usize,
}

impl Lane<'_> {
    #[inline]
    fn read(&self, column: usize) -> f32 {
        self.columns[column].as_array()[self.lane % WIDTH]
    }

    pub fn is_due(&self, pass: u32) -> bool {
        self.read(DUE).to_bits() == pass
    }

    pub fn position(&self) -> Vec2 {
        Vec2::new(self.read(X), self.read(Y))
    }

    /// What has become of the motion with which it set out.
    #[inline]
    pub fn motion(&self, first: Motion) -> Motion {
        kinds::motion(self.kind, Motion { position: self.position(), ..first }, |column| self.read(column))
    }
}

/// The slots that a pass has found to need attention.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    pub strays: Vec<u32>,
    /// Due at the next pass, unless they are given another course first.
    pub expiring: Vec<u32>,
    /// Within their horizons.
    pub near: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Group<const COLUMNS: usize> {
    blocks: Vec<[f32x4; COLUMNS]>,
    /// By place. The last block's spare lanes hold leftovers, which nothing heeds.
    slots: Vec<u32>,
}

impl<const COLUMNS: usize> Group<COLUMNS> {
    /// Gives a place, to be written at once.
    #[inline]
    pub fn add(&mut self, slot: u32) -> u32 {
        if self.slots.len().is_multiple_of(WIDTH) {
            self.blocks.push([f32x4::ZERO; COLUMNS]);
        }
        self.slots.push(slot);
        self.slots.len() as u32 - 1
    }

    #[inline]
    pub fn write(&mut self, place: u32, values: [f32; COLUMNS]) {
        for (column, value) in self.blocks[place as usize / WIDTH].iter_mut().zip(values) {
            column.as_mut_array()[place as usize % WIDTH] = value;
        }
    }

    pub fn set_horizon(&mut self, place: u32, horizon: f32) {
        self.blocks[place as usize / WIDTH][HORIZON].as_mut_array()[place as usize % WIDTH] = horizon;
    }

    #[inline]
    pub fn lane(&self, kind: Kind, place: u32) -> Lane<'_> {
        Lane { kind, columns: &self.blocks[place as usize / WIDTH], lane: place as usize % WIDTH }
    }

    /// Gives the slot that has moved into the place.
    #[inline]
    pub fn swap_remove(&mut self, place: u32) -> Option<u32> {
        self.slots.swap_remove(place as usize);
        let last = self.slots.len();
        let block = &self.blocks[last / WIDTH];
        self.write(place, std::array::from_fn(|column| block[column].as_array()[last % WIDTH]));
        self.blocks.truncate(last.div_ceil(WIDTH));
        self.slots.get(place as usize).copied()
    }

    /// `fly` moves a block, and gives a mask of the lanes that have strayed.
    #[inline(never)]
    pub fn advance(
        &mut self,
        pass: u32,
        player: Vec2,
        found: &mut Findings,
        fly: impl Fn(&mut [f32x4; COLUMNS]) -> f32x4,
    ) {
        let [now, next] = [pass, pass.wrapping_add(1)].map(|pass| i32x4::splat(pass as i32));
        let (player_x, player_y) = (f32x4::splat(player.x), f32x4::splat(player.y));
        let is_due = |block: &[f32x4; COLUMNS], pass| cast::<_, f32x4>(cast::<_, i32x4>(block[DUE]).simd_eq(pass));
        let mut blocks = self.blocks.iter_mut();
        // The search makes no calls, so that its constants stay in registers.
        while let Some((block, strayed, near)) = blocks.find_map(|block| {
            let strayed = fly(block);
            let (x, y) = (block[X] - player_x, block[Y] - player_y);
            let near = (x * x + y * y).simd_lt(block[HORIZON]);
            ((strayed | near | is_due(block, next)).to_bitmask() != 0).then_some((block, strayed, near))
        }) {
            let slots = &self.slots[(self.slots.len().div_ceil(WIDTH) - blocks.len() - 1) * WIDTH..];
            let note = |list: &mut Vec<u32>, mask: f32x4| {
                lanes_in(mask.to_bitmask()).filter_map(|lane| slots.get(lane)).for_each(|&slot| list.push(slot));
            };
            note(&mut found.strays, strayed & !is_due(block, now));
            note(&mut found.expiring, is_due(block, next));
            note(&mut found.near, near);
        }
    }
}

fn lanes_in(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lane
    })
}
