//! A folder that thcrap can load as a patch.

use serde_json::{Map, Value, json};

use super::{ExportError, Finished, Output, plain_name, slug};
use crate::unit::Unit;

impl Finished {
    pub fn patch(&self) -> Result<Vec<Output>, ExportError> {
        let id = slug(&self.title, |letter| letter.is_ascii_alphanumeric());
        let about = json!({ "id": id, "title": self.title, "dependencies": ["nmlgc/base_tsa"] });
        let mut files = vec![("patch.js".to_owned(), format!("{about:#}\n").into_bytes())];
        for (name, bytes) in self.replacements()? {
            let path = format!("{}/{}", self.game().id, plain_name(&name));
            if files.iter().any(|(other, _)| other.eq_ignore_ascii_case(&path)) {
                return Err(ExportError::SameName(name));
            }
            files.push((path, bytes));
        }

        let checksums: Map<_, _> =
            files.iter().map(|(path, bytes)| (path.clone(), crc32fast::hash(bytes).into())).collect();
        files.push(("files.js".into(), format!("{:#}\n", Value::Object(checksums)).into_bytes()));
        Ok(files.into_iter().map(|(path, bytes)| (format!("{id}/{path}"), bytes)).collect())
    }

    /// A mod's scripts keep their names. A project that replaces none of the game's becomes the first stage.
    fn replacements(&self) -> Result<Vec<Output>, ExportError> {
        let script = |unit: &Unit| Some((unit.file.binary_name(), self.build.binary(unit.file.name())?));
        let mut scripts: Vec<_> = self.build.units().iter().filter_map(|unit| script(unit)).collect();
        if self.game().first_stage().is_some_and(|first| !scripts.iter().any(|(name, _)| first.has_sibling(name))) {
            // A stage may load the other scripts, while a card has taken in what it needs of them.
            let own_stage = self.opening().own_stage().map(|unit| unit.file.binary_name());
            scripts.retain(|(name, _)| own_stage.as_ref().is_some_and(|stage| stage != name));
            scripts.insert(0, self.stage()?);
        }
        Ok(scripts)
    }
}
