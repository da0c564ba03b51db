//! The transforms of lasers. They borrow the bullets' numbers, but few work, and several mean something else.

use eclplay_games::TransformKind::{self, *};

use super::{Body, Core, Laser, LaserShot, moving};
use crate::{
    stack::{
        Engine,
        bullet::{self, Shot, Span, Turn, wall},
        transform::{KindSet, Transform},
    },
    stage::{Outcome, Stage},
    timer::Timer,
    view::{Blend, LaserPhase, Origin},
};

const ENDLESS: &str = "the transforms of this laser never wait";

#[derive(Clone, Debug, Default)]
pub(super) struct Effects {
    accelerate: bullet::Push,
    /// `None` unless its nodes trail its head.
    curve: Option<bullet::Curve>,
    home: bullet::Home,
    /// `None` for the modes that lasers lack.
    stop_and_turn: Option<bullet::StopAndTurn>,
    bounce_walls: i32,
    bounce_speed: f32,
    stay: Timer,
    wait: Timer,
}

impl Engine {
    pub(super) fn run_laser_transforms(&mut self, index: usize) -> Outcome {
        let at = self.lasers.list[index].core.shot.origin.address;
        loop {
            while let Some(entry) = self.lasers.list[index].next_transform() {
                self.stage.spend(1, at, ENDLESS)?;
                if let Some(shot) = self.lasers.list[index].start(entry, &mut self.stage)? {
                    self.fire(&shot)?;
                }
            }
            let laser = &mut self.lasers.list[index];
            if laser.core.transforms.running == KindSet::EMPTY {
                return Ok(());
            }
            let before = laser.core.transforms.running;
            let reflections = laser.step_effects(&self.stage);
            let any_finished = laser.core.transforms.running != before;
            reflections.into_iter().try_for_each(|shot| self.fire_laser(shot))?;
            if !any_finished || !self.rules.bullet.repeats_pass {
                return Ok(());
            }
        }
    }
}

impl Laser {
    fn next_transform(&self) -> Option<Transform> {
        let transforms = &self.core.transforms;
        let waits_for_own_kind = matches!(self.body, Body::Curvy(_));
        transforms.ready(KindSet::EMPTY).filter(|entry| !(waits_for_own_kind && transforms.running.has(entry.kind)))
    }

    fn start(&mut self, entry: Transform, stage: &mut Stage) -> Outcome<Option<Shot>> {
        let Self { core, body } = self;
        let Transform { kind, a, b, c, r, s, m, .. } = entry;
        let (at, motion) = (core.shot.origin.address, core.motion);
        core.transforms.next += 1;
        match (kind, body) {
            (Immunity, _) => core.immunity = a,
            (Blend, _) => core.blend = if a == 0 { Blend::Normal } else { Blend::Additive },
            (Cancel, Body::Fixed(fixed)) => fixed.swell.phase = LaserPhase::Warning,
            (_, Body::Fixed(_)) => {}

            (Trail, Body::Curvy(curvy)) => curvy.trails = a & 1 == 1,
            (Curve, Body::Curvy(curvy)) if curvy.trails => {
                core.run(kind).curve = Some(bullet::Curve { span: Span::new(a), gain: r, turn: s });
            }
            (Home, Body::Curvy(curvy)) if curvy.trails => {
                core.run(kind).home = bullet::Home { span: Span::new(a), speed: r, offset: s, share: m };
            }
            (Grace, _) => core.grace = Timer::at(a),
            (Accelerate | Curve, Body::Curvy(curvy)) if !curvy.trails => curvy.schedule(entry, stage, at)?,
            (FreezeNodes, Body::Curvy(curvy)) => curvy.frozen = a & 1 == 1,
            (StayOffField, Body::Curvy(_)) => core.run(kind).stay = Timer::at(a),
            (Wait, Body::Curvy(_)) if a <= 0 => {}
            (StayOffField, Body::Moving(moving)) => moving.stay = Timer::at(a),
            (Sprite, Body::Moving(_)) => (core.bullet_type, core.shot.color) = (stage.bullet_type(a, at), b),

            (Wait, _) => core.run(kind).wait = Timer::at(a),
            (Accelerate, _) => {
                let aimed = if s >= 990.0 { stage.angle_to_player(motion.position) } else { s };
                core.run(kind).accelerate =
                    bullet::Push::new(a, if s <= -990.0 { motion.angle } else { aimed }, r, false);
            }
            (StopAndTurn, _) => {
                let speed = if s > -999.0 { s } else { motion.speed };
                let turn = bullet::StopAndTurn { span: Span::new(a), left: b, turn: Turn::By(r), speed };
                core.run(kind).stop_and_turn = (c == 0).then_some(turn);
            }
            (Bounce, _) if a > 0 => {
                // The reflection starts the list again, with one bounce fewer.
                let index = core.transforms.next as usize - 1;
                core.transforms.list.entry_mut(index).a -= 1;
                core.shot.transforms.list = core.transforms.list.clone();
                let effects = core.run(kind);
                (effects.bounce_walls, effects.bounce_speed) = (b, if r >= 0.0 { r } else { motion.speed });
            }
            // These start, and so hold up the list, but never act or end.
            (Burst | Curve | Wrap, _) => _ = core.run(kind),
            (Tag, _) => core.shot.id = a,
            (Jump, _) => core.transforms.next = a,
            (Fire | FirePacked, _) => return Ok(Some(core.shot_from_tip(entry, stage))),
            _ => {}
        }
        Ok(None)
    }

    /// Steps each running transform once, and gives the lasers that bounces make.
    fn step_effects(&mut self, stage: &Stage) -> Vec<LaserShot> {
        let (core, tempo) = (&mut self.core, stage.tempo);
        let mut reflections = Vec::new();
        for kind in [Accelerate, Curve, StopAndTurn, Bounce, Home, StayOffField, Wait] {
            if !core.transforms.running.has(kind) {
                continue;
            }
            let (effects, motion) = (&mut core.effects, &mut core.motion);
            let goes_on = match kind {
                Accelerate => effects.accelerate.step(motion, tempo),
                Curve => effects.curve.as_mut().is_none_or(|curve| curve.step(motion, tempo)),
                Home => effects.home.step(motion, stage),
                StopAndTurn => effects.stop_and_turn.as_mut().is_none_or(|turn| turn.step(motion, stage)),
                Bounce if matches!(self.body, Body::Moving(_)) => {
                    let (walls, speed) = (effects.bounce_walls, effects.bounce_speed);
                    let found = moving::reflections(core, walls, speed, stage.field);
                    let goes_on = found.is_empty();
                    if walls & wall::ONLY_COUNT == 0 {
                        reflections = found;
                    }
                    goes_on
                }
                StayOffField => effects.stay.count_down(tempo) && effects.stay.whole() > 0,
                Wait => effects.wait.count_down(tempo),
                _ => true,
            };
            if !goes_on {
                core.transforms.running.remove(kind);
            }
        }
        // So a laser with nothing running stays immune.
        core.immunity -= i32::from(core.immunity > 0);
        reflections
    }
}

impl Core {
    fn run(&mut self, kind: TransformKind) -> &mut Effects {
        self.transforms.running.insert(kind);
        &mut self.effects
    }

    /// Lasers pack their shots in every game.
    fn shot_from_tip(&mut self, entry: Transform, stage: &Stage) -> Shot {
        let (tip, origin) = (self.tip(), Origin { frame: stage.frame, ..self.shot.origin });
        let (shot, cancels) = Shot::unpack(entry, &mut self.transforms, tip, origin);
        self.gone |= cancels;
        shot
    }
}
