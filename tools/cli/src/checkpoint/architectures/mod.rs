//! What the norms of transformers' architectures compute.
//!
//! `dev/architectures` writes the table by running the real modules, and describes its format.

mod pattern;
mod settings;
mod table;

use crate::norm::Op;
use anyhow::Result;
use serde_json::{Map, Value};
use settings::Settings;
use table::{Entry, Formula, Kind, Rule, Tower};

/// What the table knows of a layer.
pub enum Fact {
    Norm(Listed),
    NoNorm,
    /// A norm that no layer of the library computes, and why.
    Unsupported(String),
    /// The config has an option that may change the norm, and the table has not seen its value.
    Unsure {
        doubt: String,
        gated: bool,
    },
}

/// A norm, as transformers' own code computes it.
pub struct Listed {
    pub op: Op,
    pub eps: f32,
    /// The checkpoint stores `w − 1`.
    pub unit_offset: bool,
    pub groups: Groups,
    /// Multiplies the effective weights.
    pub weight_scale: f32,
    /// The module also multiplies by a function of a second input.
    pub gated: bool,
    pub evidence: String,
    /// Why the checkpoint may not be for that code or this config.
    pub doubt: Option<String>,
}

/// How the channels share their statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Groups {
    Count(usize),
    /// The channels in each group.
    Width(usize),
}

/// A model type of the table, with one checkpoint's config.
pub struct Architecture {
    entry: Entry,
    settings: Settings,
    /// For each of the entry's towers; `None` where its model type is outside the table.
    towers: Vec<Option<Architecture>>,
    /// As in [`Listed`].
    doubt: Option<String>,
}

/// Where a layer's name leads.
struct Found<'a> {
    /// How many of the name's leading parts the table does not explain.
    start: usize,
    /// `None` within a tower that does not know the layer.
    rule: Option<(&'a Architecture, &'a Rule)>,
    module_name: String,
}

impl Architecture {
    /// `None` if the model type is outside the table.
    pub fn of(config: &Map<String, Value>) -> Option<Self> {
        let entry = Entry::of(config.get("model_type")?.as_str()?)?;
        Some(Self::new(entry, Settings::new(config.clone()), None))
    }

    fn new(entry: Entry, settings: Settings, outer_doubt: Option<String>) -> Self {
        let doubt = outer_doubt.or_else(|| settings.doubt(&entry.towers));
        let tower = |tower: &Tower| {
            let (model_type, settings) = settings.of_tower(tower)?;
            Some(Self::new(Entry::of(&model_type)?, settings, doubt.clone()))
        };
        Self { towers: entry.towers.iter().map(tower).collect(), entry, settings, doubt }
    }

    /// `None` if the table does not know the layer. An error is a bad value in the config.
    pub fn fact(&self, layer: &str) -> Result<Option<Fact>> {
        let Some((owner, rule)) = self.rule(layer) else { return Ok(None) };
        Ok(Some(match owner.decide(rule) {
            Ok(Rule::Norm(formula)) => owner.norm(formula)?,
            Ok(Rule::Unsupported { unsupported }) => Fact::Unsupported(unsupported.clone()),
            Ok(_) if owner.doubt.is_some() => return Ok(None),
            Ok(_) => Fact::NoNorm,
            Err(doubt) => Fact::Unsure { doubt, gated: rule.may_be(|formula| formula.gated) },
        }))
    }

    /// Whether any of its norms may store `w − 1`.
    pub fn has_offsets(&self) -> bool {
        self.entry.layers.iter().any(|(rule, _)| rule.may_be(|formula| formula.offset))
            || self.towers.iter().flatten().any(Self::has_offsets)
    }

    /// The layer's name in a live model, where transformers renames it on loading.
    pub fn module_name(&self, layer: &str) -> String {
        let parts: Vec<_> = layer.split('.').collect();
        self.find(&parts).map_or_else(|| layer.into(), |found| found.module_name)
    }

    /// The norms that leave no trace in a checkpoint. `*` stands for a number.
    pub fn without_tensors(&self) -> Vec<String> {
        let is_there = |rule| !matches!(self.decide(rule), Ok(Rule::IsNorm(false)));
        let own = self.entry.bare.iter().filter(|(rule, _)| is_there(rule));
        let mut names: Vec<_> = own.flat_map(|(_, names)| names.iter().cloned()).collect();
        for (tower, inner) in self.entry.towers.iter().zip(&self.towers) {
            let Some(inner) = inner else { continue };
            let base = inner.entry.bases.first().map_or("model", String::as_str);
            let prefix = pattern::join(&[&tower.module, if tower.headed { base } else { "" }]);
            names
                .extend(inner.without_tensors().iter().map(|name| pattern::join(&[&prefix, name])));
        }
        names
    }

