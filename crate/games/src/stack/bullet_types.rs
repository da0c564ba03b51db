//! The bullet types of the stack games.

use crate::{
    BulletType,
    Hue::{Blue, Green, Pink, Red, Yellow},
    Palette::*,
    Pose::*,
    Shape::*,
    bullet::{bullet, glowing, spawning_as_itself},
};

pub(super) static TH15: [BulletType; 44] = [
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
];

/// Without the second large star. That is inferred from th14's sprite file, which has one script fewer there.
pub(super) static TH14: [BulletType; 43] = {
    let mut types = [TH15[0]; 43];
    let mut number = 0;
    while number < types.len() {
        types[number] = TH15[if number < 24 { number } else { number + 1 }];
        number += 1;
    }
    types
};
