//! `dynorm export`.

mod calibrate;
mod measure;

use crate::checkpoint::{Checkpoint, Overrides, Stored};
use crate::console::{self, Progress};
use crate::files::{self, about};
use crate::memory;
use crate::norm::Norm;
use crate::samples::{Rows, Samples};
use crate::scales::{self, Request, Requests};
use crate::settle::{self, Chosen};
use crate::source::{self, Exported, Form, Language, WeightType};
use anyhow::{Context, Result, bail, ensure};
use measure::Deviation;
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// A safetensors file, an index of shards, or the folder of either
    model: PathBuf,
    /// A Rust module (.rs) or a C header (.h); `-` is the standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The language, where the output's ending does not tell it
    #[arg(long)]
    format: Option<Language>,
    /// A layer to export; `*` stands for any text, and the flag may repeat [default: all]
    #[arg(long = "layer", value_name = "NAME")]
    layers: Vec<String>,
    /// Prepare integer layers for this input: i16:0.01:0, or only i16 to calibrate from --samples
    #[arg(long = "in", value_name = "TYPE[:SCALE:ZP]", requires = "to")]
    from: Option<Request>,
    /// The integer layers' output: i8:0.05:-3, or only i8 to calibrate
    #[arg(long = "out", value_name = "TYPE[:SCALE:ZP]", requires = "from")]
    to: Option<Request>,
    /// Prepare integer layers from a JSON file of {"LAYER": {"in": "i16:0.01:0", "out": "i8"}}
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to"])]
    scales: Option<PathBuf>,
    /// Inputs to calibrate and measure on: safetensors with LAYER.input, or .npy for one layer
    /// [default: those of a recording]
    #[arg(long, value_name = "FILE")]
    samples: Option<PathBuf>,
    /// The type of a float layer's weights; f32 suits all activations [default: f32]
    #[arg(long, value_name = "TYPE", conflicts_with_all = ["from", "to", "scales"])]
    weight_type: Option<WeightType>,
    /// The width of layers without weights [default: that of their samples]
    #[arg(long, value_name = "C")]
    channels: Option<usize>,
    /// Start each identifier with this
    #[arg(long, value_parser = source::check_prefix)]
    prefix: Option<String>,
    /// Use the Fast tier
    #[arg(long)]
    fast: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<()> {
    let what = "these layers; export fewer at a time, with --layer";
    memory::holding(&options.model, what, || export_all(options))
}

fn export_all(options: &Options) -> Result<()> {
    let language = language(options)?;
    let checkpoint = Checkpoint::open(&options.model, &options.overrides)?;
    let others = [&options.scales, &options.samples].into_iter().flatten().map(PathBuf::as_path);
    files::refuse_to_replace(&options.output, checkpoint.files().into_iter().chain(others))?;
    let chosen = checkpoint.select(&options.layers)?;
    let requests = requests(options, &checkpoint, &chosen)?;
    let samples = Samples::open(options.samples.as_deref(), &checkpoint, chosen.len())?;
    let prefix = options.prefix.as_deref().unwrap_or("");
    let identifiers = source::identifiers(prefix, chosen.iter().map(|layer| &*layer.name));

    let mut notes = BTreeSet::from_iter(checkpoint.left_out(&options.layers)?);
    let chosen = settle::all(&chosen, samples.as_ref(), &mut notes)?;
    let (layers, deviations): (Vec<_>, Vec<_>) =
        Progress::show(chosen.len(), "layers", |progress| {
            let jobs = chosen.iter().zip(requests).zip(identifiers);
            let results = jobs.map(|((layer, requests), identifier)| {
                export(options, layer, requests, identifier, &mut notes)
            });
            results.inspect(|_| progress.advance(1)).collect::<Result<_>>()
        })?;
    notes.extend(options.overrides.unused(layers.iter().map(|layer| &layer.norm))?);

    let stem = options.output.file_stem().unwrap_or_default().to_string_lossy();
    let text = language.write(&stem, &layers);
    files::write_whole(&options.output, |out| Ok(out.write_all(text.as_bytes())?))?;
    notes.iter().for_each(|note| console::note(note));
    let report = report(options, language, &layers, &deviations);
    console::report(&report, files::is_standard_output(&options.output))
}

fn language(options: &Options) -> Result<Language> {
    let ending = options.output.extension().unwrap_or_default().to_ascii_lowercase();
    match (options.format, ending.to_str()) {
        (Some(language), _) => Ok(language),
        (_, Some("rs")) => Ok(Language::Rust),
        (_, Some("h" | "hpp")) => Ok(Language::C),
        _ => bail!("{}: end the name with .rs or .h, or give --format", options.output.display()),
    }
}

