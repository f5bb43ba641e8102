//! `dynorm fit`.

use crate::checkpoint::{Checkpoint, Overrides};
use crate::console::{self, Progress};
use crate::norm::{Norm, Op};
use crate::plot::{self, Curve};
use crate::samples::Samples;
use crate::{files, memory, settle};
use anyhow::{Context, Result, ensure};
use dynorm::fit::{self, Fit};
use std::collections::BTreeSet;
use std::path::PathBuf;

const WARNING: &str = "\
A fit is a starting point for training, not a replacement for it. Swapping all norms of SmolLM2-135M
for fitted layers, without training, destroys the model.";

/// Inputs and outputs are both held in memory: 512 MB at this limit.
const MAX_VALUES: usize = 1 << 26;

#[derive(clap::Args)]
#[command(after_help = WARNING)]
pub struct Options {
    /// A safetensors file, an index of shards, or the folder of either
    model: PathBuf,
    /// The norm to follow
    #[arg(long, value_name = "NAME")]
    layer: String,
    /// Its inputs: safetensors with NAME.input, or .npy [default: those of a recording]
    #[arg(long, value_name = "FILE")]
    samples: Option<PathBuf>,
    /// The kind of norm, rmsnorm or layernorm [default: what the checkpoint tells]
    #[arg(long, ignore_case = true, hide_possible_values = true)]
    op: Option<Op>,
    /// The norm's eps [default: what the checkpoint tells]
    #[arg(long, value_name = "E", allow_hyphen_values = true)]
    eps: Option<f32>,
    /// Whether the norm adds 1 to each weight [default: what the checkpoint tells]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    unit_offset: Option<bool>,
    /// The norm's groups, where its weights have several axes; a fit follows only 1
    #[arg(long, value_name = "G")]
    groups: Option<usize>,
    /// Follow a gated norm without its gate
    #[arg(long)]
    without_gate: bool,
    /// The gain of both curves [default: the norm's largest result, √C or for layernorm √(C−1)]
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    gain: Option<f32>,
    /// Draw the samples and both curves
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let &Options { op, eps, unit_offset, groups, without_gate, .. } = options;
    let overrides =
        Overrides { op, eps, unit_offset, groups, without_gate, ..Overrides::default() };
    let (name, checkpoint) = (&options.layer, Checkpoint::open(&options.model, &overrides)?);
    if let Some(plot) = &options.plot {
        files::refuse_to_replace(
            plot,
            checkpoint.files().into_iter().chain(options.samples.as_deref()),
        )?;
    }
    let (stored, path) = (checkpoint.layer(name)?, checkpoint.path.display());
    let check_kind = |op| {
        ensure!(
            matches!(op, Op::RmsNorm | Op::LayerNorm),
            "{path}: `{name}` is {op}, and a fit follows an rmsnorm or a layernorm"
        );
        Ok(op)
    };
    op.map(check_kind).transpose()?;
    let mut notes = BTreeSet::new();
    let samples = Samples::open(options.samples.as_deref(), &checkpoint, 1)?;
    let chosen = settle::one(&stored, samples.as_ref(), &mut notes)?;
    let rows = (chosen.rows.as_ref())
        .with_context(|| format!("{path}: it has no samples of `{name}`; give --samples"))?;
    let (samples, count) = (rows.first().path.display(), rows.len());
    ensure!(
        count <= MAX_VALUES,
        "{samples}: it has {count} values, and a fit takes at most {MAX_VALUES}"
    );

    let loaded = chosen.load(None, &mut notes)?;
    let (op, groups) = (check_kind(loaded.norm.op)?, loaded.norm.groups);
    ensure!(
        groups == 1,
        "{path}: `{name}` has {groups} groups, and a fit follows a norm of whole rows"
    );
    let what = format!("a fit of {count} values, which holds 8 bytes for each; give fewer samples");
    let [mut x, mut y] =
        memory::holding(&rows.first().path, &what, || [(); 2].map(|()| Vec::with_capacity(count)));

    // The fitted layer keeps the weights and biases, so it has to follow the norm without them.
    let norm = Norm { weight: None, bias: None, ..loaded.norm };
    let gain =
        options.gain.unwrap_or(((norm.channels - usize::from(op == Op::LayerNorm)) as f32).sqrt());
    rows.for_each_chunk(&norm, |chunk| {
        x.extend_from_slice(chunk.input);
        y.extend(norm.forward(chunk.input)?);
        Ok(())
    })?;

    let fits = Progress::show(2, "fits", |progress| {
        let alpha = fit::alpha(&x, &y, gain).inspect(|_| progress.advance(1))?;
        fit::beta(&x, &y, gain).map(|beta| [(Op::Dyt, alpha), (Op::DyIsru, beta)])
    });
    let fits = fits.with_context(|| format!("{samples}: `{name}`"))?;
    if let Some(path) = &options.plot {
        let curves = fits.map(|(op, fit)| curve(op, fit, gain));
        let svg = plot::draw(&format!("{name} ({op})"), &x, &y, &curves)?;
        files::write_whole(path, |out| Ok(out.write_all(svg.as_bytes())?))?;
    }

    notes.iter().for_each(|note| console::note(note));
    let table = fits.map(|(op, fit)| {
        let flags = format!("--{} {:?} --gain {gain:?}", op.parameters()[0], fit.parameter);
        [op.to_string(), flags, digits(fit.mean_residual), digits(fit.rms_residual)]
    });
    let table =
        console::table(["kind", "parameters", "mean residual", "rms residual"], table.into());
    let (channels, rows) = (norm.channels, count / norm.channels);
    let report = format!(
        "{table}\n\nResiduals are on {rows} rows of {channels} channels, before the weights and biases.\n{WARNING}"
    );
    console::report(&report, options.plot.as_deref().is_some_and(files::is_standard_output))
}

fn curve(op: Op, fit: Fit, gain: f32) -> Curve {
    let (parameter, residual) = (digits(fit.parameter), digits(fit.mean_residual));
    let label = format!("{op}: {} {parameter}, mean residual {residual}", op.parameters()[0]);
    let norm = Norm { gain: Some(gain), ..Norm::plain(op, 1, vec![fit.parameter]) };
    Curve { label, norm }
}

/// Four significant digits.
fn digits(value: f32) -> String {
    format!("{:?}", format!("{value:.3e}").parse().unwrap_or(value))
}
