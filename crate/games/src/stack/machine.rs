//! The stack machine's own instructions, as numbered from th13.

use crate::{
    Instruction, Op,
    Type::{Float, Int},
    instruction::instructions,
    op::{Binary, Flow, Math, Stack, Unary},
};

pub(super) const ROWS: &[Instruction] = instructions! {
    0 nop () => Op::Flow(Flow::Nop);
    1 delete () => Op::Flow(Flow::Delete);
    10 ret () => Op::Flow(Flow::Return);
    11 call (sub: Sub, arguments: CallArguments) => Op::Flow(Flow::Call);
    12 jmp (target: Offset, time: Time) => Op::Flow(Flow::Jump);
    13 jmpEq (target: Offset, time: Time) => Op::Flow(Flow::JumpIfZero);
    14 jmpNeq (target: Offset, time: Time) => Op::Flow(Flow::JumpIfNonZero);
    15 callAsync (sub: Sub, arguments: CallArguments) => Op::Flow(Flow::CallAsync);
    16 callAsyncId (sub: Sub, thread: Int, arguments: CallArguments) => Op::Flow(Flow::CallAsyncId);
    17 killAsync (thread: Int) => Op::Flow(Flow::KillThread);
    // These three write thread fields that the games never read.
    18 (thread: Int) => Op::Cosmetic;
    19 (thread: Int) => Op::Cosmetic;
    20 (thread: Int, value: Int) => Op::Cosmetic;
    21 killAllAsync () => Op::Flow(Flow::KillAllThreads);
    22 debug22 (switch: Int, sub: Text) => Op::Flow(Flow::Nop);
    23 wait (frames: Int) => Op::Flow(Flow::Wait(Int));
    24 waitf (frames: Float) => Op::Flow(Flow::Wait(Float));
    27 unknown27 (; arguments: Unknown) => Op::Flow(Flow::Nop);
    30 unknown30 (format: Text, arguments: CallArguments) => Op::Flow(Flow::Nop);
    31 unknown31 (; arguments: Unknown) => Op::Flow(Flow::Nop);
    40 stackAlloc (bytes: Int) => Op::Flow(Flow::EnterFrame);
    41 () => Op::Flow(Flow::LeaveFrame);
    42 pushi (value: Int) => Op::Stack(Stack::Push(Int));
    43 seti (variable: IntOut) => Op::Stack(Stack::Set(Int));
    44 pushf (value: Float) => Op::Stack(Stack::Push(Float));
    45 setf (variable: FloatOut) => Op::Stack(Stack::Set(Float));
    50 addi () => Op::Stack(Stack::Binary(Binary::Add, Int));
    51 addf () => Op::Stack(Stack::Binary(Binary::Add, Float));
    52 subi () => Op::Stack(Stack::Binary(Binary::Subtract, Int));
    53 subf () => Op::Stack(Stack::Binary(Binary::Subtract, Float));
    54 muli () => Op::Stack(Stack::Binary(Binary::Multiply, Int));
    55 mulf () => Op::Stack(Stack::Binary(Binary::Multiply, Float));
    56 divi () => Op::Stack(Stack::Binary(Binary::Divide, Int));
    57 divf () => Op::Stack(Stack::Binary(Binary::Divide, Float));
    58 modi () => Op::Stack(Stack::Binary(Binary::Remainder, Int));
    59 eqi () => Op::Stack(Stack::Binary(Binary::Equal, Int));
    60 eqf () => Op::Stack(Stack::Binary(Binary::Equal, Float));
    61 neqi () => Op::Stack(Stack::Binary(Binary::NotEqual, Int));
    62 neqf () => Op::Stack(Stack::Binary(Binary::NotEqual, Float));
    63 lessi () => Op::Stack(Stack::Binary(Binary::Less, Int));
    64 lessf () => Op::Stack(Stack::Binary(Binary::Less, Float));
    65 leqi () => Op::Stack(Stack::Binary(Binary::LessOrEqual, Int));
    66 leqf () => Op::Stack(Stack::Binary(Binary::LessOrEqual, Float));
    67 greateri () => Op::Stack(Stack::Binary(Binary::Greater, Int));
    68 greaterf () => Op::Stack(Stack::Binary(Binary::Greater, Float));
    69 geqi () => Op::Stack(Stack::Binary(Binary::GreaterOrEqual, Int));
    70 geqf () => Op::Stack(Stack::Binary(Binary::GreaterOrEqual, Float));
    71 noti () => Op::Stack(Stack::Unary(Unary::Not, Int));
    72 notf () => Op::Stack(Stack::Unary(Unary::Not, Float));
    73 or () => Op::Stack(Stack::Binary(Binary::Or, Int));
    74 and () => Op::Stack(Stack::Binary(Binary::And, Int));
    75 xor () => Op::Stack(Stack::Binary(Binary::BitXor, Int));
    76 bit_or () => Op::Stack(Stack::Binary(Binary::BitOr, Int));
    77 bit_and () => Op::Stack(Stack::Binary(Binary::BitAnd, Int));
    78 deci (variable: IntOut) => Op::Stack(Stack::Decrement);
    79 stackSin () => Op::Stack(Stack::Unary(Unary::Sin, Float));
    80 stackCos () => Op::Stack(Stack::Unary(Unary::Cos, Float));
    81 circlePos | mathCirclePos (x: FloatOut, y: FloatOut, angle: Float, radius: Float) => Op::Math(Math::CirclePoint);
    82 validRad (angle: FloatOut) => Op::Math(Math::WrapAngle);
    83 negi () => Op::Stack(Stack::Unary(Unary::Negate, Int));
    84 negf () => Op::Stack(Stack::Unary(Unary::Negate, Float));
    85 squareSum (result: FloatOut, x: Float, y: Float) => Op::Math(Math::LengthSquared);
    86 squareSumRoot (result: FloatOut, x: Float, y: Float) => Op::Math(Math::Length);
    87 getAngle | mathAngle (result: FloatOut, x1: Float, y1: Float, x2: Float, y2: Float)
        => Op::Math(Math::AngleBetween);
    88 stackSqrt () => Op::Stack(Stack::Unary(Unary::Sqrt, Float));
    89 linearFunc (result: FloatOut, from: Float, to: Float) => Op::Math(Math::AngleDifference);
    90 pointRotate (result_x: FloatOut, result_y: FloatOut, x: Float, y: Float, angle: Float) => Op::Math(Math::Rotate);
    91 floatTime (slot: Int, variable: FloatOut, frames: Int, easing: Int, from: Float, to: Float)
        => Op::Math(Math::Interpolate);
    92 math92 (
        slot: Int, variable: FloatOut, frames: Int, easing: Int, from: Float, to: Float; start_tangent: Float,
        end_tangent: Float
    ) => Op::Math(Math::InterpolateWithTangents);
    93 math93 (x: FloatOut, y: FloatOut, radius1: Float, radius2: Float) => Op::Math(Math::RandomRingPoint);
};
