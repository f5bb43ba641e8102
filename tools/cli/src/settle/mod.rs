//! Settling what each chosen layer computes. A layer that would need a guess is refused.

mod advice;
mod chosen;
mod outputs;

pub use advice::advice;
pub use chosen::Chosen;

use crate::checkpoint::Stored;
use crate::samples::Samples;
use anyhow::{Result, bail};
use std::collections::BTreeSet;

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

/// The one layer of `run`.
pub fn one<'a>(
    layer: &'a Stored<'a>,
    samples: Option<&Samples>,
    notes: &mut BTreeSet<String>,
) -> Result<Chosen<'a>> {
    Ok(all(std::slice::from_ref(layer), samples, notes)?.remove(0))
}
