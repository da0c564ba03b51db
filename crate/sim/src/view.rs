//! What can be seen of a world, in the same terms for every game.

use std::collections::VecDeque;

use eclplay_games::BulletType;
use glam::Vec2;

use crate::{Address, SubId, math::length};

/// Where a bullet or laser came from. One fired by another inherits its instruction and enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// [`Program::site`](crate::Program::site) says which instruction this is.
    pub address: Address,
    pub enemy: i32,
    pub frame: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// With its progress, from 0 to 1.
    Spawning(f32),
    Flying,
    /// Cancelled, and with its progress from 0 to 1.
    Fading(f32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// Whatever is usual for the type.
    #[default]
    Usual,
    Normal,
    Additive,
    Subtractive,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Rises with each bullet or laser fired, and is never used again.
    pub serial: u32,
    pub position: Vec2,
    /// As the script knows them. Some transforms leave them behind the real motion.
    pub angle: f32,
    pub speed: f32,
    pub type_number: i32,
    pub bullet_type: &'static BulletType,
    pub color: i32,
    pub scale: f32,
    /// The radius within which it hits the player, already scaled.
    pub hit_radius: f32,
    pub blend: Blend,
    /// Set where a script has chosen the draw layer. Higher layers cover lower ones.
    pub layer: Option<i32>,
    pub phase: Phase,
    pub hidden: bool,
    /// Frames since it was fired.
    pub age: u32,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaserPhase {
    /// Thin and harmless.
    Warning,
    Widening,
    Active,
    Narrowing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laser<'a> {
    /// In the same series as [`Bullet::serial`].
    pub serial: u32,
    pub shape: LaserShape<'a>,
    pub width: f32,
    /// For a curvy laser, the number picks its texture and `bullet_type` means nothing.
    pub type_number: i32,
    pub bullet_type: &'static BulletType,
    pub color: i32,
    pub blend: Blend,
    /// To the game it is no laser, but an enemy's sprite that hurts like one.
    pub is_sprite: bool,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaserShape<'a> {
    Straight(Beam),
    /// The nodes, head first.
    Curvy(&'a [Vec2]),
}

/// Lit from `start` to `end`, which are distances from `position` along `angle`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    pub position: Vec2,
    pub angle: f32,
    pub start: f32,
    pub end: f32,
    pub phase: LaserPhase,
    /// The share of the laser's width that shows. The later games change the width itself, and leave this at 1.
    pub opening: f32,
    /// Its tail is still where it was fired, and glows there.
    pub anchored: bool,
    /// The part that hits the player, if any does.
    pub hitbox: Option<BeamHitbox>,
}

impl Beam {
    /// Active, anchored, and lit all the way from its position.
    #[inline]
    pub(crate) fn new(position: Vec2, angle: f32, length: f32, hitbox: Option<BeamHitbox>) -> Self {
        Self {
            position,
            angle,
            start: 0.0,
            end: length,
            phase: LaserPhase::Active,
            opening: 1.0,
            anchored: true,
            hitbox,
        }
    }
}

/// The nodes of a curvy laser between which it hits, with half of its width. A stretch behind its head is harmless.
#[inline]
pub fn harmful_nodes(nodes: &[Vec2]) -> &[Vec2] {
    const HARMLESS_HEAD: f32 = 16.0;
    let mut behind_head = 0.0;
    let harmless = nodes.windows(2).take_while(|pair| {
        behind_head += length(pair[0] - pair[1]);
        behind_head < HARMLESS_HEAD
    });
    &nodes[harmless.count()..]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeamHitbox {
    pub start: f32,
    pub end: f32,
    pub width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hitbox {
    Circle { radius: f32 },
    Rectangle { size: Vec2, angle: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy<'a> {
    pub id: i32,
    /// The instruction and enemy that created it. The enemy is 0 where none did.
    pub origin: Origin,
    /// The sub that it was created with, or that a callback last switched it to.
    pub sub: Option<SubId>,
    pub position: Vec2,
    pub is_boss: bool,
    /// Not hidden by its flags. Stage scripts and other helpers are hidden.
    pub visible: bool,
    /// The script has given it a sprite. Without one the game draws nothing, even if it is `visible`.
    pub has_sprite: bool,
    /// Which one, in the games from th10 on.
    pub sprite: Option<SpriteChoice>,
    /// What hits the player, if anything does.
    pub hitbox: Option<Hitbox>,
    /// What the player's shots hit, if anything.
    pub hurtbox: Option<Hitbox>,
    pub life: i32,
    pub max_life: i32,
    /// Its position on each recent frame, oldest first.
    pub path: &'a VecDeque<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteChoice {
    /// `None` if the script had chosen none.
    pub file: Option<i32>,
    pub script: i32,
}

impl Enemy<'_> {
    /// A boss is shown even without a sprite, since short scripts seldom give it one.
    pub fn is_shown(&self) -> bool {
        self.visible && (self.has_sprite || self.is_boss)
    }
}

pub(crate) fn extend_path(path: &mut VecDeque<Vec2>, position: Vec2) {
    const FRAMES: usize = 180;
    if path.len() == FRAMES {
        path.pop_front();
    }
    path.push_back(position);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spell<'a> {
    pub id: i32,
    pub name: &'a str,
    pub started: u32,
    pub frames_left: u32,
}

/// What has touched the player so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contacts {
    pub hits: u32,
    pub grazes: u32,
    /// The frame of the latest hit.
    pub last_hit: Option<u32>,
}
