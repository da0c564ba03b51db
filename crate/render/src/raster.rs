//! The CPU back end: draws a scene into RGBA bytes, four pixels at a time.

use bytemuck::{cast, cast_slice};
use glam::{Mat2, Vec2, vec2};
use wide::{f32x4, i16x8, i32x4, u8x16, u16x8, u32x4};

use crate::quad::{Quad, Texel};
use crate::scene::Scene;

type Pixel = [u8; 4];

/// An opaque image that takes the size of the scene drawn into it.
#[derive(Default)]
pub struct Raster {
    pixels: Vec<Pixel>,
    width: u32,
    height: u32,
}

impl Raster {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and alpha bytes, row after row from the top.
    pub fn pixels(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [Pixel] {
        &mut self.pixels
    }

    pub fn draw(&mut self, scene: &Scene) {
        self.draw_backdrop(scene);
        self.draw_quads(scene, scene.quads());
    }

    /// With [`Self::draw_quads`], this lets a caller that must not block draw a scene a part at a time.
    pub fn draw_backdrop(&mut self, scene: &Scene) {
        (self.width, self.height) = (scene.width(), scene.height());
        self.pixels.resize(self.width as usize * self.height as usize, [0; 4]);
        let [top, bottom] = scene.backdrop();
        for (y, row) in self.pixels.chunks_exact_mut(self.width as usize).enumerate() {
            let color = top.lerp(bottom, (y as f32 + 0.5) / self.height as f32) * 255.0 + 0.5;
            let pixel = [color.x as u8, color.y as u8, color.z as u8, 255];
            let (fours, rest) = row.as_chunks_mut();
            let four = u32x4::splat(cast(pixel));
            fours.iter_mut().for_each(|place: &mut [Pixel; 4]| *place = cast(four));
            rest.fill(pixel);
        }
    }

    pub fn draw_quads(&mut self, scene: &Scene, quads: &[Quad]) {
        let constants = Constants::new();
        for quad in quads {
            self.draw_quad(quad, scene, &constants);
        }
    }

    fn draw_quad(&mut self, quad: &Quad, scene: &Scene, constants: &Constants) {
        let scale = scene.pixels_per_unit();
        // Whole coordinates are the centres of pixels.
        let center = (quad.center - scene.top_left()) * scale - 0.5;
        let axes = Mat2::from_cols(quad.along * scale, quad.across * scale);
        let half_height = axes.x_axis.y.abs() + axes.y_axis.y.abs();
        let top = (center.y - half_height + 1.0) as usize;
        let bottom = ((center.y + half_height + 1.0) as usize).min(self.height as usize);

        let half_size = 0.5 * vec2(quad.picture.width.into(), quad.picture.height.into());
        let to_texels = Mat2::from_diagonal(half_size) * axes.inverse();
        let u = Coordinate::new(to_texels.row(0), center, half_size.x);
        let v = Coordinate::new(to_texels.row(1), center, half_size.y);
        let sampler = Sampler::new(quad, scene.atlas().texels());
        let blender = Blender::new(quad);

        let width = self.width as usize;
        let on_image = |x: f32x4| (x + 1.0).fast_max(f32x4::ZERO).fast_min(f32x4::splat(width as f32)).fast_trunc_int();
        for first_row in (top..bottom).step_by(4) {
            let y = f32x4::splat(first_row as f32) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
            let ((u_left, u_right), (v_left, v_right)) = (u.inside(y), v.inside(y));
            let (left, right) = (on_image(u_left.fast_max(v_left)), on_image(u_right.fast_min(v_right)));
            let (u_first, v_first) = (u.at(left.round_float(), y), v.at(left.round_float(), y));
            let (left, right) = (left.to_array(), right.to_array());

            for lane in 0..4.min(bottom - first_row) {
                if left[lane] >= right[lane] {
                    continue;
                }
                let row = &mut self.pixels[(first_row + lane) * width..][..width];
                // Rounding the span up is harmless, since all is clear beyond the picture.
                let (left, length) = (left[lane] as usize, (right[lane] - left[lane]) as usize);
                let (fours, rest) = row[left..width.min(left + length.next_multiple_of(4))].as_chunks_mut::<4>();
                let mut us = i32x4::splat(u_first[lane]) + u.lanes;
                let mut vs = i32x4::splat(v_first[lane]) + v.lanes;
                for four in fours {
                    *four = blender.blend(constants, sampler.sample(constants, us, vs), *four);
                    us += u.stride;
                    vs += v.stride;
                }
                if !rest.is_empty() {
                    let mut four = [[0; 4]; 4];
                    four[..rest.len()].copy_from_slice(rest);
                    rest.copy_from_slice(
                        &blender.blend(constants, sampler.sample(constants, us, vs), four)[..rest.len()],
                    );
                }
            }
        }
    }
}

/// Chromium builds a SIMD literal anew wherever it is used, so the inner loop's are hidden from the compiler.
#[derive(Clone, Copy)]
struct Constants {
    low_bytes: u16x8,
    half: u16x8,
    one: u16x8,
    high_words: u32x4,
    opaque: u8x16,
}

impl Constants {
    fn new() -> Self {
        let [low_bytes, half, one] = [0xff, 128, 256].map(u16x8::splat);
        std::hint::black_box(Self {
            low_bytes,
            half,
            one,
            high_words: u32x4::splat(0xffff_0000),
            opaque: cast(pairs(0, 0xff00)),
        })
    }
}

/// One in the 16.16 fixed point of texel coordinates.
const FIXED_ONE: f32 = 65536.0;
/// Pixels often fall exactly between two texels, where rounding errors would make back ends disagree.
const TIE_BREAK: f32 = 1.0 / 64.0;

/// One texel coordinate as a linear function of the pixel.
struct Coordinate {
    gradient: Vec2,
    center: Vec2,
    half_size: f32,
    pixels_per_texel: f32,
    /// What four neighbouring pixels add to the first one's value.
    lanes: i32x4,
    /// What a step of four pixels adds.
    stride: i32x4,
}

impl Coordinate {
    fn new(gradient: Vec2, center: Vec2, half_size: f32) -> Self {
        let step = i32x4::splat((gradient.x * FIXED_ONE) as i32);
        let pixels_per_texel = if gradient.x.abs() < 1e-9 { 1e9 } else { gradient.x.recip() };
        Self {
            gradient,
            center,
            half_size,
            pixels_per_texel,
            lanes: step * i32x4::from_array([0, 1, 2, 3]),
            stride: step << 2,
        }
    }

