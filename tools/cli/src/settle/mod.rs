//! Settling what each chosen layer computes. A layer that would need a guess is refused.

mod advice;
mod outputs;

pub use advice::advice;

use crate::checkpoint::{Formula, Loaded, Stored};
use crate::samples::{self, Rows, Samples};
use anyhow::{Result, bail};
use std::collections::BTreeSet;

/// A chosen layer, with what is known of it.
pub struct Chosen<'a> {
    pub stored: &'a Stored<'a>,
    formula: Formula,
    pub rows: Option<Rows>,
    /// What its outputs suggest, without settling it.
    suggested: Formula,
    /// Why its outputs do not settle it.
    remark: Option<String>,
}

impl<'a> Chosen<'a> {
    fn new(stored: &'a Stored<'a>, rows: Option<Rows>) -> Self {
        let formula = stored.told_formula();
        Self { stored, formula, rows, suggested: Formula::default(), remark: None }
    }

    /// Reads the layer, and checks it against the outputs of its samples. `width` serves where it has
    /// no weights, and else the samples' does.
    pub fn load(&self, width: Option<usize>, notes: &mut BTreeSet<String>) -> Result<Loaded> {
        let width = width.or(self.rows.as_ref().map(|rows| rows.first().width()));
        let loaded = self.stored.load(self.formula, width, notes)?;
        samples::verify(&loaded, self.rows.as_ref(), notes)?;
        Ok(loaded)
    }
}

/// The layers, in their order, once each one's formula is whole.
pub fn all<'a>(
    layers: &'a [Stored<'a>],
    samples: Option<&Samples>,
    notes: &mut BTreeSet<String>,
) -> Result<Vec<Chosen<'a>>> {
    let mut chosen = Vec::new();
    for stored in layers {
        stored.check()?;
        let rows = samples.map(|samples| samples.of(stored, notes)).transpose()?.flatten();
        let mut layer = Chosen::new(stored, rows);
        if !layer.formula.is_whole() {
            outputs::consult(&mut layer, samples)?;
        }
        chosen.push(layer);
    }
    if let Some(refusal) = advice::for_open_layers(&mut chosen)? {
        bail!(refusal);
    }
    Ok(chosen)
}

/// The one layer of `run` and `fit`.
pub fn one<'a>(
    layer: &'a Stored<'a>,
    samples: Option<&Samples>,
    notes: &mut BTreeSet<String>,
) -> Result<Chosen<'a>> {
    Ok(all(std::slice::from_ref(layer), samples, notes)?.remove(0))
}
