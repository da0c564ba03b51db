//! The fight as the page draws it and the inspector lists it.

use eclplay_format::wording::counted;

use super::act::{Kind, Stage, Timing};
use super::arena::{CENTRE, Point, REACH};
use super::effect::{Effect, Shape};
use super::fight::{Fight, Phase};
use super::party::FULL_HP;
use super::spells::Spell;
use super::tables::NAMES;
use super::text::spell_out;
use crate::inspection::{Group, Inspection, Thread, Value};

shown! {
    pub struct FidchellView {
        pub phase: Phase,
        pub boss: FidchellBoss,
        pub act: FidchellAct,
        /// The spell that he has predicted and not yet cast.
        pub prediction: Option<Spell>,
        pub party: Vec<FidchellMember>,
        pub full_hp: u16,
        pub is_party_held: bool,
        /// Hits and drains that wait until he can be targeted.
        pub waiting: usize,
        /// From the centre to each wall.
        pub reach: f32,
        pub camera: FidchellCamera,
        pub effects: Vec<FidchellEffect>,
    }

    pub struct FidchellBoss {
        pub place: Point,
        pub facing: f32,
        pub speed: f32,
        pub opacity: f32,
        pub hp: u32,
        pub max_hp: u32,
        pub gauge: u32,
        pub can_be_hit: bool,
        pub can_be_drained: bool,
    }

    pub struct FidchellAct {
        pub number: u8,
        pub name: &'static str,
        /// The word that started it, as text.
        pub word: Option<String>,
        /// How many of its frames have run.
        pub age: u32,
        pub stages: Vec<Stage>,
        pub stage: usize,
    }

    pub struct FidchellMember {
        pub place: Point,
        pub goal: Point,
        pub hp: u16,
        pub is_target: bool,
    }

    /// A square that holds what is worth seeing.
    pub struct FidchellCamera {
        pub centre: Point,
        pub reach: f32,
    }

    pub struct FidchellEffect {
        pub shape: Shape,
        pub place: Point,
        pub radius: f32,
        pub heading: f32,
        /// Above 0, and 1 on its last frame.
        pub progress: f32,
    }
}

impl From<&Effect> for FidchellEffect {
    fn from(effect: &Effect) -> Self {
        let &Effect { shape, radius, heading, age, life, .. } = effect;
        Self { shape, place: effect.place_now(), radius, heading, progress: (age + 1) as f32 / life as f32 }
    }
}

impl Fight {
    pub(super) fn picture(&self) -> FidchellView {
        let &Self { phase, place, facing, speed, opacity, hp, max_hp, gauge, .. } = self;
        let (can_be_hit, can_be_drained) = (self.can_be_hit(), self.can_be_drained());
        let party = self.party.members.iter().enumerate().map(|(index, member)| FidchellMember {
            place: member.place,
            goal: member.goal,
            hp: member.hp,
            is_target: index == self.target,
        });
        FidchellView {
            phase,
            boss: FidchellBoss { place, facing, speed, opacity, hp, max_hp, gauge, can_be_hit, can_be_drained },
            act: self.act_picture(),
            prediction: self.has_prediction.then_some(self.spell),
            party: party.collect(),
            full_hp: FULL_HP,
            is_party_held: self.holds_party(),
            waiting: self.orders.len(),
            reach: REACH,
            camera: self.camera(),
            effects: self.effects.iter().map(FidchellEffect::from).collect(),
        }
    }

    fn act_picture(&self) -> FidchellAct {
        let (number, name) = self.act.kind.identity(self.phase == Phase::Epitaph);
        FidchellAct {
            number,
            name,
            word: self.pattern.as_ref().map(spell_out),
            age: self.act.age,
            stages: self.act.stages.clone(),
            stage: self.act.stage_at(self.act.age.saturating_sub(1)),
        }
    }

    /// Shows the arena and him, and closes in on the party for a predicted spell, which is small beside the arena.
    fn camera(&self) -> FidchellCamera {
        const MARGIN: f32 = 300.0;
        const ZOOM_FRAMES: u32 = 30;
        let reach_from = |centre: Point, place: Point| (place.x - centre.x).abs().max((place.y - centre.y).abs());
        let wide = REACH.max(reach_from(CENTRE, self.place)) + MARGIN;
        if self.act.kind != Kind::Cast {
            return FidchellCamera { centre: CENTRE, reach: wide };
        }
        let target = self.target_place();
        let farthest = self.party.members.iter().map(|member| reach_from(target, member.place)).fold(900.0, f32::max);
        let close = (farthest + MARGIN).min(wide);
        let begins = self.act.stages[0].frames + self.act.stages[1].frames - ZOOM_FRAMES;
        let frames = self.act.age.saturating_sub(begins).min(self.act.length() - self.act.age).min(ZOOM_FRAMES);
        let share = frames as f32 / ZOOM_FRAMES as f32;
        let zoom = share * share * (3.0 - 2.0 * share);
        FidchellCamera { centre: Point { x: target.x * zoom, y: target.y * zoom }, reach: wide + (close - wide) * zoom }
    }

    pub(super) fn inspection(&self) -> Inspection {
        let act = self.act_picture();
        let stage = &act.stages[act.stage];
        let table = NAMES[self.phase as usize];
        let thread = Thread {
            name: "Fidchell".into(),
            state: format!("act {}: {}", act.number, act.name.to_lowercase()),
            calls: self.pattern.iter().map(|pattern| (format!("{table} table"), pattern.address)).collect(),
        };
        let frames = counted(stage.frames as usize, "frame");
        let length = match stage.timing {
            Timing::Exact => frames,
            Timing::AtMost => format!("at most {frames}"),
            Timing::Estimate => format!("{frames}, an estimate"),
        };
        let coordinates = |place: Point| format!("{}, {}", place.x.round() as i32, place.y.round() as i32);
        let boss = [
            Value::new("Table", table),
            Value::new("Stage", stage.name),
            Value::new("Stage's length", length),
            Value::new("Frames into the act", act.age),
            Value::new("Place", coordinates(self.place)),
            Value::new("Speed", self.speed.round() as i32),
            Value::new("HP", self.hp),
            Value::new("Gauge", format!("{}%", self.gauge)),
            Value::new("Prediction", if self.has_prediction { self.spell.name() } else { "none" }),
            Value::new("Target", format!("member {}", self.target + 1)),
        ];
        let party = (1..).zip(&self.party.members).map(|(number, member)| {
            let aside = format!("{} away, at", member.place.distance_to(self.place).round() as i32);
            Value::new(format!("Member {number}"), coordinates(member.place)).aside(aside)
        });
        Inspection { threads: vec![thread], groups: vec![Group::open("Fidchell", boss), Group::open("Party", party)] }
    }
}
