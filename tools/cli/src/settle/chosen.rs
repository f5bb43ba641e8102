//! A layer while its formula is being settled.

use crate::checkpoint::{Formula, Loaded, Stored};
use crate::samples::{self, Rows};
use anyhow::Result;
use std::collections::BTreeSet;

/// A chosen layer, with what is known of it.
pub struct Chosen<'a> {
    pub stored: &'a Stored<'a>,
    pub(super) formula: Formula,
    pub rows: Option<Rows>,
    /// What its outputs suggest, without settling it.
    pub(super) suggested: Formula,
    /// Why its outputs do not settle it.
    pub(super) remark: Option<String>,
}

impl<'a> Chosen<'a> {
    pub(super) fn new(stored: &'a Stored<'a>, rows: Option<Rows>) -> Self {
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
