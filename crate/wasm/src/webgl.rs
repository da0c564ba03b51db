//! The WebGL2 back end: one draw call for the backdrop and one for all of a scene's quads.

use std::mem::offset_of;

use eclplay_render::{Atlas, FIELD, Quad, Scene, Texel};
use glam::UVec2;
use wasm_bindgen::JsError;
use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram, WebGlUniformLocation};

/// The atlas is one long run of texels, which the texture holds in rows of this many.
const ATLAS_WIDTH: usize = 2048;

/// Draws scenes with a context that nothing else uses. After the context is lost and restored, make a new one.
pub struct WebGl {
    gl: Gl,
    backdrop: Program,
    quads: Program,
    uploaded: Uploaded,
}

/// How much of which atlas the texture holds.
#[derive(Default)]
struct Uploaded {
    edition: u32,
    texels: usize,
    room_for_rows: usize,
}

impl WebGl {
    pub fn new(gl: Gl) -> Result<Self, JsError> {
        let backdrop =
            Program::link(&gl, include_str!("shaders/backdrop.vert"), include_str!("shaders/backdrop.frag"), "colors")?;
        let quads = Program::link(&gl, include_str!("shaders/quad.vert"), include_str!("shaders/quad.frag"), "view")?;

        gl.bind_buffer(Gl::ARRAY_BUFFER, gl.create_buffer().as_ref());
        describe_quads(&gl);
        gl.bind_texture(Gl::TEXTURE_2D, gl.create_texture().as_ref());
        gl.tex_parameteri(Gl::TEXTURE_2D, Gl::TEXTURE_MIN_FILTER, Gl::NEAREST as i32);
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        gl.disable(Gl::DITHER);
        Ok(Self { gl, backdrop, quads, uploaded: Uploaded::default() })
    }

    /// Draws `scene` at its own size, with its top left at this pixel of the canvas.
    pub fn draw(&mut self, scene: &Scene, corner: UVec2) {
        self.upload(scene.atlas());
        let gl = &self.gl;
        let (width, height) = (scene.width() as i32, scene.height() as i32);
        let (left, bottom) = (corner.x as i32, gl.drawing_buffer_height() - corner.y as i32 - height);
        gl.viewport(left, bottom, width, height);
        gl.buffer_data_with_u8_array(Gl::ARRAY_BUFFER, bytemuck::cast_slice(scene.quads()), Gl::STREAM_DRAW);

        gl.use_program(Some(&self.backdrop.program));
        gl.uniform3fv_with_f32_array(self.backdrop.uniform.as_ref(), bytemuck::cast_slice(&scene.backdrop()));
        gl.draw_arrays(Gl::TRIANGLE_STRIP, 0, 4);

        gl.use_program(Some(&self.quads.program));
        let view = [
            scene.top_left().to_array(),
            FIELD.to_array(),
            [width as f32, height as f32],
            [left as f32, bottom as f32],
        ];
        gl.uniform2fv_with_f32_array(self.quads.uniform.as_ref(), view.as_flattened());
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, scene.quads().len() as i32);
    }

    /// Sends the texels that the texture lacks, which in most frames is none.
    fn upload(&mut self, atlas: &Atlas) {
        let texels = atlas.texels();
        let rows = texels.len().div_ceil(ATLAS_WIDTH);
        if atlas.edition() != self.uploaded.edition || rows > self.uploaded.room_for_rows {
            let room_for_rows = rows.next_power_of_two().max(128);
            self.uploaded = Uploaded { edition: atlas.edition(), texels: 0, room_for_rows };
            self.allocate_texture(room_for_rows);
        }
        if self.uploaded.texels < texels.len() {
            let first_row = self.uploaded.texels / ATLAS_WIDTH;
            let (whole_rows, rest) = texels[first_row * ATLAS_WIDTH..].as_chunks::<ATLAS_WIDTH>();
            self.write_rows(first_row, ATLAS_WIDTH, whole_rows.as_flattened());
            self.write_rows(first_row + whole_rows.len(), rest.len(), rest);
            self.uploaded.texels = texels.len();
        }
    }

    fn allocate_texture(&self, rows: usize) {
        let (width, format) = (ATLAS_WIDTH as i32, Gl::RGBA8 as i32);
        self.gl
            .tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array(
                Gl::TEXTURE_2D,
                0,
                format,
                width,
                rows as i32,
                0,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                None,
            )
            .expect("only pixels from another origin make this throw");
    }

    fn write_rows(&self, first_row: usize, width: usize, texels: &[Texel]) {
        if texels.is_empty() {
            return;
        }
        let (rows, bytes) = (texels.len() / width, bytemuck::cast_slice(texels));
        self.gl
            .tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
                Gl::TEXTURE_2D,
                0,
                0,
                first_row as i32,
                width as i32,
                rows as i32,
                Gl::RGBA,
                Gl::UNSIGNED_BYTE,
                Some(bytes),
            )
            .expect("only pixels from another origin make this throw");
    }
}

/// Lays out the bound buffer as one [`Quad`] for each instance, in the order of `quad.vert`'s inputs.
fn describe_quads(gl: &Gl) {
    let attributes = [
        (offset_of!(Quad, center), 2, Gl::FLOAT),
        (offset_of!(Quad, along), 2, Gl::FLOAT),
        (offset_of!(Quad, across), 2, Gl::FLOAT),
        (offset_of!(Quad, picture), 2, Gl::UNSIGNED_INT),
        (offset_of!(Quad, rim), 4, Gl::UNSIGNED_BYTE),
        (offset_of!(Quad, core), 3, Gl::UNSIGNED_BYTE),
    ];
    let stride = size_of::<Quad>() as i32;
    for (location, (offset, count, kind)) in (0..).zip(attributes) {
        gl.enable_vertex_attrib_array(location);
        gl.vertex_attrib_divisor(location, 1);
        match kind {
            Gl::UNSIGNED_INT => gl.vertex_attrib_i_pointer_with_i32(location, count, kind, stride, offset as i32),
            _ => gl.vertex_attrib_pointer_with_i32(location, count, kind, kind != Gl::FLOAT, stride, offset as i32),
        }
    }
}

/// A linked pair of shaders, and the one uniform that it needs set.
struct Program {
    program: WebGlProgram,
    uniform: Option<WebGlUniformLocation>,
}

impl Program {
    fn link(gl: &Gl, vertex: &str, fragment: &str, uniform: &str) -> Result<Self, JsError> {
        let lost = || JsError::new("The WebGL context is lost");
        let program = gl.create_program().ok_or_else(lost)?;
        for (kind, source) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(kind).ok_or_else(lost)?;
            gl.shader_source(&shader, source);
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        if !gl.get_program_parameter(&program, Gl::LINK_STATUS).is_truthy() {
            let log = gl.get_program_info_log(&program).unwrap_or_default();
            return Err(JsError::new(&format!("The field's shaders did not link: {log}")));
        }
        Ok(Self { uniform: gl.get_uniform_location(&program, uniform), program })
    }
}
