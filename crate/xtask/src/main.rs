//! `cargo xtask`: every task fetches the tools it needs, so a fresh clone wants only Rust and Node.

mod module;
mod site;
mod tools;
mod wasm_toolchain;

use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

use module::Module;
use site::Profile;
use tools::Node;
use wasm_toolchain::WasmToolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page and serve it on this machine
    Serve {
        #[arg(long, default_value_t = 5173)]
        port: u16,
        /// Build the engine quickly, and reload the page whenever web/ changes
        #[arg(long)]
        dev: bool,
    },
    /// Rebuild only the wasm, quickly, for a running `serve --dev`
    Engine {
        /// All of them, if none is named
        modules: Vec<Module>,
    },
    /// Leave the site in dist/, which is also what the npm package holds
    Site,
    /// Leave the site in dist/ and the command in target/release/
    Build,
    /// Run the formatters, the linters and every test
    Test,
    /// Measure speed, memory and download size, natively and in Chromium
    Bench {
        /// All of those in bench/run.js, if none is named
        names: Vec<String>,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = &Shell::new()?;
    sh.change_dir(Path::new(&sh.var("CARGO_MANIFEST_DIR")?).ancestors().nth(2).context("xtask is not in crate/")?);
    let node = &Node::set_up(sh)?;
    let wasm = &WasmToolchain::set_up(sh)?;

    match task {
        Task::Serve { port, dev } => serve(sh, node, wasm, port, dev),
        Task::Engine { modules } if modules.is_empty() => site::build_wasm(sh, node, wasm, Profile::Dev, Module::ALL),
        Task::Engine { modules } => site::build_wasm(sh, node, wasm, Profile::Dev, &modules),
        Task::Site => site::build(sh, node, wasm),
        Task::Build => build(sh, node, wasm),
        Task::Test => test(sh, node, wasm),
        Task::Bench { names } => bench(sh, node, wasm, &names),
    }
}

fn serve(sh: &Shell, node: &Node, wasm: &WasmToolchain, port: u16, dev: bool) -> Result<()> {
    let mode = if dev {
        site::build_wasm(sh, node, wasm, Profile::Dev, Module::ALL)?;
        "dev"
    } else {
        site::build(sh, node, wasm)?;
        "preview"
    };
    Ok(node.tool(sh, "vite").args([mode, "--host", "127.0.0.1", "--port", &port.to_string()]).run()?)
}

fn build(sh: &Shell, node: &Node, wasm: &WasmToolchain) -> Result<()> {
    site::build(sh, node, wasm)?;
    Ok(cmd!(sh, "cargo build --release --package eclplay").run()?)
}

fn test(sh: &Shell, node: &Node, wasm: &WasmToolchain) -> Result<()> {
    sh.set_var(tools::CHROMIUM_VARIABLE, tools::chromium()?);
    sh.set_var(tools::FIREFOX_VARIABLE, tools::firefox()?);

    cmd!(sh, "cargo fmt --all --check").run()?;
    node.tool(sh, "biome").args(["check", "--error-on-warnings"]).run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets -- --deny warnings").run()?;
    wasm.cargo(sh, "clippy", Module::ALL).args(["--", "--deny", "warnings"]).run()?;
    cmd!(sh, "cargo test --workspace").run()?;

    // The page's types come from the engine, and the browser tests drive what is shipped.
    build(sh, node, wasm)?;
    node.tool(sh, "tsc").run()?;
    let mut suites = sh.read_dir("tests/browser")?;
    suites.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    Ok(cmd!(sh, "node --test --test-concurrency=1 --test-reporter=spec {suites...}").run()?)
}

fn bench(sh: &Shell, node: &Node, wasm: &WasmToolchain, names: &[String]) -> Result<()> {
    sh.set_var(tools::CHROMIUM_VARIABLE, tools::chromium()?);
    build(sh, node, wasm)?;
    site::build_wasm(sh, node, wasm, Profile::Shipped, &[Module::Floor])?;
    cmd!(sh, "cargo build --release --package eclplay-bench --bin bench").run()?;
    Ok(cmd!(sh, "node bench/run.js {names...}").run()?)
}
