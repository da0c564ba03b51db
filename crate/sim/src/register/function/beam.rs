//! The wide beams that an enemy's sprite shows and a function makes harmful.

use eclplay_games::register::{LASER_SPRITE, op::Flag};
use glam::Vec2;

use crate::{
    register::interpreter::Interpreter,
    view::{self, Beam, BeamHitbox, Blend, LaserShape, Origin},
};

const LENGTH: f32 = 590.0;
const WHITE: i32 = 15;

#[derive(Clone, Copy, Debug)]
pub(in crate::register) struct WideBeam {
    /// It lasts only for this frame.
    frame: u32,
    position: Vec2,
    angle: f32,
    width: f32,
    serial: u32,
    origin: Origin,
}

impl Interpreter<'_> {
    /// It starts at the enemy's position less (`F0`, `F1`).
    pub(super) fn shine(&mut self, width: f32, relative: bool) {
        let (frame, origin, locals) = (self.engine.stage.frame, self.origin(), *self.locals());
        let enemy = self.enemy();
        let place = if relative { enemy.movement.position.truncate() } else { enemy.place() };
        let position = place - Vec2::new(locals.float(0), locals.float(1));
        let angle = if enemy.has(Flag::FacesHeading) { enemy.movement.angle } else { enemy.rotation };
        let (serial, origin) = match enemy.beam.as_deref().filter(|last| last.frame + 1 >= frame) {
            Some(last) => (last.serial, last.origin),
            None => (self.engine.stage.next_shot(origin), origin),
        };
        self.enemy().beam = Some(Box::new(WideBeam { frame, position, angle, width, serial, origin }));
    }
}

impl WideBeam {
    pub fn view(&self, frame: u32) -> Option<view::Laser<'_>> {
        let Self { position, angle, width, serial, origin, .. } = *self;
        let beam = Beam::new(position, angle, LENGTH, Some(BeamHitbox { start: 0.0, end: LENGTH, width }));
        (self.frame == frame).then_some(view::Laser {
            serial,
            shape: LaserShape::Straight(beam),
            width,
            type_number: 0,
            bullet_type: &LASER_SPRITE,
            color: WHITE,
            blend: Blend::Additive,
            is_sprite: true,
            origin,
        })
    }
}
