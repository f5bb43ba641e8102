//! The flags that say what a layer is, for all layers or for some.

use super::formula::SCALARS;
use super::names::matches;
use crate::norm::{Norm, Op};
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use std::collections::BTreeSet;
use std::str::FromStr;

pub const SET_VALUE: &str = "PATTERN:KEY=VALUE,...";
pub const SET_HELP: &str = "Flags for some layers only, as in 'visual.*:op=layernorm,eps=1e-6'; it may repeat, and the last wins";

/// What the user says of a layer, in place of what the checkpoint says.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Parameters, in place of the checkpoint's")]
pub struct Overrides {
    /// The kind of all chosen layers [default: what the checkpoint tells]
    #[arg(long, ignore_case = true)]
    pub op: Option<Op>,
    /// The groups of a norm's channels, each with its own statistics [default: what the checkpoint tells]
    #[arg(long, value_name = "G")]
    pub groups: Option<usize>,
    /// The time steps or pixels in a sample of groupnorm [default: those of the input or samples]
    #[arg(long, value_name = "P")]
    pub positions: Option<usize>,
    /// The eps of a norm [default: what the checkpoint tells]
    #[arg(long, value_name = "E", allow_hyphen_values = true)]
    pub eps: Option<f32>,
    /// The α of dyt and derf [default: the tensor NAME.alpha]
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    pub alpha: Option<f32>,
    /// The β of dyisru [default: the tensor NAME.beta, or its logarithm]
    #[arg(long, value_name = "B", allow_hyphen_values = true)]
    pub beta: Option<f32>,
    /// The shift of derf [default: the tensor NAME.shift]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub shift: Option<f32>,
    /// The gain of an element-wise layer [default: √C for dyisru, and 1 for the others]
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    pub gain: Option<f32>,
    /// Add 1 to each weight, as Gemma does [default: what the checkpoint tells]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub unit_offset: Option<bool>,
    /// Take a gated norm, as in Mamba 2, without its gate, which your code applies
    #[arg(long)]
    pub without_gate: bool,
    #[arg(long, value_name = SET_VALUE, help = SET_HELP)]
    pub set: Vec<Setting>,
}

/// One `--set`.
#[derive(Clone)]
pub struct Setting {
    pattern: String,
    values: Overrides,
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        fn parse<T: FromStr>(value: &str, wanted: &str) -> Result<Option<T>> {
            value.parse().ok().with_context(|| format!("`{value}` is not {wanted}")).map(Some)
        }
        let (pattern, pairs) =
            text.rsplit_once(':').context("write it as in 'visual.*:op=layernorm,eps=1e-6'")?;
        let mut values = Overrides::default();
        for pair in pairs.split(',') {
            let (key, value) = pair.split_once('=').unwrap_or((pair, "true"));
            let (key, value) = (key.trim(), value.trim());
            match key {
                "op" => {
                    let kinds: Vec<_> = Op::value_variants().iter().map(Op::to_string).collect();
                    let unknown = |_| anyhow!("the kind `{value}` is none of {}", kinds.join(", "));
                    values.op = Some(Op::from_str(value, true).map_err(unknown)?);
                }
                "groups" => values.groups = parse(value, "a count")?,
                "positions" => values.positions = parse(value, "a count")?,
                "eps" => values.eps = parse(value, "a number")?,
                "alpha" => values.alpha = parse(value, "a number")?,
                "beta" => values.beta = parse(value, "a number")?,
                "shift" => values.shift = parse(value, "a number")?,
                "gain" => values.gain = parse(value, "a number")?,
                "unit-offset" | "unit_offset" => {
                    values.unit_offset = parse(value, "true or false")?
                }
                "without-gate" | "without_gate" if value == "true" => values.without_gate = true,
                "without-gate" | "without_gate" => bail!("`{key}` takes no value"),
                _ => bail!(
                    "the key `{key}` is none of op, groups, positions, {}, unit-offset, without-gate",
                    SCALARS.join(", ")
                ),
            }
        }
        Ok(Self { pattern: pattern.into(), values })
    }
}

impl Overrides {
    /// Those of each `--set`.
    pub(super) fn patterns(&self) -> impl Iterator<Item = &str> {
        self.set.iter().map(|setting| &*setting.pattern)
    }

    /// The flags of one layer.
    pub fn of(&self, layer: &str) -> Self {
        let own = self.set.iter().filter(|setting| matches(&setting.pattern, layer));
        own.fold(Self { set: Vec::new(), ..*self }, |old, Setting { values: new, .. }| Self {
            op: new.op.or(old.op),
            groups: new.groups.or(old.groups),
            positions: new.positions.or(old.positions),
            eps: new.eps.or(old.eps),
            alpha: new.alpha.or(old.alpha),
            beta: new.beta.or(old.beta),
            shift: new.shift.or(old.shift),
            gain: new.gain.or(old.gain),
            unit_offset: new.unit_offset.or(old.unit_offset),
            without_gate: new.without_gate || old.without_gate,
            set: old.set,
        })
    }

    /// One of [`SCALARS`].
    pub fn scalar(&self, name: &str) -> Option<f32> {
        let values = [self.eps, self.alpha, self.beta, self.shift, self.gain];
        SCALARS.into_iter().zip(values).find(|&(scalar, _)| scalar == name)?.1
    }

    /// A note for each flag that none of its layers has a use for. Refuses a curve's scalar where there
    /// is no curve, since the user then expects other layers than these.
    pub fn unused<'a>(&self, norms: impl Iterator<Item = &'a Norm>) -> Result<Vec<String>> {
        let (mut given, mut used, mut has_curve) = (BTreeSet::new(), BTreeSet::new(), false);
        for norm in norms {
            has_curve |= norm.op.is_element_wise();
            let own = self.of(&norm.name);
            let has = |name| norm.scalars().any(|(scalar, _)| scalar == name);
            let flags = SCALARS.map(|name| (name, own.scalar(name).is_some(), has(name)));
            let counts = [
                ("groups", own.groups.is_some(), !norm.op.is_element_wise()),
                ("positions", own.positions.is_some(), norm.op == Op::GroupNorm),
            ];
            for (name, _, is_used) in flags.into_iter().chain(counts).filter(|flag| flag.1) {
                given.insert(name);
                used.extend(is_used.then_some(name));
            }
        }
        let note = |name: &&str| {
            ensure!(
                has_curve || !SCALARS.contains(name),
                "--{name} is for dyt, dyisru or derf, and no chosen layer is one; give --op too"
            );
            Ok(format!("--{name} changes nothing for this kind of layer"))
        };
        given.difference(&used).map(note).collect()
    }
}
