//! The bullet types of the stack games.

use crate::{
    BulletType,
    Palette::{self, *},
    Shape::{self, *},
};

const fn bullet(shape: Shape, palette: Palette, size: [f32; 2], hit_size: f32, fade_frames: u8) -> BulletType {
    let [width, height] = size;
    BulletType { shape, palette, width, height, hit_size, fade_frames, spawn_size: Some([30.0, 30.0]) }
}

/// For types whose spawn effect is their own sprite, not the common glow.
const fn spawning_as_itself(bullet: BulletType) -> BulletType {
    BulletType { spawn_size: Some([bullet.width, bullet.height]), ..bullet }
}

pub(super) static TH15: [BulletType; 44] = [
    /*  0 */ bullet(Pellet, Sixteen, [8.0, 8.0], 2.4, 8),
    /*  1 */ bullet(Pellet, Sixteen, [8.0, 8.0], 2.4, 8),
    /*  2 */ bullet(Popcorn, Sixteen, [8.0, 8.0], 2.4, 16),
    /*  3 */ bullet(DarkPellet, Sixteen, [8.0, 8.0], 2.0, 16),
    /*  4 */ bullet(Ball, Sixteen, [16.0, 16.0], 4.0, 16),
    /*  5 */ bullet(Ball, Sixteen, [16.0, 16.0], 4.0, 16),
    /*  6 */ bullet(Outline, Sixteen, [16.0, 16.0], 4.0, 16),
    /*  7 */ bullet(Outline, Sixteen, [16.0, 16.0], 4.0, 16),
    /*  8 */ bullet(Rice, Sixteen, [16.0, 14.0], 2.4, 16),
    /*  9 */ bullet(Kunai, Sixteen, [16.0, 14.0], 2.4, 16),
    /* 10 */ bullet(Shard, Sixteen, [16.0, 14.0], 2.4, 16),
    /* 11 */ bullet(Amulet, Sixteen, [14.0, 16.0], 2.8, 16),
    /* 12 */ bullet(Arrowhead, Sixteen, [14.0, 16.0], 2.4, 16),
    /* 13 */ bullet(Bullet, Sixteen, [14.0, 14.0], 2.4, 16),
    /* 14 */ bullet(LaserHead, Sixteen, [14.0, 14.0], 2.4, 16),
    /* 15 */ bullet(Germ, Sixteen, [14.0, 16.0], 2.4, 16),
    /* 16 */ bullet(Star, Sixteen, [14.0, 14.0], 4.0, 16),
    /* 17 */ bullet(Coin, Coins, [16.0, 16.0], 4.0, 16),
    /* 18 */ bullet(LargeBall, Eight, [32.0, 32.0], 8.5, 14),
    /* 19 */ bullet(LargeBall, Eight, [32.0, 32.0], 8.5, 14),
    /* 20 */ bullet(Oval, Eight, [30.0, 30.0], 7.0, 14),
    /* 21 */ bullet(Knife, Eight, [30.0, 30.0], 6.0, 14),
    /* 22 */ bullet(Butterfly, Eight, [30.0, 30.0], 7.0, 14),
    /* 23 */ bullet(LargeStar, Eight, [30.0, 30.0], 7.0, 14),
    /* 24 */ bullet(ReverseLargeStar, Eight, [30.0, 30.0], 7.0, 14),
    /* 25 */ spawning_as_itself(bullet(Fireball, Only(2), [32.0, 32.0], 6.0, 14)),
    /* 26 */ spawning_as_itself(bullet(Fireball, Only(4), [32.0, 32.0], 6.0, 14)),
    /* 27 */ spawning_as_itself(bullet(Fireball, Only(6), [32.0, 32.0], 4.0, 14)),
    /* 28 */ spawning_as_itself(bullet(Fireball, Only(13), [32.0, 32.0], 4.0, 14)),
    /* 29 */ bullet(Heart, Eight, [32.0, 32.0], 10.0, 14),
    /* 30 */ bullet(PulsingBall, Eight, [32.0, 32.0], 7.0, 14),
    /* 31 */ bullet(Arrow, Eight, [32.0, 32.0], 4.0, 14),
    /* 32 */ spawning_as_itself(bullet(Bubble, Four, [64.0, 64.0], 14.0, 12)),
    /* 33 */ spawning_as_itself(bullet(Orb, Eight, [64.0, 64.0], 12.0, 12)),
    /* 34 */ bullet(Drop, Sixteen, [16.0, 16.0], 2.4, 16),
    /* 35 */ bullet(SpinningRice, Sixteen, [16.0, 14.0], 3.2, 16),
    /* 36 */ bullet(SpinningShard, Sixteen, [16.0, 14.0], 3.2, 16),
    /* 37 */ bullet(Star, Sixteen, [14.0, 16.0], 4.0, 16),
    /* 38 */ BulletType { spawn_size: None, ..bullet(LaserPiece, Sixteen, [16.0, 14.0], 4.0, 2) },
    /* 39 */ spawning_as_itself(bullet(Note, Only(2), [32.0, 32.0], 4.0, 14)),
    /* 40 */ spawning_as_itself(bullet(Note, Only(6), [32.0, 32.0], 4.0, 14)),
    /* 41 */ spawning_as_itself(bullet(Note, Only(10), [32.0, 32.0], 4.0, 14)),
    /* 42 */ spawning_as_itself(bullet(Note, Only(4), [32.0, 32.0], 4.0, 14)),
    /* 43 */ bullet(Rest, Eight, [30.0, 30.0], 5.0, 14),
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
