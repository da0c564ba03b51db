//! What the built-in functions do to bullets.

use eclplay_games::TransformKind;
use glam::{Vec2, vec2};

use super::{Bullet, State};
use crate::{
    Address,
    flight::Motion,
    math::{aim, angle_difference, exact_polar, polar, wrap_angle},
    pool::Rider,
    stack::{
        Engine,
        builtin::Caller,
        transform::{KindSet, Transform},
    },
    stage::Outcome,
};

const ENDLESS: &str = "a built-in function goes through all bullets without end";

/// th11's types and colours.
const BALL: i32 = 1;
const ROSE: i32 = 28;
/// A ball's colour beside that of the rose that it becomes: blue, yellow, and red for any other.
const BLOOMS: [[i32; 2]; 3] = [[6, 1], [13, 3], [2, 0]];

fn within(one: Vec2, other: Vec2, radius: f32) -> bool {
    one.distance_squared(other) < radius * radius
}

impl Bullet {
    /// Drops the transforms that are running.
    fn skip_to(&mut self, transform: i32) {
        (self.transforms.next, self.transforms.running) = (transform, KindSet::EMPTY);
    }

    fn is_blue(&self) -> bool {
        BLOOMS[0].contains(&self.color)
    }
}

impl Engine {
    /// The slots and motions of the bullets that `pick` chooses, in the game's order.
    fn picked(&mut self, at: Address, pick: impl Fn(&Bullet, Motion) -> bool) -> Outcome<Vec<(usize, Motion)>> {
        self.stage.spend(self.bullets.slot_count() / 4, at, ENDLESS)?;
        let sight = |slot| {
            let (bullet, motion, _) = self.bullets.sight(slot)?;
            pick(bullet, motion).then(|| (bullet.order(slot), slot, motion))
        };
        let mut found: Vec<_> = (0..self.bullets.slot_count()).filter_map(sight).collect();
        found.sort_unstable_by_key(|&(order, ..)| order);
        Ok(found.into_iter().map(|(_, slot, motion)| (slot, motion)).collect())
    }

    /// The motions of the bullets tagged 1, paid for as if each were held against every bullet.
    fn tagged(&mut self, at: Address) -> Outcome<Vec<Motion>> {
        let tagged = self.picked(at, |bullet, _| bullet.tag == 1)?;
        self.stage.spend(tagged.len() * self.bullets.slot_count() / 16, at, ENDLESS)?;
        Ok(tagged.into_iter().map(|(_, motion)| motion).collect())
    }

    pub(in crate::stack) fn places_of_type(&mut self, type_number: i32, at: Address) -> Outcome<Vec<Vec2>> {
        let found = self.picked(at, |bullet, _| bullet.state == State::Flying && bullet.type_number == type_number)?;
        Ok(found.into_iter().map(|(_, motion)| motion.position).collect())
    }

    pub(in crate::stack) fn cancel_color(&mut self, color: i32, at: Address, covers: impl Fn(Vec2) -> bool) -> Outcome {
        let pick =
            |bullet: &Bullet, position| bullet.state == State::Flying && bullet.color == color && covers(position);
        self.edit_bullets(at, pick, Bullet::cancel)
    }

    pub(in crate::stack) fn swallow(&mut self, type_number: i32, caller: Caller) -> Outcome {
        let [diameter, _, _, speed, ..] = caller.variables.floats;
        let pick = |bullet: &Bullet, _| bullet.state == State::Flying && bullet.type_number == type_number;
        self.edit_bullets(caller.at, pick, |bullet| {
            (bullet.motion.speed, bullet.motion.velocity) = (-speed, polar(bullet.motion.angle, -speed));
            if within(bullet.motion.position, caller.position, diameter / 2.0) {
                bullet.cancel();
            }
        })
    }

    pub(in crate::stack) fn bloom_within(&mut self, radius: f32, caller: Caller) -> Outcome {
        self.bloom(1.2, caller.at, |_, motion| within(motion.position, caller.position, radius))
    }

