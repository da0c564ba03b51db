//! Many frames in one picture, as if a shutter had stayed open.

use crate::{Raster, Scene};

/// The light that each pixel has had, over that of the empty field.
pub struct Exposure {
    empty: Raster,
    light: Vec<[u32; 3]>,
}

impl Exposure {
    /// Empties the scene, to learn what is behind everything.
    pub fn new(scene: &mut Scene) -> Self {
        let mut empty = Raster::new();
        scene.clear();
        empty.draw(scene);
        Self { light: vec![[0; 3]; empty.pixels().len() / 4], empty }
    }

    pub fn add(&mut self, frame: &Raster) {
        let pixels = frame.pixels().as_chunks::<4>().0.iter().zip(self.empty.pixels().as_chunks::<4>().0);
        for (light, (lit, dark)) in self.light.iter_mut().zip(pixels).filter(|(_, (lit, dark))| lit != dark) {
            (0..3).for_each(|channel| light[channel] += u32::from(lit[channel].saturating_sub(dark[channel])));
        }
    }

    /// The brightness goes by the average of what was lit, so a sparse pattern and a dense one both show.
    pub fn develop(mut self) -> Raster {
        let strength = |light: &[u32; 3]| light[0].max(light[1]).max(light[2]);
        let lit = self.light.iter().map(strength).filter(|&strength| strength > 0);
        let average = lit.clone().map(f64::from).sum::<f64>() / lit.count().max(1) as f64;
        for (pixel, light) in self.empty.pixels_mut().iter_mut().zip(&self.light) {
            for (channel, &light) in pixel.iter_mut().zip(light) {
                // Film's S-shaped response: it deepens faint colours, and bright ones come near white without clipping.
                let exposure = f64::from(light) / average.max(1.0);
                let response = exposure * exposure / (exposure * exposure + 1.0);
                *channel += (f64::from(u8::MAX - *channel) * response).round() as u8;
            }
        }
        self.empty
    }
}
