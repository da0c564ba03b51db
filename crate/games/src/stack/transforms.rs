//! The numbers of the bullet transforms.

use crate::TransformKind::{self, *};

pub(super) const TH13: &[(i32, TransformKind)] = TH17.split_at(TH17.len() - 1).0;

pub(super) const TH17: &[(i32, TransformKind)] = &[
    (0, End),
    (1, Burst),
    (1 << 1, SpawnEffect),
    (1 << 2, Accelerate),
    (1 << 3, Curve),
    (1 << 4, StopAndTurn),
    (1 << 6, Bounce),
    (1 << 7, Immunity),
    (1 << 8, StayOffField),
    (1 << 9, Sprite),
    (1 << 10, Cancel),
    (1 << 11, Inert),
    (1 << 12, Wrap),
    (1 << 13, Fire),
    (1 << 14, Inert),
    (1 << 15, Tag),
    (1 << 16, Jump),
    (1 << 17, MoveTo),
    (1 << 18, Velocity),
    (1 << 19, Drift),
    (1 << 20, Blend),
    (1 << 21, ReachSpeed),
    (1 << 22, Scale),
    (1 << 23, Save),
    (1 << 24, CreateEnemy),
    (1 << 25, Layer),
    (1 << 26, Hide),
    (1 << 27, FireLaser),
    (1 << 28, FreezeNodes),
    (1 << 29, HitSize),
    (1 << 31, Wait),
    (1 << 30, Home),
];