    fn rule(&self, layer: &str) -> Option<(&Self, &Rule)> {
        self.find(&layer.split('.').collect::<Vec<_>>())?.rule
    }

    /// The match that explains most of the name. The model's own layers win a tie.
    fn find(&self, parts: &[&str]) -> Option<Found<'_>> {
        let mut found = Vec::new();
        for (rule, names) in self.entry.layers.iter().filter(|(rule, _)| self.applies(rule)) {
            for name in names {
                let Some(start) = pattern::ending(name, parts, &self.entry.bases) else { continue };
                let new = self.entry.renamed.get(name).unwrap_or(name);
                let new = pattern::fill(new, name, &parts[start..]);
                let module_name = pattern::join(&[&parts[..start].join("."), &new]);
                found.push(Found { start, rule: Some((self, rule)), module_name });
            }
        }
        for (tower, inner) in self.entry.towers.iter().zip(&self.towers) {
            for prefix in tower.stored.iter().chain([&tower.module]) {
                let Some((start, rest)) = pattern::within(prefix, parts) else { continue };
                let below = inner.as_ref().and_then(|inner| inner.find(rest));
                let (lead, rule) = (parts[..start].join("."), below.as_ref().and_then(|b| b.rule));
                // A tower without a prefix claims only what it knows.
                let start = match &below {
                    Some(below) if prefix.is_empty() => below.start,
                    None if prefix.is_empty() => continue,
                    _ => start,
                };
                let rest = below.map_or_else(|| rest.join("."), |below| below.module_name);
                let module_name = pattern::join(&[&lead, &tower.module, &rest]);
                found.push(Found { start, rule, module_name });
            }
        }
        found.into_iter().min_by_key(|found| (found.start, found.rule.is_none()))
    }

    /// A rule for one type of tower leaves any other to that type's own entry.
    fn applies(&self, rule: &Rule) -> bool {
        let Rule::Choice { when, cases } = rule else { return true };
        !when.ends_with(".model_type")
            || cases.iter().any(|(value, _)| value == self.settings.option(when, &self.entry))
    }

    /// Follows the config's options to a leaf, or says which one is new to the table.
    fn decide<'a>(&'a self, mut rule: &'a Rule) -> Result<&'a Rule, String> {
        let option = |key: &'a str| self.settings.option(key, &self.entry);
        let unseen = |key: &'a str| {
            let (name, value) = (self.settings.name(key), option(key));
            format!("the table has not seen {} with `{name}` set to {value}", self.entry.model_type)
        };
        if let Some((key, _)) = self.entry.seen.iter().find(|(key, all)| !all.contains(option(key)))
        {
            return Err(unseen(key));
        }
        while let Rule::Choice { when, cases } = rule {
            let case = cases.iter().find(|(value, _)| value == option(when));
            rule = &case.ok_or_else(|| unseen(when))?.1;
        }
        Ok(rule)
    }

    fn norm(&self, formula: &Formula) -> Result<Fact> {
        let (settings, entry) = (&self.settings, &self.entry);
        let groups = match (&formula.count, &formula.width) {
            (Some(count), _) => settings.size(count, entry)?.map(Groups::Count),
            (_, Some(width)) => settings.size(width, entry)?.map(Groups::Width),
            _ => Some(Groups::Count(1)),
        };
        let (Some((eps, source)), Some(groups)) = (settings.eps(&formula.eps, entry)?, groups)
        else {
            let doubt = "the config does not tell its eps or its groups".into();
            return Ok(Fact::Unsure { doubt, gated: formula.gated });
        };
        let op = match formula.op {
            Kind::Rms => Op::RmsNorm,
            Kind::Layer => Op::LayerNorm,
            Kind::Group => Op::GroupNorm,
        };
        let gate = if formula.gated { ", without its gate" } else { "" };
        let evidence = format!("{}, {source}{gate}", entry.model_type);
        Ok(Fact::Norm(Listed {
            op,
            eps,
            unit_offset: formula.offset,
            groups,
            weight_scale: formula.scale.unwrap_or(1.0),
            gated: formula.gated,
            evidence,
            doubt: self.doubt.clone(),
        }))
    }
}
