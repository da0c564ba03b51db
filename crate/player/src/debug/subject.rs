//! The things on the field that can be selected, and finding one by a point or a direction.

use eclplay_sim::World;
use eclplay_sim::view::{self, LaserShape, Origin};
use glam::Vec2;

/// How far from something a finger may land.
const REACH: f32 = 14.0;
const ENEMY_RADIUS: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    /// A bullet or a laser, by its serial number.
    Shot(u32),
    Enemy(i32),
}

/// A subject as it is on one frame.
#[derive(Clone, Copy)]
pub(super) enum Sighting<'a> {
    Bullet(view::Bullet),
    Laser(view::Laser<'a>),
    Enemy(view::Enemy<'a>),
}

impl Subject {
    pub fn sight(self, world: &World) -> Option<Sighting<'_>> {
        match self {
            Self::Shot(serial) => (world.bullets().find(|bullet| bullet.serial == serial).map(Sighting::Bullet))
                .or_else(|| world.lasers().find(|laser| laser.serial == serial).map(Sighting::Laser)),
            Self::Enemy(id) => world.enemies().find(|enemy| enemy.id == id).map(Sighting::Enemy),
        }
    }
}

impl Sighting<'_> {
    pub fn subject(&self) -> Subject {
        match self {
            Self::Bullet(view::Bullet { serial, .. }) | Self::Laser(view::Laser { serial, .. }) => {
                Subject::Shot(*serial)
            }
            Self::Enemy(enemy) => Subject::Enemy(enemy.id),
        }
    }

    pub fn origin(&self) -> Origin {
        match self {
            Self::Bullet(view::Bullet { origin, .. })
            | Self::Laser(view::Laser { origin, .. })
            | Self::Enemy(view::Enemy { origin, .. }) => *origin,
        }
    }

    /// For a laser, where the game keeps it: a straight one's tail, and a curvy one's head.
    pub fn position(&self) -> Vec2 {
        match self {
            Self::Bullet(view::Bullet { position, .. }) | Self::Enemy(view::Enemy { position, .. }) => *position,
            Self::Laser(laser) => match laser.shape {
                LaserShape::Straight(beam) => beam.position + Vec2::from_angle(beam.angle) * beam.start,
                LaserShape::Curvy(nodes) => nodes.first().copied().unwrap_or_default(),
            },
        }
    }

    pub fn radius(&self) -> f32 {
        match self {
            Self::Bullet(bullet) => 0.5 * bullet.bullet_type.width.max(bullet.bullet_type.height) * bullet.scale,
            Self::Laser(laser) => 0.5 * laser.width,
            Self::Enemy(_) => ENEMY_RADIUS,
        }
    }

    /// To its centre, or to a laser's middle line.
    fn distance(&self, point: Vec2) -> f32 {
        let to_segment = |from: Vec2, to: Vec2| {
            let along = (point - from).dot(to - from) / from.distance_squared(to).max(f32::EPSILON);
            point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
        };
        match self {
            Self::Laser(view::Laser { shape: LaserShape::Straight(beam), .. }) => {
                to_segment(self.position(), beam.position + Vec2::from_angle(beam.angle) * beam.end)
            }
            Self::Laser(view::Laser { shape: LaserShape::Curvy(nodes), .. }) => {
                nodes.windows(2).map(|link| to_segment(link[0], link[1])).fold(f32::INFINITY, f32::min)
            }
            _ => point.distance(self.position()),
        }
    }
}

fn in_sight(world: &World) -> impl Iterator<Item = Sighting<'_>> {
    let bullets = world.bullets().filter(|bullet| !bullet.hidden).map(Sighting::Bullet);
    let enemies = world.enemies().filter(view::Enemy::is_shown).map(Sighting::Enemy);
    enemies.chain(world.lasers().map(Sighting::Laser)).chain(bullets)
}

fn least<'a>(world: &'a World, cost: impl Fn(&Sighting) -> Option<f32>) -> Option<Sighting<'a>> {
    let costed = in_sight(world).filter_map(|sighting| Some((cost(&sighting).filter(|it| it.is_finite())?, sighting)));
    costed.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, sighting)| sighting)
}

pub(super) fn at(world: &World, point: Vec2) -> Option<Sighting<'_>> {
    least(world, |sighting| Some(sighting.distance(point)).filter(|distance| distance - sighting.radius() < REACH))
}

/// The nearest thing that lies in a direction from a point. With no direction, the nearest of all.
pub(super) fn towards(world: &World, from: Vec2, direction: Vec2) -> Option<Sighting<'_>> {
    least(world, |sighting| {
        let offset = sighting.position() - from;
        let is_ahead = direction == Vec2::ZERO || offset.dot(direction) > 0.0;
        is_ahead.then(|| offset.length() + 2.0 * offset.perp_dot(direction).abs())
    })
}
