//! The bullet types of the stack games.

use crate::{
    BulletType,
    Hue::{Blue, Green, Pink, Red, Yellow},
    Palette::*,
    Pose::*,
    Shape::*,
    bullet::{bullet, glowing, spawning_as_itself},
};

/// th15 to th17 have the first 44 of these, and th18 and th185 the first 48.
pub(super) static TH20: [BulletType; 50] = [
    /*  0 */ bullet(Pellet, Sixteen, Upright, 5, [8.0, 8.0], 2.4, 8),
    /*  1 */ glowing(bullet(Pellet, Sixteen, Upright, 5, [8.0, 8.0], 2.4, 8)),
    /*  2 */ bullet(Popcorn, Sixteen, Spinning, 5, [8.0, 8.0], 2.4, 16),
    /*  3 */ bullet(DarkPellet, Sixteen, Upright, 5, [8.0, 8.0], 2.0, 16),
    /*  4 */ bullet(Ball, Sixteen, Upright, 3, [16.0, 16.0], 4.0, 16),
    /*  5 */ glowing(bullet(Ball, Sixteen, Upright, 3, [16.0, 16.0], 4.0, 16)),
    /*  6 */ bullet(Outline, Sixteen, Upright, 3, [16.0, 16.0], 4.0, 16),
    /*  7 */ glowing(bullet(Outline, Sixteen, Upright, 3, [16.0, 16.0], 4.0, 16)),
    /*  8 */ bullet(Rice, Sixteen, Heading, 4, [16.0, 14.0], 2.4, 16),
    /*  9 */ bullet(Kunai, Sixteen, Heading, 4, [16.0, 14.0], 2.4, 16),
    /* 10 */ bullet(Shard, Sixteen, Heading, 4, [16.0, 14.0], 2.4, 16),
    /* 11 */ bullet(Amulet, Sixteen, Heading, 3, [14.0, 16.0], 2.8, 16),
    /* 12 */ bullet(Arrowhead, Sixteen, Heading, 4, [14.0, 16.0], 2.4, 16),
    /* 13 */ bullet(Bullet, Sixteen, Heading, 4, [14.0, 14.0], 2.4, 16),
    /* 14 */ bullet(LaserHead, Sixteen, Spinning, 4, [14.0, 14.0], 2.4, 16),
    /* 15 */ bullet(Germ, Sixteen, Heading, 4, [14.0, 16.0], 2.4, 16),
    /* 16 */ bullet(Star, Sixteen, Spinning, 3, [14.0, 14.0], 4.0, 16),
    /* 17 */ bullet(Coin, Coins, Spinning, 3, [16.0, 16.0], 4.0, 16),
    /* 18 */ bullet(LargeBall, Eight, Upright, 1, [32.0, 32.0], 8.5, 14),
    /* 19 */ glowing(bullet(LargeBall, Eight, Upright, 1, [32.0, 32.0], 8.5, 14)),
    /* 20 */ bullet(Oval, Eight, Heading, 2, [30.0, 30.0], 7.0, 14),
    /* 21 */ bullet(Knife, Eight, Heading, 2, [30.0, 30.0], 6.0, 14),
    /* 22 */ bullet(Butterfly, Eight, Heading, 2, [30.0, 30.0], 7.0, 14),
    /* 23 */ bullet(LargeStar, Eight, Spinning, 1, [30.0, 30.0], 7.0, 14),
    /* 24 */ bullet(LargeStar, Eight, SpinningBack, 1, [30.0, 30.0], 7.0, 14),
    /* 25 */ glowing(spawning_as_itself(bullet(Fireball, Only(Red), Heading, 2, [32.0, 32.0], 6.0, 14))),
    /* 26 */ glowing(spawning_as_itself(bullet(Fireball, Only(Pink), Heading, 2, [32.0, 32.0], 6.0, 14))),
    /* 27 */ glowing(spawning_as_itself(bullet(Fireball, Only(Blue), Heading, 2, [32.0, 32.0], 4.0, 14))),
    /* 28 */ glowing(spawning_as_itself(bullet(Fireball, Only(Yellow), Heading, 2, [32.0, 32.0], 4.0, 14))),
    /* 29 */ bullet(Heart, Eight, Heading, 1, [32.0, 32.0], 10.0, 14),
    /* 30 */ bullet(LargeBall, Eight, Pulsing, 1, [32.0, 32.0], 7.0, 14),
    /* 31 */ bullet(Arrow, Eight, Heading, 3, [32.0, 32.0], 4.0, 14),
    /* 32 */ glowing(spawning_as_itself(bullet(Bubble, Four, Upright, 0, [64.0, 64.0], 14.0, 12))),
    /* 33 */ glowing(spawning_as_itself(bullet(Orb, Eight, Upright, 2, [64.0, 64.0], 12.0, 12))),
    /* 34 */ bullet(Drop, Sixteen, Heading, 5, [16.0, 16.0], 2.4, 16),
    /* 35 */ bullet(Rice, Sixteen, Spinning, 4, [16.0, 14.0], 3.2, 16),
    /* 36 */ bullet(Shard, Sixteen, Spinning, 4, [16.0, 14.0], 3.2, 16),
    /* 37 */ bullet(Star, Sixteen, SpinningBack, 3, [14.0, 16.0], 4.0, 16),
    /* 38 */
    glowing(BulletType { spawn_size: None, ..bullet(LaserPiece, Sixteen, Heading, 2, [16.0, 14.0], 4.0, 2) }),
    /* 39 */ spawning_as_itself(bullet(Note, Only(Red), Swaying, 3, [32.0, 32.0], 4.0, 14)),
    /* 40 */ spawning_as_itself(bullet(Note, Only(Blue), Swaying, 3, [32.0, 32.0], 4.0, 14)),
    /* 41 */ spawning_as_itself(bullet(Note, Only(Green), Swaying, 3, [32.0, 32.0], 4.0, 14)),
    /* 42 */ spawning_as_itself(bullet(Note, Only(Pink), Swaying, 3, [32.0, 32.0], 4.0, 14)),
    /* 43 */ bullet(Rest, Eight, Heading, 3, [30.0, 30.0], 5.0, 14),
    /* 44 */ bullet(YinYang, Eight, Spinning, 1, [32.0, 32.0], 10.0, 14),
    /* 45 */ bullet(YinYang, Eight, SpinningBack, 1, [32.0, 32.0], 10.0, 14),
    /* 46 */ spawning_as_itself(bullet(LargeYinYang, Four, Spinning, 0, [64.0, 64.0], 28.0, 12)),
    /* 47 */ spawning_as_itself(bullet(LargeYinYang, Four, SpinningBack, 0, [64.0, 64.0], 28.0, 12)),
    /* 48 */ bullet(Diamond, Eight, Heading, 2, [30.0, 30.0], 7.0, 14),
    /* 49 */ bullet(Tear, Eight, Heading, 2, [30.0, 30.0], 7.0, 14),
];

