//! The canvas, and the choice of what draws on it.

use eclplay_render::{self as render, FIELD, Raster, Scene};
use eclplay_sim::World;
use js_sys::{JSON, Object};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{
    ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d, WebGl2RenderingContext as Gl,
    WebglDebugRendererInfo, WebglLoseContext,
};

use crate::webgl::WebGl;

/// Beyond this the CPU would drop frames, so the browser scales the picture up instead.
const WIDEST_CPU_PICTURE: u32 = 1536;
const SOFTWARE_RENDERERS: [&str; 4] = ["swiftshader", "llvmpipe", "software", "basic render"];

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    Cpu = "cpu",
    WebGl = "webgl",
}

#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub struct Overlays {
    hitboxes: bool,
    paths: bool,
    grid: bool,
}

enum Painter {
    Cpu(OffscreenCanvasRenderingContext2d, Raster),
    WebGl(WebGl),
}

struct Surface {
    canvas: OffscreenCanvas,
    painter: Painter,
    scene: Scene,
}

#[derive(Default)]
pub struct Screen {
    surface: Option<Surface>,
    width: u32,
    overlays: Overlays,
    is_current: bool,
}

impl Screen {
    pub fn attach(&mut self, canvas: OffscreenCanvas, wanted: Option<Backend>) -> Result<Backend, JsValue> {
        let wants_gl = wanted.map_or_else(has_gpu, |backend| backend == Backend::WebGl);
        let gl = wants_gl.then(|| context(&canvas, "webgl2", r#"{"alpha":false,"antialias":false,"depth":false}"#));
        let (backend, painter) = match gl.flatten() {
            Some(gl) => (Backend::WebGl, Painter::WebGl(WebGl::new(gl)?)),
            None => {
                let context = context(&canvas, "2d", r#"{"alpha":false}"#).ok_or("the canvas has no context")?;
                (Backend::Cpu, Painter::Cpu(context, Raster::new()))
            }
        };
        self.surface = Some(Surface { canvas, painter, scene: Scene::new(1, 1) });
        self.invalidate();
        Ok(backend)
    }

    pub fn resize(&mut self, width: u32) {
        self.width = width;
        self.invalidate();
    }

    pub fn set_overlays(&mut self, overlays: Overlays) {
        self.overlays = overlays;
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.is_current = false;
    }

    /// Draws the world, or an empty field, unless that is already on the canvas.
    pub fn refresh(&mut self, world: Option<&World>) -> Result<(), JsValue> {
        let Some(Surface { canvas, painter, scene }) = &mut self.surface else { return Ok(()) };
        if std::mem::replace(&mut self.is_current, true) {
            return Ok(());
        }

        let width = if matches!(painter, Painter::Cpu(..)) { self.width.min(WIDEST_CPU_PICTURE) } else { self.width };
        scene.resize(width, (width as f32 * FIELD.y / FIELD.x).round() as u32);
        if (canvas.width(), canvas.height()) != (scene.width(), scene.height()) {
            canvas.set_width(scene.width());
            canvas.set_height(scene.height());
        }

        let Overlays { hitboxes, paths, grid } = self.overlays;
        match world {
            Some(world) => scene.compose(world, &render::Overlays { hitboxes, paths, grid, player: true }),
            None => scene.clear(),
        }

        match painter {
            Painter::WebGl(webgl) => webgl.draw(scene),
            Painter::Cpu(context, raster) => {
                raster.draw(scene);
                let image = ImageData::new_with_u8_clamped_array(Clamped(raster.pixels()), raster.width())?;
                context.put_image_data(&image, 0.0, 0.0)?;
            }
        }
        Ok(())
    }
}

fn context<Context: JsCast>(canvas: &OffscreenCanvas, kind: &str, options: &str) -> Option<Context> {
    canvas.get_context_with_context_options(kind, &JSON::parse(options).ok()?).ok()?.map(Object::unchecked_into)
}

/// Asks a spare canvas, since a canvas keeps the first kind of context that it is given.
fn has_gpu() -> bool {
    let renderer = || {
        let gl: Gl = context(&OffscreenCanvas::new(1, 1).ok()?, "webgl2", r#"{"failIfMajorPerformanceCaveat":true}"#)?;
        let is_unmasked = gl.get_extension("WEBGL_debug_renderer_info").ok()?.is_some();
        let name =
            gl.get_parameter(if is_unmasked { WebglDebugRendererInfo::UNMASKED_RENDERER_WEBGL } else { Gl::RENDERER });
        if let Ok(Some(extension)) = gl.get_extension("WEBGL_lose_context") {
            extension.unchecked_into::<WebglLoseContext>().lose_context();
        }
        Some(name.ok()?.as_string()?.to_lowercase())
    };
    renderer().is_some_and(|name| !SOFTWARE_RENDERERS.iter().any(|software| name.contains(software)))
}