    fn at(&self, x: f32x4, y: f32x4) -> [i32; 4] {
        let texels = (x - self.center.x) * self.gradient.x + (y - self.center.y) * self.gradient.y + self.half_size;
        ((texels + TIE_BREAK) * FIXED_ONE).fast_trunc_int().to_array()
    }

    /// Between which x the coordinate is within the picture, on each of four rows.
    fn inside(&self, y: f32x4) -> (f32x4, f32x4) {
        let middle = self.center.x - (y - self.center.y) * (self.gradient.y * self.pixels_per_texel);
        let half_span = self.half_size * self.pixels_per_texel.abs();
        (middle - half_span, middle + half_span)
    }
}

struct Sampler<'a> {
    texels: &'a [u32],
    last: i16x8,
    pitch: i16x8,
}

impl<'a> Sampler<'a> {
    fn new(quad: &Quad, atlas: &'a [Texel]) -> Self {
        let (width, height) = (quad.picture.width, quad.picture.height);
        Self {
            texels: cast_slice(&atlas[quad.picture.start as usize..]),
            last: cast(pairs(width - 1, height - 1)),
            pitch: cast(pairs(1, width)),
        }
    }

    #[inline(always)]
    fn sample(&self, constants: &Constants, u: i32x4, v: i32x4) -> u32x4 {
        let whole: i16x8 = cast(cast::<_, u32x4>(u) >> 16 | cast::<_, u32x4>(v) & constants.high_words);
        let [a, b, c, d]: [u32; 4] = cast(whole.max(i16x8::ZERO).min(self.last).dot(self.pitch));
        let texel = |index: u32| self.texels[index as usize];
        u32x4::from_array([texel(a), texel(b), texel(c), texel(d)])
    }
}

/// A quad's colours as fractions of 256. Pixels are split into red-blue and green-alpha pairs of 16-bit lanes.
struct Blender {
    rim: [u16x8; 2],
    core: [u16x8; 2],
    cover: u16x8,
}

