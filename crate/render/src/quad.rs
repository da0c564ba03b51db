//! The one thing that the back ends know how to draw.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

/// A picture from the atlas, laid on a parallelogram in field coordinates.
///
/// Each pixel takes the nearest [`Texel`] and becomes
/// `rim * texel.rim + core * texel.core + pixel * (1 - cover * texel.alpha)`.
/// With a `cover` of zero that is additive blending, so one pass draws both kinds.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Quad {
    pub center: Vec2,
    /// From the centre to the middle of the picture's right edge.
    pub along: Vec2,
    /// From the centre to the middle of the picture's bottom edge.
    pub across: Vec2,
    pub picture: Picture,
    /// Premultiplied by the opacity, as `core` is.
    pub rim: [u8; 3],
    pub cover: u8,
    pub core: [u8; 3],
    pub padding: u8,
}

/// A run of the atlas's texels, row after row. Its outermost texels are clear.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Picture {
    pub start: u32,
    pub width: u16,
    pub height: u16,
}

/// Weights instead of a colour, so that one picture serves a whole palette. `rim + core` is at most 255.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Texel {
    pub rim: u8,
    pub core: u8,
    pub alpha: u8,
    pub padding: u8,
}
