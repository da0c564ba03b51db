mod binary;
mod container;
mod editor;
mod machine;
mod relative;
mod session;
mod share;
mod text;

use crate::Sample;
use crate::sample::Machine::{Register, Stack};

pub struct Target {
    pub name: &'static str,
    /// Panics on a fault. Gives `None` for an input that was refused at the door.
    pub check: fn(&[u8]) -> Option<()>,
    /// Makes an input of a sample, if it is of this kind.
    pub seed: fn(&Sample) -> Option<Vec<u8>>,
}

pub const TARGETS: &[Target] = &[
    Target {
        name: "register_binary",
        check: |input| binary::check(input, Register),
        seed: |sample| binary::seed(sample, Register),
    },
    Target {
        name: "stack_binary",
        check: |input| binary::check(input, Stack),
        seed: |sample| binary::seed(sample, Stack),
    },
    Target { name: "source", check: text::check_source, seed: text::seed_source },
    Target { name: "editor", check: editor::check, seed: text::seed_source },
    Target { name: "map", check: text::check_map, seed: text::seed_map },
    Target { name: "archive", check: container::check, seed: |sample| container::seed(sample, "dat") },
    Target { name: "zip", check: container::check, seed: |sample| container::seed(sample, "zip") },
    Target { name: "link", check: share::check_link, seed: share::seed_link },
    Target { name: "project_file", check: share::check_project_file, seed: share::seed_project_file },
    Target {
        name: "register_machine",
        check: |input| machine::check(input, Register),
        seed: |sample| binary::seed(sample, Register),
    },
    Target {
        name: "stack_machine",
        check: |input| machine::check(input, Stack),
        seed: |sample| binary::seed(sample, Stack),
    },
    Target { name: "session", check: session::check, seed: session::seed },
    Target {
        name: "cob",
        check: |input| relative::check(input, "cob"),
        seed: |sample| relative::seed(sample, "cob", "start Create\nstart AimPrimary, 8192, 0\nset HEALTH, 5"),
    },
    Target {
        name: "battlescript",
        check: |input| relative::check(input, "battlescript"),
        seed: |sample| {
            relative::seed(
                sample,
                "battlescript",
                "attack pc1, monster1, weak\nturn monster1\nset field1, 1\ndismiss\nkill pc1",
            )
        },
    },
    Target {
        name: "fidchell",
        check: |input| relative::check(input, "fidchell"),
        seed: |sample| relative::seed(sample, "fidchell", "place 1, 90, -90\nhp 2, 1\nhit 2000, 10\ndrain\ntransfer"),
    },
];

impl Target {
    pub fn named(name: &str) -> &'static Self {
        let names = || TARGETS.iter().map(|target| target.name).collect::<Vec<_>>();
        TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| panic!("the targets are {:?}", names()))
    }
}