/// The integer types of each chosen layer, or `None` for floats.
fn requests(
    options: &Options,
    checkpoint: &Checkpoint,
    chosen: &[Stored<'_>],
) -> Result<Vec<Option<Requests>>> {
    let Some(path) = &options.scales else {
        let flags = options.from.zip(options.to).map(|(input, output)| Requests { input, output });
        return Ok(vec![flags; chosen.len()]);
    };
    let entries = scales::read(path)?;
    about(path, || {
        entries.keys().try_for_each(|name| checkpoint.layer(name).map(drop))?;
        let entry = |Stored { name, .. }: &Stored<'_>| match entries.get(name) {
            Some(&entry) => Ok(Some(entry)),
            None => bail!("there is no entry for `{name}`; add one, or choose layers with --layer"),
        };
        chosen.iter().map(entry).collect()
    })
}

fn export(
    options: &Options,
    chosen: &Chosen<'_>,
    requests: Option<Requests>,
    identifier: String,
    notes: &mut BTreeSet<String>,
) -> Result<(Exported, Option<Deviation>)> {
    let (stored, rows) = (chosen.stored, chosen.rows.as_ref());
    let original = chosen.load(options.channels, notes)?.norm;
    let about_layer = || format!("{}: `{}`", stored.path().display(), stored.name);

    let mut norm = Norm { fast: options.fast, ..original.clone() };
    let form = match requests {
        Some(requests) => {
            if norm.lacks_positions() {
                norm.positions = positions(stored, &norm, rows, notes)?;
            }
            calibrate::scales(requests, &original, rows)
                .and_then(|(input, output)| norm.prepare(input, output))
                .map(Form::Integer)
        }
        None => narrow(&mut norm, options.weight_type.unwrap_or_default()),
    };
    let layer = Exported { identifier, norm, form: form.with_context(about_layer)? };
    let deviation = rows.map(|rows| measure::deviation(&original, &layer, rows)).transpose()?;
    Ok((layer, deviation.flatten()))
}

/// An integer GroupNorm is prepared for samples of one length.
fn positions(
    stored: &Stored<'_>,
    norm: &Norm,
    rows: Option<&Rows>,
    notes: &mut BTreeSet<String>,
) -> Result<Option<usize>> {
    let (path, name) = (stored.path().display(), &stored.name);
    let fixed = format!("{path}: `{name}` is a groupnorm, whose integer form has a fixed length");
    let rows = rows.with_context(|| format!("{fixed}; give --positions or --samples"))?;
    let lengths = rows.inputs().map(|input| Ok(norm.fitted_to(input)?.positions.unwrap_or(1)));
    let lengths = Vec::from_iter(lengths.collect::<Result<BTreeSet<_>>>()?);
    let [positions] = lengths[..] else {
        bail!("{fixed}, and its samples have {lengths:?} positions; choose with --positions")
    };
    notes.insert(format!(
        "`{name}` is prepared for the {positions} positions of its samples; --positions sets them"
    ));
    Ok(Some(positions))
}

/// Rounds a float layer's values to the type that they are stored in.
fn narrow(norm: &mut Norm, stored: WeightType) -> Result<Form> {
    ensure!(
        norm.gain != Some(0.0),
        "a gain of 0 leaves only the bias, and in C it means the default"
    );
    // The library's layers without weights are f32.
    if stored != WeightType::F32 {
        norm.weight.get_or_insert(vec![1.0; norm.channels]);
    }
    for value in [&mut norm.weight, &mut norm.bias].into_iter().flatten().flatten() {
        ensure!(stored.round(*value).is_finite(), "{value:?} is beyond {}", stored.name());
        *value = stored.round(*value);
    }
    Ok(Form::Float(stored))
}

fn report(
    options: &Options,
    language: Language,
    layers: &[Exported],
    deviations: &[Option<Deviation>],
) -> String {
    let row = |(layer, deviation): (&Exported, &Option<Deviation>)| {
        let types = match &layer.form {
            Form::Float(stored) => stored.name().to_owned(),
            Form::Integer(prepared) => format!("{} to {}", prepared.input, prepared.output),
        };
        let [largest, noise] = deviation.as_ref().map(Deviation::cells).unwrap_or_default();
        [
            language.name(layer),
            layer.norm.op.to_string(),
            types,
            layer.flash().to_string(),
            largest,
            noise,
        ]
    };
    let measured = |title| if deviations.iter().any(Option::is_some) { title } else { "" };
    let header =
        ["name", "kind", "types", "bytes", measured("largest error"), measured("signal to noise")];
    let table = console::table(header, layers.iter().zip(deviations).map(row).collect());
    let (count, flash) = (layers.len(), layers.iter().map(Exported::flash).sum::<usize>());
    let is_piped = files::is_standard_output(&options.output);
    let path =
        if is_piped { "the standard output".into() } else { options.output.to_string_lossy() };
    let plural = if count == 1 { "" } else { "s" };
    let errors = measured("\nErrors are on the samples, against the Precise f32 layer.");
    format!(
        "{table}\n\nWrote {path}: {count} layer{plural}, {flash} bytes of flash for the arrays.{errors}"
    )
}