impl Blender {
    fn new(quad: &Quad) -> Self {
        let of_256 = |byte: u8| u16::from(byte) + u16::from(byte >> 7);
        let split = |[red, green, blue]: [u8; 3]| [pairs(of_256(red), of_256(blue)), pairs(of_256(green), 0)];
        Self { rim: split(quad.rim), core: split(quad.core), cover: u16x8::splat(of_256(quad.cover)) }
    }

    #[inline(always)]
    fn blend(&self, constants: &Constants, texels: u32x4, pixels: [Pixel; 4]) -> [Pixel; 4] {
        let &Constants { low_bytes, half, one, high_words, opaque } = constants;
        // Each weight in both halves of its pixel.
        let colours: u16x8 = cast(texels << 16 | texels & !high_words);
        let (rim, core) = (colours & low_bytes, colours >> 8);
        let alpha: u16x8 = cast(texels >> 16 | texels & high_words);
        let join =
            |red_blue: u16x8, green: u16x8| cast::<_, u8x16>((red_blue + half) >> 8 | (green + half) & !low_bytes);

        let added = join(rim * self.rim[0] + core * self.core[0], rim * self.rim[1] + core * self.core[1]);
        let keep = one - ((alpha * self.cover + half) >> 8);
        let pixels: u16x8 = cast(pixels);
        let kept = join((pixels & low_bytes) * keep, (pixels >> 8) * keep);
        cast(kept.saturating_add(added) | opaque)
    }
}

fn pairs(low: u16, high: u16) -> u16x8 {
    cast(u32x4::splat(u32::from(low) | u32::from(high) << 16))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::color::Paint;
    use crate::sprite::Sprite;

    /// The formula in [`Quad`]'s description, for one pixel.
    fn expected(scene: &Scene, quad: &Quad, pixel: Vec2, behind: Pixel) -> [f32; 3] {
        let point = (pixel + 0.5) / scene.pixels_per_unit() + scene.top_left();
        let size = vec2(quad.picture.width.into(), quad.picture.height.into());
        let local = Mat2::from_cols(quad.along, quad.across).inverse() * (point - quad.center);
        let place = (0.5 * (local + 1.0) * size + TIE_BREAK).clamp(Vec2::ZERO, size - 1.0).floor();
        let texel = scene.atlas().texels()[quad.picture.start as usize + (place.y * size.x + place.x) as usize];
        let product = |a: u8, b: u8| f32::from(a) * f32::from(b) / 255.0;
        [0, 1, 2].map(|channel| {
            let kept = f32::from(behind[channel]) * (1.0 - product(quad.cover, texel.alpha) / 255.0);
            (product(quad.rim[channel], texel.rim) + product(quad.core[channel], texel.core) + kept).min(255.0)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn every_pixel_follows_the_formula(
            (width, height) in (90..100u32, 100..120u32),
            center in (-230.0..230f32, -30.0..480f32),
            angle in prop_oneof![Just(0f32), -4.0..4f32],
            scale in (-12.0..12f32, 1.0..12f32),
            (rim, opacity, cover) in (any::<[u8; 3]>(), 0.0..1f32, 0.0..1f32),
        ) {
            let (mut scene, mut behind, mut raster) = (Scene::new(width, height), Raster::new(), Raster::new());
            scene.spot(Sprite::Line, vec2(0.0, 224.0), 200.0, Paint::solid([200, 90, 250]));
            behind.draw(&scene);
            let paint = Paint { opacity, cover, ..Paint::solid(rim) };
            scene.stamp(Sprite::Enemy, center.into(), Vec2::from_angle(angle), scale.into(), paint);
            raster.draw(&scene);
            prop_assume!(scene.quads().len() == 2);

            for (index, (&pixel, &behind)) in raster.pixels.iter().zip(&behind.pixels).enumerate() {
                let place = vec2((index as u32 % width) as f32, (index as u32 / width) as f32);
                // A pixel that is all but on the border of two texels may take either.
                let nudges = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), Vec2::ZERO];
                let is_right = nudges.iter().any(|nudge| {
                    let wanted = expected(&scene, &scene.quads()[1], place + nudge * 0.003, behind);
                    wanted.iter().zip(pixel).all(|(wanted, got)| (wanted - f32::from(got)).abs() <= 2.5)
                });
                prop_assert!(is_right && pixel[3] == 255, "{pixel:?} at {place}");
            }
        }
    }
}
