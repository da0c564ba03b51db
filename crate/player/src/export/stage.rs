//! What is playing, as the game's first stage.

use eclplay_format::{Script, register, stack, text};
use eclplay_games::{FirstStage, Game, Instruction, Param, ParamKind};
use eclplay_lang::compile_text;
use eclplay_sim::Role;

use super::{ExportError, Finished, Output};
use crate::FRAMES_PER_SECOND;
use crate::share::Reach;
use crate::unit::Unit;

/// The sub that a stack game starts.
const MAIN: &str = "main";
const LIFE: i32 = 10_000;

/// The sub that a run really starts with. For an attack, that is whatever leads up to it.
pub(super) struct Opening<'a> {
    unit: &'a Unit,
    name: &'a str,
    index: usize,
    role: Role,
}

impl<'a> Opening<'a> {
    /// Its script, if the game can start that as it is.
    pub fn own_stage(&self) -> Option<&'a Unit> {
        let is_stage = match self.unit.script.as_deref()? {
            Script::Stack(script) => self.name == MAIN && !(script.anim.is_empty() && script.ecli.is_empty()),
            Script::Register(script) => self.index >= script.subs.len(),
        };
        is_stage.then_some(self.unit)
    }
}

impl Finished {
    /// How many frames into its stage a card begins. th06 cancels what is fired at the start of a stage.
    pub fn lead_in(&self) -> u32 {
        self.game().rules.register.map_or(0, |rules| rules.shot.opening_frames).max(FRAMES_PER_SECOND)
    }

    /// A stage as it is, or anything else inside a stage that does nothing but start it.
    pub fn stage(&self) -> Result<Output, ExportError> {
        let first = self.game().first_stage().ok_or(ExportError::NoFirstStage(self.game()))?;
        let opening = self.opening();
        if let Some(bytes) = opening.own_stage().and_then(|unit| self.build.binary(unit.file.name())) {
            return Ok((first.script.into(), bytes));
        }
        let reached = Reach::new(self.game(), &self.linked, &self.settings).script();
        let script: Script = match reached.ok_or(ExportError::Empty)? {
            Script::Stack(card) => self.with_main(card, &opening, first).into(),
            Script::Register(card) => self.with_timeline(card, &opening).into(),
        };
        Ok((first.script.into(), script.write()))
    }

    pub(super) fn opening(&self) -> Opening<'_> {
        let sub = &self.linked.program().subs()[self.linked.first_sub(&self.settings).0 as usize];
        let role = self.linked.start(&self.settings).debut().role;
        Opening { unit: &self.linked.units()[sub.file], name: &sub.name, index: sub.index, role }
    }

    fn stack_scripts(&self) -> impl Iterator<Item = &stack::Script> {
        self.linked.units().iter().filter_map(|unit| unit.script.as_ref()?.as_stack())
    }

    fn with_main(&self, mut card: stack::Script, opening: &Opening, first: &FirstStage) -> stack::Script {
        let free = |stem: &str| {
            let mut names = (0..).map(|number| format!("{stem}{number:02}"));
            names.find(|name| card.subs.iter().all(|sub| sub.name != *name)).expect("the names do not run out")
        };
        let (former_main, boss, usher) = (free("Ca"), free("CardBoss"), free("CardUsher"));
        rename_main(self.game(), &mut card, &former_main);
        let entry = if opening.name == MAIN { &former_main } else { opening.name };
        let entry: String = text::encode(entry).iter().map(|byte| format!("\\x{byte:02x}")).collect();

        let [x, y] = opening.role.position(self.game()).into();
        let promotion = if opening.role == Role::Boss { "setBoss(0);" } else { "" };
        // An enemy that the last in the list creates misses its second turn. The usher is listed before the stage.
        let wrapper = format!(
            "void {MAIN}() {{ enmCreateA(\"{usher}\", 0f, 0f, {LIFE}, 0, 0); while (1) {{ wait(1000); }} }}
             void {usher}() {{ wait({}); enmCreateA(\"{boss}\", {x}, {y}, {LIFE}, 0, 0); delete(); }}
             void {boss}() {{ {promotion} setHurtbox(48f, 48f); @\"{entry}\"(); delete(); }}",
            self.lead_in()
        );
        card.subs.extend(self.compile(&wrapper).as_stack().into_iter().flat_map(|wrapper| wrapper.subs.clone()));
        card.subs.sort_by_cached_key(|sub| text::encode(&sub.name));

        // A boss's file lists no sprites, and counts on those of its stage.
        let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        let anim = self.stack_scripts().map(|script| &script.anim).find(|anim| !anim.is_empty());
        stack::Script { anim: anim.cloned().unwrap_or_else(|| owned(first.anim)), ecli: owned(first.ecli), ..card }
    }

    /// Subs go by number here, so the wrapper is compiled after as many empty ones as the card has.
    fn with_timeline(&self, mut card: register::Script, opening: &Opening) -> register::Script {
        let [x, y] = opening.role.position(self.game()).into();
        let statement = |row: Option<&Instruction>, sub: &str| {
            let row = row.expect("every register game can call a sub and create an enemy");
            let argument = |param: &Param| match param.name {
                _ if param.kind.is_sub_number() => sub.into(),
                "x" => x.to_string(),
                "y" => y.to_string(),
                "life" => LIFE.to_string(),
                _ => "0".into(),
            };
            format!("ins_{}({});", row.opcode, row.params.iter().map(argument).collect::<Vec<_>>().join(", "))
        };
        let create = self.game().rules.register.and_then(|rules| rules.timeline_instruction_named("enemy_create"));
        let subs: String = (0..card.subs.len()).map(|index| format!("sub Sub{index}() {{}}")).collect();
        let promotion = if opening.role == Role::Boss { "boss_set(0);" } else { "" };
        let wrapper = format!(
            "{subs} sub Start() {{ {promotion} {} }} timeline Stage() {{ {}: {} }}",
            statement(self.game().instruction_named("call"), &format!("Sub{}", opening.index)),
            self.lead_in(),
            statement(create, "Start")
        );
        if let Script::Register(mut wrapper) = self.compile(&wrapper) {
            card.subs.extend(wrapper.subs.pop());
            card.timelines = wrapper.timelines;
        }
        card
    }

    fn compile(&self, wrapper: &str) -> Script {
        compile_text(self.game(), wrapper, &[]).script.expect("the wrapper compiles for every game with a first stage")
    }
}

/// The new name is stored in as many bytes as the old, so no jump moves.
fn rename_main(game: &Game, script: &mut stack::Script, name: &str) {
    let [old, new] = [MAIN, name].map(|name| format!("{name:\0<8}").into_bytes());
    for sub in &mut script.subs {
        if sub.name == MAIN {
            sub.name = name.into();
        }
        for instruction in &mut sub.instructions {
            let params = game.instruction(instruction.opcode).map_or(&[][..], |row| row.params);
            // The name follows the size that it is stored in.
            let stored = [&(old.len() as u32).to_le_bytes()[..], &old[..=MAIN.len()]].concat();
            let at = instruction.arguments.windows(stored.len()).position(|bytes| bytes == stored);
            let place = at.filter(|_| params.iter().any(|param| param.kind == ParamKind::Sub));
            if let Some(bytes) = place.and_then(|at| instruction.arguments.get_mut(at + 4..at + 4 + new.len())) {
                bytes.copy_from_slice(&new);
            }
        }
    }
}
