use std::{
    collections::HashSet,
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// Writes a file whole or not at all, and never over one of the `inputs`.
pub fn write(path: &Path, inputs: &HashSet<PathBuf>, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let cannot = || format!("cannot write {}", path.display());
    let buffered = |file: &mut dyn Write| {
        let mut out = BufWriter::new(file);
        fill(&mut out)?;
        out.flush().with_context(cannot)
    };
    // Replacing a device or a pipe would remove it.
    if path.exists() && !path.is_file() {
        return buffered(&mut File::create(path).with_context(cannot)?);
    }
    let real = path.canonicalize().unwrap_or(path.into());
    ensure!(!inputs.contains(&real), "{} is one of the inputs; choose another name for the output", path.display());
    let mut file = AtomicWriteFile::open(real).with_context(cannot)?;
    buffered(&mut file)?;
    file.commit().with_context(cannot)
}
