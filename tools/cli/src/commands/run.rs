//! `dynorm run`.

use crate::checkpoint::{Checkpoint, Overrides};
use crate::console::{self, Progress};
use crate::files::{self, Element, npy};
use crate::memory;
use crate::norm::{Norm, Scale};
use crate::samples::Samples;
use crate::settle;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// A safetensors file, an index of shards, or the folder of either
    #[arg(long, value_name = "W.safetensors")]
    weights: PathBuf,
    /// The layer, whose tensors are NAME.weight and perhaps NAME.bias
    #[arg(long, value_name = "NAME")]
    layer: String,
    /// An array whose last axis is the channels; for groupnorm, [samples, positions, ..., C]
    #[arg(long, value_name = "X.npy")]
    input: PathBuf,
    /// Gets the input's shape, and f32 or the type of --out; `-` is the standard output
    #[arg(long, value_name = "Y.npy")]
    output: PathBuf,
    /// Run the integer layer on an input of this type and scale, such as i16:0.01:0
    #[arg(long = "in", value_name = "TYPE:SCALE:ZP", requires = "to")]
    from: Option<Scale>,
    /// The integer layer's output, such as i8:0.05:-3
    #[arg(long = "out", value_name = "TYPE:SCALE:ZP", requires = "from")]
    to: Option<Scale>,
    /// NAME.input and NAME.output of the real module, to tell and check what the layer computes
    /// [default: those of a recording]
    #[arg(long, value_name = "FILE")]
    samples: Option<PathBuf>,
    /// Use the Fast tier
    #[arg(long)]
    fast: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(options: &Options) -> Result<()> {
    let checkpoint = Checkpoint::open(&options.weights, &options.overrides)?;
    let stored = checkpoint.layer(&options.layer)?;
    let input = npy::open_array(&options.input)?;
    files::refuse_to_replace(
        &options.output,
        checkpoint.files().into_iter().chain([&*input.path]).chain(options.samples.as_deref()),
    )?;
    let (path, found) = (input.path.display(), input.element);
    match options.from.map(Scale::element) {
        Some(wanted) if wanted != found => {
            bail!("{path}: it holds {found}, and --in says {wanted}")
        }
        None if !found.is_float() => {
            bail!("{path}: it holds {found}; give its scale with --in, and --out")
        }
        _ => {}
    }

    let mut notes = BTreeSet::new();
    let samples = Samples::open(options.samples.as_deref(), &checkpoint, 1)?;
    let chosen = settle::one(&stored, samples.as_ref(), &mut notes)?;
    let loaded = chosen.load(Some(input.width()), &mut notes)?;
    notes.extend(options.overrides.unused([&loaded.norm].into_iter())?);
    let norm = Norm { fast: options.fast, ..loaded.norm.fitted_to(&input)? };
    if let Some(given) = loaded.norm.positions.filter(|&given| Some(given) != norm.positions) {
        bail!(
            "{path}: the shape is {:?}, whose samples do not have the {given} of --positions",
            input.shape
        );
    }
    let prepared =
        options.from.zip(options.to).map(|(from, to)| norm.prepare(from, to)).transpose();
    let prepared =
        prepared.with_context(|| format!("{}: `{}`", checkpoint.path.display(), norm.name))?;

    files::write_whole(&options.output, |out| {
        let element = options.to.map_or(Element::F32, Scale::element);
        let mut writer = npy::Writer::new(out, element, &input.shape)?;
        Progress::show(input.len() / norm.channels, "rows", |progress| {
            memory::holding(&input.path, "one of its samples", || {
                input.chunks(norm.sample_len())?.try_for_each(|x| {
                    let x = x?;
                    writer.push(&prepared.as_ref().map_or_else(
                        || norm.forward_on(dynorm::Backend::detect(), &x),
                        |layer| layer.forward(&x),
                    )?)?;
                    progress.advance(x.len() / norm.channels);
                    Ok(())
                })
            })
        })
    })?;
    notes.iter().for_each(|note| console::note(note));
    Ok(())
}