    pub(in crate::stack) fn bloom_in_wedges(&mut self, caller: Caller) -> Outcome {
        let [blue, other, spread, ..] = caller.variables.floats;
        self.bloom(1.6, caller.at, |bullet, motion| {
            angle_difference(if bullet.is_blue() { blue } else { other }, motion.angle).abs() <= spread
        })
    }

    /// Roses have `hit_scale` times their usual hitbox.
    fn bloom(&mut self, hit_scale: f32, at: Address, blooms: impl Fn(&Bullet, Motion) -> bool) -> Outcome {
        let changes =
            |bullet: &Bullet, motion| bullet.state == State::Flying && blooms(bullet, motion) != bullet.marked;
        let types = self.stage.game.bullet_types;
        for (slot, _) in self.picked(at, changes)? {
            self.bullets.edit(slot, &self.stage, |bullet| {
                let was = usize::from(bullet.marked);
                let colors = BLOOMS.into_iter().find(|colors| colors[was] == bullet.color).unwrap_or(BLOOMS[2]);
                let (type_number, scale) = if bullet.marked { (BALL, 1.0) } else { (ROSE, hit_scale) };
                (bullet.marked, bullet.color) = (!bullet.marked, colors[1 - was]);
                (bullet.type_number, bullet.bullet_type) = (type_number, &types[type_number as usize]);
                bullet.hit_size = bullet.bullet_type.hit_size * scale;
            });
        }
        Ok(())
    }

    pub(in crate::stack) fn find_nearest(&mut self, caller: Caller) -> Outcome {
        let radius = caller.variables.floats[3];
        let near = self
            .picked(caller.at, |bullet, motion| bullet.tag == 1 && within(motion.position, caller.position, radius))?;
        let distance = |position: &Vec2| position.distance_squared(caller.position);
        let places = near.into_iter().map(|(_, motion)| motion.position);
        let nearest = places.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let variables = &mut self.enemies[caller.slot].variables;
        variables.ints[0] = nearest.is_some().into();
        if let Some(nearest) = nearest {
            [variables.floats[0], variables.floats[1]] = nearest.to_array();
        }
        Ok(())
    }

    pub(in crate::stack) fn trigger_and_release(&mut self, caller: Caller) -> Outcome {
        let ([inner, outer, ..], player) = (caller.variables.floats, self.stage.player);
        let crosses = |bullet: &Bullet, position| match bullet.tag {
            1 => within(position, player, inner),
            2 => !within(position, player, outer),
            _ => false,
        };
        self.edit_bullets(caller.at, crosses, |bullet| {
            bullet.skip_to(if bullet.tag == 1 { 5 } else { 14 });
            bullet.tag = 3 - bullet.tag;
        })
    }

    pub(in crate::stack) fn jolt(&mut self, at: Address) -> Outcome {
        const OWN_HEADING: f32 = -99_999.0;
        for (slot, _) in self.picked(at, |_, _| true)? {
            let r = self.stage.rng.signed() * 0.01;
            self.rewrite(slot, at, |bullet| {
                let entry = bullet.transforms.list.entry_mut(1);
                *entry = Transform {
                    kind: TransformKind::Accelerate,
                    concurrent: false,
                    a: 60,
                    r,
                    s: OWN_HEADING,
                    ..*entry
                };
            })?;
        }
        Ok(())
    }

    /// The bullet gets a transform list of its own, so this costs more than other changes.
    fn rewrite(&mut self, slot: usize, at: Address, change: impl FnOnce(&mut Bullet)) -> Outcome {
        self.bullets.edit(slot, &self.stage, change);
        self.stage.spend(8, at, ENDLESS)
    }

    pub(in crate::stack) fn knock(&mut self, at: Address) -> Outcome {
        let strikers = self.tagged(at)?;
        let striker = |position: Vec2| strikers.iter().find(|other| other.position.distance_squared(position) <= 400.0);
        let is_struck = |bullet: &Bullet, position| bullet.tag == 0 && striker(position).is_some();
        self.edit_bullets(at, is_struck, |bullet| {
            let position = bullet.motion.position;
            bullet.motion = Motion { position, ..*striker(position).unwrap_or(&bullet.motion) };
            (bullet.tag, bullet.transforms.next) = (2, 8);
        })
    }

