//! Choosing layers by name, and naming those that are left out.

use super::contents::Checkpoint;
use super::layer::Stored;
use super::names::{matches, natural_order, split};
use super::reading::Reading;
use crate::console::suggest;
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};

impl Checkpoint {
    /// Whatever is a norm or may be one, with numbers in their natural order.
    fn candidates(&self) -> Result<Vec<Stored<'_>>> {
        let mut layers = Vec::new();
        for name in self.names() {
            let layer = Stored::new(self, name)?;
            if !matches!(layer.reading, Reading::NoNorm | Reading::Unlikely) {
                layers.push(layer);
            }
        }
        layers.sort_by_cached_key(|layer| natural_order(&layer.name));
        Ok(layers)
    }

    fn names(&self) -> BTreeSet<&str> {
        match &self.recording {
            Some(all) => {
                all.layers.keys().chain(all.unsupported.keys()).map(String::as_str).collect()
            }
            None => self.tensors.keys().map(|name| split(name).0).collect(),
        }
    }

    /// The layers that are norms or may be, the unsupported ones included.
    pub fn layers(&self) -> Result<Vec<Stored<'_>>> {
        let mut layers = self.candidates()?;
        layers.retain(|layer| !matches!(layer.reading, Reading::PassedOver(_)));
        Ok(layers)
    }

    pub fn layer(&self, name: &str) -> Result<Stored<'_>> {
        let (path, layer) = (self.path.display(), Stored::new(self, name)?);
        let has_values = layer.weight.or(layer.bias).is_some() || layer.has_scalar();
        match layer.reading {
            Reading::Told(_) | Reading::Unsupported(_) | Reading::Incomplete(_)
                if self.names().contains(name) =>
            {
                return Ok(layer);
            }
            _ if has_values => return Ok(layer),
            Reading::PassedOver(reason) if self.names().contains(name) => {
                bail!("{path}: `{name}` is unsupported: {reason}")
            }
            _ => {}
        }
        let layers = self.layers()?;
        let near = suggest(name, layers.iter().map(|layer| &*layer.name));
        let help = if near.is_empty() { "; `dynorm inspect` lists the layers" } else { &near };
        bail!("{path}: there is no layer `{name}`{help}")
    }

    /// The layers that fit the pattern, or else the one of this name. There is at least one.
    pub(super) fn fitting(&self, pattern: &str) -> Result<Vec<Stored<'_>>> {
        let mut layers = if pattern.contains('*') { self.candidates()? } else { Vec::new() };
        layers.retain(|layer| matches(pattern, &layer.name));
        if layers.is_empty() { Ok(vec![self.layer(pattern)?]) } else { Ok(layers) }
    }

    /// The same, but an unsupported layer stays only if it is asked for by its name.
    fn matching(&self, pattern: &str) -> Result<Vec<Stored<'_>>> {
        let layers = self.fitting(pattern)?;
        if layers[0].name == pattern { Ok(layers) } else { self.supported(layers) }
    }

    fn supported<'a>(&self, mut layers: Vec<Stored<'a>>) -> Result<Vec<Stored<'a>>> {
        let left_out: String = objections(&layers).map(|note| format!("; {note}")).collect();
        layers.retain(|layer| layer.objection().is_none());
        let which = if left_out.is_empty() { "" } else { " that is supported" };
        ensure!(
            !layers.is_empty(),
            "{}: it has no normalization layer{which}{left_out}",
            self.path.display()
        );
        Ok(layers)
    }

    /// The layers that the patterns name, or all if there is none. `*` stands for any text.
    pub fn select(&self, patterns: &[String]) -> Result<Vec<Stored<'_>>> {
        if patterns.is_empty() {
            return self.supported(self.candidates()?);
        }
        let chosen = patterns.iter().map(|pattern| self.matching(pattern));
        let mut chosen = chosen.collect::<Result<Vec<_>>>()?.concat();
        chosen.sort_by_cached_key(|layer| natural_order(&layer.name));
        chosen.dedup_by(|a, b| a.name == b.name);
        Ok(chosen)
    }

    /// Notes that name each norm which fits the patterns, and which [`select`](Self::select) leaves out.
    pub fn left_out(&self, patterns: &[String]) -> Result<Vec<String>> {
        let is_wanted = |name: &str| {
            let fits = patterns.is_empty() || patterns.iter().any(|pattern| matches(pattern, name));
            fits && !patterns.iter().any(|pattern| pattern == name)
        };
        let mut layers = self.candidates()?;
        layers.retain(|layer| is_wanted(&layer.name));
        let mut bare: Vec<_> =
            self.architecture.iter().flat_map(|it| it.without_tensors()).collect();
        bare.retain(|name| is_wanted(name));
        let reason = "it has no tensors in a checkpoint; `dynorm.torch.record` finds it";
        let bare = (!bare.is_empty()).then(|| leaving_out(bare.iter().map(String::as_str), reason));
        Ok(objections(&layers).chain(bare).collect())
    }
}

/// A note for each reason.
fn objections<'a>(layers: &'a [Stored<'_>]) -> impl Iterator<Item = String> + 'a {
    let mut names = BTreeMap::<_, Vec<_>>::new();
    for layer in layers {
        layer.objection().inspect(|&reason| names.entry(reason).or_default().push(&*layer.name));
    }
    names.into_iter().map(|(reason, names)| leaving_out(names.into_iter(), reason))
}

fn leaving_out<'a>(names: impl Iterator<Item = &'a str>, reason: &str) -> String {
    let names: Vec<_> = names.map(|name| format!("`{name}`")).collect();
    format!("left out as unsupported ({reason}): {}", names.join(", "))
}
