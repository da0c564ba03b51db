//! What a game comes with besides its script machine: its archive, first stage, characters and `default.ecl`.

use crate::FirstStage;

#[derive(Debug)]
pub struct Release {
    pub container: Container,
    /// A game of scenes or duels has none.
    pub(crate) first_stage: Option<&'static FirstStage>,
    /// Who can be played. Each of them comes with each of the `weapons`, if there are any.
    pub(crate) characters: &'static str,
    pub(crate) weapons: &'static str,
    /// How many times as fast and as far as usual the circles of `default.ecl` cancel bullets.
    pub cancel_scale: u8,
}

/// The layout of a `.dat` archive, by its signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Pbg3,
    Pbg4,
    Pbgz,
    Tha1(KeySet),
}

/// The keys of an archive's members, by the first game to use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Th095,
    Th12,
    Th13,
    Th14,
}

impl Release {
    pub(crate) const fn new(
        container: Container,
        first_stage: Option<&'static FirstStage>,
        characters: &'static str,
        weapons: &'static str,
    ) -> Self {
        Self { container, first_stage, characters, weapons, cancel_scale: 1 }
    }

    /// Each character with each weapon, such as "Marisa B". A shot type is a place in this list.
    pub fn shot_types(&self) -> Vec<String> {
        let with_weapons = |character| self.weapons().map(move |weapon| format!("{character} {weapon}").trim().into());
        self.characters.split(", ").flat_map(with_weapons).collect()
    }

    /// Takes a name in any case, with any spaces or hyphens.
    pub fn shot_type_named(&self, name: &str) -> Option<u8> {
        let plain = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        self.shot_types().iter().position(|other| plain(other) == plain(name)).map(|index| index as u8)
    }

    /// The numbers of a shot type's character and weapon.
    pub fn character_and_weapon(&self, shot_type: u8) -> (i32, i32) {
        let (shot_type, weapons) = (i32::from(shot_type), self.weapons().count() as i32);
        (shot_type / weapons, shot_type % weapons)
    }

    /// One with no name, where there is no choice.
    fn weapons(&self) -> impl Iterator<Item = &'static str> {
        self.weapons.split(", ")
    }
}