/// Without the second large star.
pub(super) static TH14: [BulletType; 43] = {
    let mut types = [TH20[0]; 43];
    let mut number = 0;
    while number < types.len() {
        types[number] = TH20[if number < 24 { number } else { number + 1 }];
        number += 1;
    }
    types
};

/// th20's type of that number, as the older games have it: with its own size during the spawn effect.
const fn older(number: usize) -> BulletType {
    let kind = TH20[number];
    BulletType { spawn_size: Some([kind.width, kind.height]), ..kind }
}

/// The same with a square sprite, and a square hitbox of that side.
const fn square(number: usize, size: f32, hit_side: f32) -> BulletType {
    BulletType { width: size, height: size, spawn_size: Some([size; 2]), hit_size: hit_side / 2.0, ..TH20[number] }
}

/// th10 has the first 26 of these.
pub(super) static TH11: [BulletType; 29] = [
    /*  0 */ square(0, 8.0, 4.0),
    /*  1 */ square(4, 16.0, 6.0),
    /*  2 */ square(6, 16.0, 6.0),
    /*  3 */ square(8, 16.0, 4.0),
    /*  4 */ square(9, 16.0, 4.0),
    /*  5 */ square(10, 16.0, 4.0),
    /*  6 */ square(11, 16.0, 4.0),
    /*  7 */ square(12, 16.0, 4.0),
    /*  8 */ square(13, 16.0, 4.0),
    /*  9 */ square(14, 16.0, 0.0),
    /* 10 */ square(15, 16.0, 4.0),
    /* 11 */ square(16, 16.0, 6.0),
    /* 12 */ square(18, 32.0, 10.0),
    /* 13 */ square(20, 32.0, 8.0),
    /* 14 */ square(21, 32.0, 8.0),
    /* 15 */ square(22, 32.0, 8.0),
    /* 16 */ square(23, 32.0, 8.0),
    /* 17 */ square(32, 64.0, 14.0),
    /* 18 */ square(27, 32.0, 6.0),
    /* 19 */ glowing(square(18, 32.0, 10.0)),
    /* 20 */ glowing(square(20, 32.0, 8.0)),
    /* 21 */ glowing(square(21, 32.0, 8.0)),
    /* 22 */ glowing(square(22, 32.0, 8.0)),
    /* 23 */ square(17, 16.0, 6.0),
    /* 24 */ square(3, 8.0, 4.0),
    /* 25 */ square(25, 32.0, 6.0),
    /* 26 */ square(8, 16.0, 4.0),
    /* 27 */ square(29, 32.0, 10.0),
    /* 28 */ BulletType { shape: Rose, pose: Spinning, glows: false, ..square(32, 64.0, 14.0) },
];

pub(super) static TH12: [BulletType; 32] = [
    /*  0 */ older(0),
    /*  1 */ older(1),
    /*  2 */ older(3),
    /*  3 */ older(4),
    /*  4 */ older(5),
    /*  5 */ older(6),
    /*  6 */ older(7),
    /*  7 */ older(8),
    /*  8 */ older(9),
    /*  9 */ older(10),
    /* 10 */ older(11),
    /* 11 */ older(12),
    /* 12 */ older(13),
    /* 13 */ older(14),
    /* 14 */ older(15),
    /* 15 */ older(16),
    /* 16 */ older(17),
    /* 17 */ older(18),
    /* 18 */ older(19),
    /* 19 */ older(20),
    /* 20 */ older(21),
    /* 21 */ older(22),
    /* 22 */ older(23),
    /* 23 */ older(27),
    /* 24 */ older(25),
    /* 25 */ older(29),
    /* 26 */ older(32),
    /* 27 */ BulletType { shape: Rose, pose: Spinning, glows: false, ..older(32) },
    /* 28 */ older(34),
    /* 29 */ older(26),
    /* 30 */ older(38),
    /* 31 */ older(31),
];
