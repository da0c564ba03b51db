//! The page's tools: npm packages and a browser.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

/// Names the browser that the tests drive. They read the same variable.
pub const CHROMIUM_VARIABLE: &str = "CHROMIUM";

/// Node, with the packages of package-lock.json installed.
pub struct Node {
    npm: PathBuf,
}

impl Node {
    pub fn set_up(sh: &Shell) -> Result<Self> {
        const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

        let npm = which::which("npm").context("npm is not on PATH: install Node.js 20.19 or later")?;
        let lock = sh.read_file("package-lock.json")?;
        if sh.read_file(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
            cmd!(sh, "{npm} ci --include=dev --no-audit --no-fund").run()?;
            sh.write_file(INSTALLED_LOCK, lock)?;
        }
        Ok(Self { npm })
    }

    /// A command that one of the installed packages provides.
    pub fn tool<'a>(&self, sh: &'a Shell, name: &str) -> Cmd<'a> {
        let npm = &self.npm;
        cmd!(sh, "{npm} exec --no -- {name}")
    }
}

pub fn chromium() -> Result<PathBuf> {
    const USUAL_NAMES: [&str; 6] = [
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ];

    if let Some(chosen) = std::env::var_os(CHROMIUM_VARIABLE) {
        return which::which(&chosen)
            .with_context(|| format!("{CHROMIUM_VARIABLE} is {}, which is not a program", chosen.display()));
    }
    USUAL_NAMES.iter().find_map(|name| which::which(name).ok()).map_or_else(install_chromium, Ok)
}

/// Succeeds where nobody need be asked for a password: as root on Debian and its relatives, as in a container.
fn install_chromium() -> Result<PathBuf> {
    let sh = Shell::new()?;
    cmd!(sh, "apt-get update --quiet")
        .run()
        .and_then(|()| {
            cmd!(sh, "apt-get install --quiet --yes chromium").env("DEBIAN_FRONTEND", "noninteractive").run()
        })
        .ok()
        .and_then(|()| which::which("chromium").ok())
        .with_context(|| {
            format!("no Chromium found: install Chromium or Chrome, or set {CHROMIUM_VARIABLE} to its executable")
        })
}
