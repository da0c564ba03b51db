//! Builds the engine into web/generated/ and the page into dist/.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

use crate::tools::Node;
use crate::wasm_toolchain::{TARGET, TARGET_DIR, WasmToolchain};

const BINDINGS_DIR: &str = "web/generated";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Shipped,
}

pub fn build(sh: &Shell, node: &Node, wasm: &WasmToolchain) -> Result<()> {
    build_engine(sh, node, wasm, Profile::Shipped)?;
    Ok(node.tool(sh, "vite").arg("build").run()?)
}

pub fn build_engine(sh: &Shell, node: &Node, wasm: &WasmToolchain, profile: Profile) -> Result<()> {
    let (name, folder) = match profile {
        Profile::Dev => ("dev", "debug"),
        Profile::Shipped => ("wasm", "wasm"),
    };
    wasm.cargo(sh, "build").args(["--profile", name]).run()?;

    let root = sh.current_dir();
    Bindgen::new()
        .input_path(root.join(TARGET_DIR).join(TARGET).join(folder).join("eclplay_wasm.wasm"))
        .out_name("eclplay")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(root.join(BINDINGS_DIR))?;

    if profile == Profile::Shipped {
        let module = format!("{BINDINGS_DIR}/eclplay_bg.wasm");
        node.tool(sh, "wasm-opt").args(["-O2", "--strip-debug", &module, "-o", &module]).run()?;
    }
    Ok(())
}
