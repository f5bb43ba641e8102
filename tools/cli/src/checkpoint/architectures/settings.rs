//! A config's values, with the model's defaults where it is silent.

use super::table::{Entry, Eps, Size, Tower};
use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

pub struct Settings {
    /// Leads from the file's root to these values, for messages.
    path: String,
    values: Map<String, Value>,
    /// What the model around a tower sets in place of the tower's defaults.
    preset: Map<String, Value>,
}

impl Settings {
    pub fn new(values: Map<String, Value>) -> Self {
        Self { path: String::new(), values, preset: Map::new() }
    }

    /// The tower's model type and settings, unless the config chooses it in an older way.
    pub fn of_tower(&self, tower: &Tower) -> Option<(String, Self)> {
        let given = self.given(&tower.key).and_then(Value::as_object);
        let is_set = |key: &String| self.given(key).is_some_and(|value| !value.is_null());
        if given.is_none() && tower.older.iter().any(is_set) {
            return None;
        }
        let values = given.cloned().unwrap_or_default();
        let model_type =
            values.get("model_type").map_or(Some(&*tower.model_type), Value::as_str)?;
        let preset = match given {
            None => tower.absent.clone(),
            Some(_) if model_type == tower.model_type => tower.present.clone(),
            Some(_) => Map::new(),
        };
        Some((model_type.into(), Self { path: self.name(&tower.key) + ".", values, preset }))
    }

    /// Why transformers' code, with these values, may not be the model. The `towers` have their own say.
    pub fn doubt(&self, towers: &[Tower]) -> Option<String> {
        if self.values.contains_key("configuration_files") {
            return Some("`configuration_files` may lead transformers to another config".into());
        }
        let mut own = self.values.iter().filter(|(key, _)| towers.iter().all(|it| it.key != **key));
        let key = self.name(own.find(|(key, value)| names_code(key, value))?.0);
        let place =
            if key.ends_with("auto_map") { key } else { format!("auto_map` within `{key}") };
        Some(format!("`{place}` in config.json brings the model's own code"))
    }

    pub fn name(&self, key: &str) -> String {
        format!("{}{key}", self.path)
    }

    fn given(&self, key: &str) -> Option<&Value> {
        let mut parts = key.split('.');
        let first = self.values.get(parts.next()?)?;
        parts.try_fold(first, |value, part| value.get(part))
    }

    /// The strongest of the key's sources that the config sets.
    fn source<'a>(&'a self, key: &'a str, entry: &'a Entry) -> Option<(&'a str, &'a Value)> {
        let set = |key: &'a str| Some((key, self.given(key).filter(|value| !value.is_null())?));
        match entry.sources.get(key) {
            Some(sources) => sources.iter().find_map(|key| set(key)),
            None => set(key),
        }
    }

    fn default<'a>(&'a self, key: &str, entry: &'a Entry) -> &'a Value {
        self.preset.get(key).or(entry.defaults.get(key)).unwrap_or(&Value::Null)
    }

    /// For an option, `null` is a value like any other.
    pub fn option<'a>(&'a self, key: &'a str, entry: &'a Entry) -> &'a Value {
        let given = self.source(key, entry).map(|(_, value)| value).or(self.given(key));
        given.unwrap_or(self.default(key, entry))
    }

    /// With a few words on where it is from.
    pub fn eps(&self, eps: &Eps, entry: &Entry) -> Result<Option<(f32, String)>> {
        let key = match eps {
            Eps::Fixed(eps) => return Ok(Some((*eps, "its own eps".into()))),
            Eps::Key(key) => key,
        };
        let Some((key, value)) = self.source(key, entry) else {
            let default = self.default(key, entry).as_f64();
            return Ok(default.map(|eps| (eps as f32, format!("its default {key}"))));
        };
        let key = self.name(key);
        // YAML reads `1e-5` as a string, and a config made from it keeps that.
        let eps = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let eps = eps.with_context(|| format!("`{key}` is {value}, not a number"))? as f32;
        ensure!(
            eps.is_finite() && eps >= 0.0,
            "`{key}` is {value}, but must be finite and not negative"
        );
        Ok(Some((eps, key)))
    }

    pub fn size(&self, size: &Size, entry: &Entry) -> Result<Option<usize>> {
        let of = |key: &str| -> Result<Option<usize>> {
            let (key, value) = self.source(key, entry).unwrap_or((key, self.default(key, entry)));
            let size = value.as_u64().and_then(|size| size.try_into().ok()).filter(|&n| n > 0);
            let key = self.name(key);
            ensure!(
                size.is_some() || value.is_null(),
                "`{key}` is {value}, not a positive integer"
            );
            Ok(size)
        };
        Ok(match size {
            Size::Fixed(size) => Some(*size),
            Size::Key(key) => of(key)?,
            Size::Quotient(above, below) => {
                of(above)?.zip(of(below)?).map(|(above, below)| above / below).filter(|&n| n > 0)
            }
        })
    }
}

/// Whether the entry is or holds an `auto_map` with classes for more than preparing the inputs.
fn names_code(key: &str, value: &Value) -> bool {
    let is_for_inputs = |class: &String| {
        ["Tokenizer", "Processor", "Extractor"].iter().any(|it| class.contains(it))
    };
    match value {
        Value::Object(classes) if key == "auto_map" => !classes.keys().all(is_for_inputs),
        Value::Object(inner) => inner.iter().any(|(key, value)| names_code(key, value)),
        _ => false,
    }
}
