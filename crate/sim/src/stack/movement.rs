//! How an enemy moves between instructions.

use std::ops::{Index, IndexMut};

use eclplay_games::{op::Layer, stack::MovementRules};
use glam::Vec2;

use crate::{
    bounds::Bounds,
    easing::{PairTween, Tween},
    math::{angle_difference, exact_polar, rotate, wrap_angle},
    timer::Tempo,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Path {
    #[default]
    Line,
    Circle,
    Ellipse,
}

/// One of the motions whose sum is the enemy's.
#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    pub path: Path,
    pub position: Vec2,
    /// The velocity on a line, the centre on an orbit. The game keeps both in one place, and scripts can tell.
    pub anchor: Vec2,
    /// The heading and speed on a line; the angle from the centre and its rate on an orbit.
    pub angle: f32,
    pub speed: f32,
    pub radius: f32,
    pub growth: f32,
    pub tilt: f32,
    pub ratio: f32,
    pub eased_position: PairTween,
    pub eased_angle: Tween,
    pub eased_speed: Tween,
    /// The radius and its growth.
    pub eased_radius: PairTween,
}

impl Track {
    fn step(&mut self, tempo: Tempo, rules: &MovementRules) {
        let pace = if rules.heeds_game_speed { tempo.0 } else { 1.0 };
        if self.path == Path::Line || rules.eases_orbit_angle {
            self.angle = self.eased_angle.next(tempo).map_or(self.angle, wrap_angle);
        }
        self.speed = self.eased_speed.next(tempo).unwrap_or(self.speed);
        if let Some(eased) = self.eased_radius.next(tempo) {
            (self.radius, self.growth) = eased.into();
        }
        if let Some(target) = self.eased_position.next(tempo) {
            self.anchor = target - self.position;
        } else if self.path != Path::Line {
            self.radius += self.growth * pace;
            self.angle = wrap_angle(self.angle + self.speed * pace);
        } else if self.speed == 0.0 {
            self.anchor = Vec2::ZERO;
        } else {
            self.anchor = exact_polar(self.angle, self.speed * pace);
        }
        self.apply(rules);
    }

    /// Takes one step along a line, or goes to the present place on an orbit.
    pub fn apply(&mut self, rules: &MovementRules) {
        let offset = match self.path {
            Path::Line => self.position,
            Path::Circle => exact_polar(self.angle, self.radius),
            Path::Ellipse => {
                let on_circle = exact_polar(wrap_angle(angle_difference(self.tilt, self.angle)), self.radius);
                rotate(Vec2::new(on_circle.x * self.ratio, on_circle.y), self.tilt)
            }
        };
        self.position = floor_to_hundredths(self.anchor + offset, rules);
    }

    fn stop(&mut self) {
        self.path = Path::Line;
        self.speed = 0.0;
        self.anchor = Vec2::ZERO;
        self.eased_position.stop();
        self.eased_angle.stop();
        self.eased_speed.stop();
        self.eased_radius.stop();
    }
}

fn floor_to_hundredths(point: Vec2, rules: &MovementRules) -> Vec2 {
    let hundredths = (point * 100.0).floor();
    if rules.multiplies_hundredths { hundredths * 0.01 } else { hundredths / 100.0 }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Movement {
    pub absolute: Track,
    pub relative: Track,
    /// Layers 2 and up.
    further: Vec<Track>,
    /// The layer that the instructions for the absolute one steer.
    pub selected: usize,
    pub position: Vec2,
    pub last_step: Vec2,
    /// Wandering heeds the last limit even when it is switched off.
    pub limit_centre: Vec2,
    pub limit_size: Vec2,
    pub limited: bool,
}

impl Movement {
    pub fn at(position: Vec2) -> Self {
        Self { absolute: Track { position, ..Track::default() }, ..Self::default() }
    }

    pub fn step(&mut self, tempo: Tempo, rules: &MovementRules) {
        self.absolute.step(tempo, rules);
        self.relative.step(tempo, rules);
        self.further.iter_mut().for_each(|track| track.step(tempo, rules));
        self.combine(rules);
    }

    pub fn steered(&mut self, layer: Layer) -> &mut Track {
        match (layer, self.selected) {
            (Layer::Absolute, 0) => &mut self.absolute,
            (Layer::Relative, _) | (_, 1) => &mut self.relative,
            (_, selected) => {
                self.further.resize_with(self.further.len().max(selected - 1), Track::default);
                &mut self.further[selected - 2]
            }
        }
    }

    /// How far the enemy, or one of its layers, last moved.
    pub fn step_of(&self, layer: Option<Layer>) -> Vec2 {
        layer.map_or(self.last_step, |layer| self[layer].anchor)
    }

    /// The sum of all layers but the absolute one.
    pub fn offset(&self) -> Vec2 {
        self.further.iter().fold(self.relative.position, |sum, track| sum + track.position)
    }

    /// Brings the position up to date with the tracks. Adding the difference floors differently from assigning.
    pub fn combine(&mut self, rules: &MovementRules) {
        let offset = self.offset();
        self.last_step = self.absolute.position + offset - self.position;
        self.position = floor_to_hundredths(self.position + self.last_step, rules);
        if self.limited {
            let Bounds { min, max } = Bounds::around(self.limit_centre, self.limit_size);
            self.position = Vec2::select(self.position.cmplt(min), min, self.position.min(max));
            self.absolute.position = self.position - offset;
        }
    }

    pub fn stop(&mut self) {
        self.absolute.position += self.offset();
        self.relative.position = Vec2::ZERO;
        self.further.clear();
        self.absolute.stop();
        self.relative.stop();
    }
}

impl Index<Layer> for Movement {
    type Output = Track;

    fn index(&self, layer: Layer) -> &Track {
        match layer {
            Layer::Absolute => &self.absolute,
            Layer::Relative => &self.relative,
        }
    }
}

impl IndexMut<Layer> for Movement {
    fn index_mut(&mut self, layer: Layer) -> &mut Track {
        match layer {
            Layer::Absolute => &mut self.absolute,
            Layer::Relative => &mut self.relative,
        }
    }
}