    pub(in crate::stack) fn cancel_untagged(&mut self, caller: Caller) -> Outcome {
        let near = |bullet: &Bullet, position| {
            bullet.tag == 0
                && bullet.state != State::Fading
                && within(position, caller.position, caller.variables.floats[0])
        };
        self.edit_bullets(caller.at, near, Bullet::cancel)
    }

    pub(in crate::stack) fn slow_grazing(&mut self, caller: Caller) -> Outcome {
        let (player, rules) = (self.stage.player, self.stage.game.rules.player);
        let grazes = |bullet: &Bullet, position| {
            bullet.tag == 1
                && within(position, player, vec2(rules.hit_radius + rules.graze_margin, bullet.hit_size).length())
        };
        self.edit_bullets(caller.at, grazes, |bullet| bullet.motion.velocity *= caller.variables.floats[0])
    }

    pub(in crate::stack) fn trigger_near_player(&mut self, caller: Caller) -> Outcome {
        let (player, radius) = (self.stage.player, caller.variables.floats[0]);
        let near = |bullet: &Bullet, position| bullet.tag == 1 && within(position, player, radius);
        self.edit_bullets(caller.at, near, |bullet| {
            bullet.tag = 2;
            bullet.skip_to(8);
        })
    }

    pub(in crate::stack) fn form_ring(&mut self, caller: Caller) -> Outcome {
        const EASE_IN_OUT: i32 = 9;
        let ([frames, hundred, ..], [radius, x, y, step, ..]) = (caller.variables.ints, caller.variables.floats);
        let mut angle = self.stage.rng.angle();
        for (slot, _) in self.picked(caller.at, |bullet, _| bullet.tag.div_euclid(100) == hundred)? {
            let [r, s] = (vec2(x, y) + exact_polar(angle, radius)).to_array();
            self.rewrite(slot, caller.at, |bullet| {
                let (kind, entry) = (TransformKind::MoveTo, bullet.transforms.list.entry_mut(8));
                *entry = Transform { kind, concurrent: false, a: frames, b: EASE_IN_OUT, r, s, ..*entry };
                bullet.transforms.next = 8;
            })?;
            angle = wrap_angle(angle + step);
        }
        Ok(())
    }

    pub(in crate::stack) fn trigger_far_from_player(&mut self, caller: Caller) -> Outcome {
        let ([from_player, from_boss, ..], player) = (caller.variables.floats, self.stage.player);
        let boss = self.enemies.boss(0).map_or(caller.position, |boss| self.enemies[boss].movement.position);
        let is_due = |bullet: &Bullet, position| {
            let is_far = || !within(position, player, from_player) && !within(position, boss, from_boss);
            bullet.tag == 1 && if bullet.marked { bullet.transforms.next == 11 } else { is_far() }
        };
        self.edit_bullets(caller.at, is_due, |bullet| {
            if std::mem::replace(&mut bullet.marked, true) {
                let (angle, speed) = (aim(bullet.motion.position, player), 0.01);
                bullet.motion = Motion { angle, speed, velocity: polar(angle, speed), ..bullet.motion };
            } else {
                bullet.transforms.next = 8;
            }
        })
    }

    pub(in crate::stack) fn trigger_near_tagged(&mut self, caller: Caller) -> Outcome {
        let (tagged, radius) = (self.tagged(caller.at)?, caller.variables.floats[1]);
        let near = |bullet: &Bullet, position| {
            bullet.tag == 0 && !bullet.marked && tagged.iter().any(|other| within(position, other.position, radius))
        };
        self.edit_bullets(caller.at, near, |bullet| {
            bullet.marked = true;
            bullet.skip_to(8);
        })
    }
}
