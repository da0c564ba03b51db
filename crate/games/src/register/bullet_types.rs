//! The bullet types of the register games. Their hitboxes are squares, and `hit_size` is half the side.

use crate::{
    BulletType,
    Palette::*,
    Pose::*,
    Shape::*,
    bullet::{bullet, glowing, spawning_as_itself},
};

const SMALL: [f32; 2] = [16.0, 16.0];
const NARROW: [f32; 2] = [14.0, 16.0];
const LARGE: [f32; 2] = [32.0, 32.0];

/// What a laser is a stretched copy of, whatever its type.
pub static LASER_SPRITE: BulletType = bullet(LaserPiece, Sixteen, Heading, 2, SMALL, 0.0, 0);

pub(super) static TH06: [BulletType; 10] = [
    /* 0 */ TH09[0],
    /* 1 */ TH09[1],
    /* 2 */ TH09[2],
    /* 3 */ TH09[3],
    /* 4 */ BulletType { hit_size: 2.5, ..TH09[4] },
    /* 5 */ TH09[5],
    /* 6 */ BulletType { hit_size: 8.0, ..TH09[7] },
    /* 7 */ glowing(bullet(Fireball, Four, Heading, 1, [30.0, 30.0], 5.5, 12)),
    /* 8 */ BulletType { hit_size: 4.5, ..TH09[9] },
    /* 9 */ BulletType { hit_size: 16.0, fade_frames: 12, ..TH09[10] },
];

/// th07 has the first 11, and th08 the first 21.
pub(super) static TH09: [BulletType; 23] = [
    /*  0 */ bullet(Pellet, Sixteen, Upright, 5, [8.0, 8.0], 2.0, 12),
    /*  1 */ bullet(Outline, Sixteen, Upright, 3, SMALL, 3.0, 12),
    /*  2 */ bullet(Rice, Sixteen, Heading, 4, NARROW, 2.0, 12),
    /*  3 */ bullet(Ball, Sixteen, Upright, 3, SMALL, 3.0, 12),
    /*  4 */ bullet(Kunai, Sixteen, Heading, 4, NARROW, 2.0, 12),
    /*  5 */ bullet(Shard, Sixteen, Heading, 4, NARROW, 2.0, 12),
    /*  6 */ bullet(Arrowhead, Sixteen, Heading, 4, NARROW, 2.0, 12),
    /*  7 */ bullet(LargeBall, Eight, Upright, 1, LARGE, 5.0, 12),
    /*  8 */ bullet(Butterfly, Eight, Heading, 2, LARGE, 2.5, 12),
    /*  9 */ bullet(Knife, Eight, Heading, 1, LARGE, 4.0, 12),
    /* 10 */ glowing(spawning_as_itself(bullet(Bubble, Four, Upright, 0, [64.0, 64.0], 12.0, 16))),
    /* 11 */ bullet(Amulet, Sixteen, Heading, 4, SMALL, 2.0, 12),
    /* 12 */ bullet(Star, Sixteen, Spinning, 4, SMALL, 2.0, 12),
    /* 13 */ bullet(Star, Sixteen, SpinningBack, 4, SMALL, 2.0, 12),
    /* 14 */ bullet(LargeStar, Eight, Spinning, 1, [32.0, 31.0], 4.0, 12),
    /* 15 */ bullet(LargeStar, Eight, SpinningBack, 1, [32.0, 31.0], 4.0, 12),
    /* 16 */ bullet(Bullet, Sixteen, Heading, 4, SMALL, 2.0, 12),
    /* 17 */ bullet(Germ, Sixteen, Heading, 4, SMALL, 2.0, 12),
    /* 18 */ bullet(Oval, Eight, Heading, 2, LARGE, 2.5, 12),
    /* 19 */ bullet(Butterfly, Eight, Heading, 2, LARGE, 2.5, 12),
    /* 20 */ bullet(Knife, Eight, Heading, 2, LARGE, 2.5, 12),
    /* 21 */ bullet(Coin, Coins, Spinning, 4, SMALL, 2.0, 12),
    /* 22 */ bullet(Note, Eight, Upright, 2, LARGE, 2.5, 12),
];

pub(super) static TH095: [BulletType; 24] = [
    /*  0 */ TH09[0],
    /*  1 */ TH09[3],
    /*  2 */ TH09[1],
    /*  3 */ TH09[2],
    /*  4 */ TH09[4],
    /*  5 */ TH09[5],
    /*  6 */ TH09[11],
    /*  7 */ TH09[6],
    /*  8 */ TH09[16],
    /*  9 */ bullet(LaserHead, Sixteen, Spinning, 4, SMALL, 0.0, 12),
    /* 10 */ TH09[17],
    /* 11 */ bullet(Star, Sixteen, Spinning, 3, SMALL, 3.0, 12),
    /* 12 */ TH09[7],
    /* 13 */ BulletType { hit_size: 4.0, ..TH09[18] },
    /* 14 */ TH09[9],
    /* 15 */ BulletType { hit_size: 4.0, ..TH09[8] },
    /* 16 */ BulletType { layer: 2, ..TH09[14] },
    /* 17 */ BulletType { hit_size: 14.0, ..TH09[10] },
    /* 18 */ glowing(bullet(Fireball, Four, Heading, 2, LARGE, 3.0, 12)),
    /* 19 */ glowing(BulletType { layer: 2, ..TH09[7] }),
    /* 20 */ glowing(BulletType { hit_size: 4.0, ..TH09[18] }),
    /* 21 */ glowing(TH09[9]),
    /* 22 */ glowing(BulletType { hit_size: 4.0, ..TH09[8] }),
    /* 23 */ BulletType { hit_size: 3.0, layer: 3, ..TH09[21] },
];
