//! `dynorm inspect`.

use crate::checkpoint::{self, Checkpoint, Kind, Overrides, SCALARS, Setting, Stored};
use crate::norm::Op;
use crate::{console, settle};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// A safetensors file, an index of shards, or the folder of either
    model: PathBuf,
    /// The kind of the layers that the checkpoint does not tell
    #[arg(long, ignore_case = true)]
    op: Option<Op>,
    /// The groups of those layers
    #[arg(long, value_name = "G", requires = "op")]
    groups: Option<usize>,
    /// List a gated norm as its norm alone
    #[arg(long)]
    without_gate: bool,
    #[arg(long, value_name = checkpoint::SET_VALUE, help = checkpoint::SET_HELP)]
    set: Vec<Setting>,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

/// Scripts rely on these names.
#[derive(serde::Serialize)]
struct Entry {
    name: String,
    kind: Option<String>,
    evidence: Option<String>,
    channels: Option<usize>,
    #[serde(rename = "type")]
    element: String,
    weight: bool,
    bias: bool,
    unit_offset: bool,
    parameters: BTreeMap<&'static str, Option<f32>>,
    groups: Option<usize>,
    assumed: bool,
    unsupported: Option<String>,
    weight_scale: f32,
}

#[derive(serde::Serialize)]
struct Listing {
    layers: Vec<Entry>,
}

pub fn run(options: &Options) -> Result<()> {
    let (set, without_gate) = (options.set.clone(), options.without_gate);
    let overrides = Overrides { set, without_gate, ..Overrides::default() };
    let checkpoint = Checkpoint::open(&options.model, &overrides)?;
    let (stored, path) = (checkpoint.layers()?, checkpoint.path.display());
    let layers = stored.iter().map(|layer| entry(layer, options)).collect::<Result<Vec<_>>>()?;

    let mut notes = checkpoint.left_out(&[])?;
    let advice = settle::advice(&stored)?;
    notes
        .extend(advice.map(|it| format!("`export`, `run` and `fit` refuse what is assumed: {it}")));
    if layers.is_empty() {
        notes.push(format!("{path} has no normalization layer"));
    }

    if options.json {
        console::print(&serde_json::to_string_pretty(&Listing { layers })?)?;
    } else if !layers.is_empty() {
        let header = ["layer", "kind", "width", "type", "parameters", "kind told by"];
        console::print(&console::table(header, layers.into_iter().map(row).collect()))?;
    }
    notes.iter().for_each(|note| console::note(note));
    Ok(())
}

fn entry(layer: &Stored<'_>, options: &Options) -> Result<Entry> {
    let set = &layer.given;
    let unsupported = layer.objection().map(String::from);
    let flag = |op: Option<Op>, flag: &str| op.map(|op| Kind { op, evidence: flag.into() });
    let kind = flag(set.op, "--set").or(layer.kind()).or(flag(options.op, "--op"));
    let kind = kind.filter(|_| unsupported.is_none());
    let op = kind.as_ref().map(|kind| kind.op);
    let mut parameters = BTreeMap::new();
    for name in SCALARS.into_iter().filter(|_| unsupported.is_none()) {
        let is_needed = op.is_some_and(|op| op.parameters().contains(&name));
        if is_needed || op.is_none_or(|op| name == "gain" && op.is_element_wise()) {
            let value =
                set.scalar(name).map_or_else(|| layer.parameter(op, name), |it| Ok(Some(it)))?;
            parameters.extend((is_needed || value.is_some()).then_some((name, value)));
        }
    }
    let groups = set.groups.or(options.groups.filter(|_| layer.kind().is_none()));
    Ok(Entry {
        name: layer.name.clone(),
        kind: op.map(|op| op.to_string()),
        evidence: kind.map(|kind| kind.evidence),
        channels: layer.channels(),
        element: layer.type_name(),
        weight: layer.weight.is_some(),
        bias: layer.bias.is_some(),
        unit_offset: set.unit_offset.unwrap_or(layer.unit_offset()),
        parameters,
        groups: op.and_then(|op| groups.filter(|_| !op.is_element_wise()).or(layer.groups(op))),
        assumed: layer.doubt().is_some(),
        unsupported,
        weight_scale: layer.weight_scale(),
    })
}

fn row(entry: Entry) -> [String; 6] {
    let weight = if entry.unit_offset { "1 + weight" } else { "weight" };
    let arrays = [(entry.weight, weight), (entry.bias, "bias")].into_iter();
    let arrays = arrays.filter(|&(present, _)| present).map(|(_, name)| name.to_owned());
    let scale =
        (entry.weight_scale != 1.0).then(|| format!("weights times {:?}", entry.weight_scale));
    let groups = match entry.groups {
        None if entry.kind.is_some() => Some("groups unknown".into()),
        groups => groups.filter(|&groups| groups != 1).map(|groups| format!("{groups} groups")),
    };
    let scalars = entry.parameters.iter().map(|(name, value)| match value {
        Some(value) => format!("{name} {value:?}"),
        None => format!("{name} unknown"),
    });
    let without_kind = if entry.unsupported.is_some() { "unsupported" } else { "unknown" };
    let mark = |evidence: String| {
        if entry.assumed && !evidence.starts_with("--") {
            format!("a guess: {evidence}")
        } else {
            evidence
        }
    };
    [
        entry.name,
        entry.kind.unwrap_or(without_kind.into()),
        entry.channels.map_or("any".into(), |channels| channels.to_string()),
        entry.element,
        arrays.chain(scale).chain(groups).chain(scalars).collect::<Vec<_>>().join(", "),
        entry.evidence.map(mark).or(entry.unsupported).unwrap_or_default(),
    ]
}
