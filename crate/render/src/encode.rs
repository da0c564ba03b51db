//! Pictures as PNG and GIF files.

use std::io::{self, Write};

use color_quant::NeuQuant;

use crate::Raster;

/// Viewers slow a GIF down if it is faster than 50 pictures a second, so it shows every second frame.
pub const GIF_FRAME_STEP: usize = 2;
/// In hundredths of a second, which average out at a thirtieth.
const DELAYS: [u16; 3] = [3, 3, 4];
/// Choosing colours is slow, and a pattern's colours change slowly.
const PICTURES_PER_PALETTE: usize = 15;

pub fn png(out: impl Write, raster: &Raster) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, raster.width(), raster.height());
    encoder.set_color(png::ColorType::Rgb);
    let rgb: Vec<u8> = raster.pixels().chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}

/// A looping animation, written picture by picture.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    palette: Option<Palette>,
    pictures: usize,
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, width: u32, height: u32) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, palette: None, pictures: 0 })
    }

    pub fn add(&mut self, raster: &Raster) -> io::Result<()> {
        self.palette.take_if(|_| self.pictures.is_multiple_of(PICTURES_PER_PALETTE));
        let palette = self.palette.get_or_insert_with(|| Palette::new(raster.pixels()));
        let indices: Vec<u8> = raster.pixels().chunks(4).map(|pixel| palette.index_of(pixel)).collect();
        let (width, height, colors) = (raster.width() as u16, raster.height() as u16, palette.colors.color_map_rgb());
        let delay = DELAYS[self.pictures % DELAYS.len()];
        self.pictures += 1;
        let frame = gif::Frame { delay, ..gif::Frame::from_palette_pixels(width, height, indices, colors, None) };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}

struct Palette {
    colors: NeuQuant,
    /// By a colour's top six bits in each channel.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    fn new(pixels: &[u8]) -> Self {
        Self { colors: NeuQuant::new(10, 256, pixels), nearest: vec![None; 1 << 18] }
    }

    fn index_of(&mut self, pixel: &[u8]) -> u8 {
        let key = pixel[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        *self.nearest[key].get_or_insert_with(|| self.colors.index_of(pixel) as u8)
    }
}
