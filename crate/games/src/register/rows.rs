//! The notation of the register games' tables.

/// `name: kind, ...`, or `..LIST` for a list that several rows share.
macro_rules! params {
    (..$list:ident) => { $list };
    ($($name:ident: $kind:ident $(($($detail:literal),*))?),*) => {
        &[$($crate::Param { name: stringify!($name), kind: $crate::ParamKind::$kind $(($($detail),*))? }),*]
    };
}

/// `Cosmetic`, `Unsimulated`, or `Group(operation)` with the group's variants in scope.
macro_rules! operation {
    ($plain:ident) => {
        $crate::Op::$plain
    };
    ($group:ident($op:expr)) => {{
        use $crate::register::op::$group::*;
        $crate::Op::Register($crate::register::Op::$group($op))
    }};
}

/// Rows of `opcode name | other name (parameters) => operation;`.
macro_rules! rows {
    ($($opcode:literal $($name:ident)|* ($($params:tt)*) => $group:ident $(($op:expr))?;)*) => {
        &[$({
            let params: &[$crate::Param] = $crate::register::rows::params!($($params)*);
            $crate::Instruction {
                opcode: $opcode,
                op: $crate::register::rows::operation!($group $(($op))?),
                names: &[$(stringify!($name)),*],
                params,
                required: params.len(),
            }
        }),*]
    };
}

/// Rows of `id NAME | OTHER_NAME: type => meaning;`.
macro_rules! variables {
    ($($id:literal $($name:ident)|+: $ty:ident => $var:expr;)*) => {
        $crate::variable::variables! { $($id $($name)|+: $ty => $crate::Var::Register($var);)* }
    };
}

pub(super) use {operation, params, rows, variables};
