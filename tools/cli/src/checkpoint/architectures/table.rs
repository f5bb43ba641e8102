//! The table's format: a line of JSON for each model type.

use serde::Deserialize;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

const TABLE: &str = include_str!("table.jsonl");

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    #[serde(rename = "type")]
    pub model_type: String,
    /// What the tasks' heads put before the model's names, beside `model`. Patterns leave it out.
    pub bases: Vec<String>,
    /// Each rule, with the patterns of its layers.
    pub layers: Vec<(Rule, Vec<String>)>,
    /// Norms without tensors. The rules tell whether they are there.
    pub bare: Vec<(Rule, Vec<String>)>,
    /// The modules' patterns, by the checkpoints' where they differ.
    pub renamed: BTreeMap<String, String>,
    /// The value of each key that a config leaves out. A dot leads into a sub-config.
    pub defaults: Map<String, Value>,
    /// Where a value may come from elsewhere than its key: the keys, the strongest first.
    pub sources: BTreeMap<String, Vec<String>>,
    /// Options that may change any norm, with the values that were tried.
    pub seen: BTreeMap<String, Vec<Value>>,
    pub towers: Vec<Tower>,
}

impl Entry {
    /// Parses only this line.
    pub fn of(model_type: &str) -> Option<Self> {
        let start = format!("{{\"type\":{},", Value::from(model_type));
        let line = TABLE.lines().find(|line| line.starts_with(&start))?;
        Some(serde_json::from_str(line).expect("the table is well-formed"))
    }
}

/// A part of the model whose type the config chooses.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tower {
    /// Of its sub-config.
    pub key: String,
    /// Where the sub-config names none.
    #[serde(rename = "type")]
    pub model_type: String,
    /// Its prefix in a live model, and its other prefixes in checkpoints.
    pub module: String,
    pub stored: Vec<String>,
    /// It has a task's head, and so its own prefix.
    pub headed: bool,
    /// What the model sets in place of the tower's defaults, without a sub-config and with one.
    pub absent: Map<String, Value>,
    pub present: Map<String, Value>,
    /// Keys by which older configs choose the tower, without a sub-config.
    pub older: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Rule {
    Choice { when: String, cases: Vec<(Value, Rule)> },
    Norm(Formula),
    Unsupported { unsupported: String },
    IsNorm(bool),
}

impl Rule {
    /// Whether some config leads to such a norm.
    pub fn may_be(&self, is_wanted: fn(&Formula) -> bool) -> bool {
        match self {
            Self::Choice { cases, .. } => cases.iter().any(|(_, rule)| rule.may_be(is_wanted)),
            Self::Norm(formula) => is_wanted(formula),
            _ => false,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formula {
    pub op: Kind,
    pub eps: Eps,
    #[serde(default)]
    pub offset: bool,
    /// Of the groups. Without either there is one.
    pub count: Option<Size>,
    pub width: Option<Size>,
    pub scale: Option<f32>,
    /// The module also multiplies by a function of a second input.
    #[serde(default)]
    pub gated: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rms,
    Layer,
    Group,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Eps {
    Fixed(f32),
    Key(String),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Size {
    Fixed(usize),
    Key(String),
    Quotient(String, String),
}
