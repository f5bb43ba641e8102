//! `dynorm fit`.

use crate::checkpoint::{self, Checkpoint, Overrides, Setting, Stored};
use crate::console::{self, Progress};
use crate::norm::{Norm, Op};
use crate::plot::{self, Curve};
use crate::samples::Samples;
use crate::settle::{self, Chosen};
use crate::{files, memory};
use anyhow::{Context, Result, bail, ensure};
use dynorm::fit::{self, Fit};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const WARNING: &str = "\
A fit is a starting point for training: a swap of all norms without training destroys the model.
In Python, `dynorm.torch.replace_norms` fits and swaps them for you to train.";

/// Inputs and outputs are both held in memory: 512 MB at this limit.
const MAX_VALUES: usize = 1 << 26;

#[derive(clap::Args)]
#[command(after_help = WARNING)]
pub struct Options {
    /// A safetensors file, an index of shards, or the folder of either
    model: PathBuf,
    /// A norm to follow; `*` stands for any text, and the flag may repeat [default: all]
    #[arg(long = "layer", value_name = "NAME")]
    layers: Vec<String>,
    /// The inputs: safetensors with NAME.input, or .npy for one layer [default: those of a recording]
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
    #[arg(long, value_name = checkpoint::SET_VALUE, help = checkpoint::SET_HELP)]
    set: Vec<Setting>,
    /// The gain of both curves [default: the norm's largest result, √C or for layernorm √(C−1)]
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    gain: Option<f32>,
    /// Draw one layer's samples and both curves
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Print JSON, for scripts
    #[arg(long)]
    json: bool,
}

/// Scripts rely on these names, and on those of [`Followed`] and [`Fitted`].
#[derive(serde::Serialize)]
struct Listing {
    layers: Vec<Followed>,
}

#[derive(serde::Serialize)]
struct Followed {
    name: String,
    kind: String,
    channels: usize,
    rows: usize,
    fits: [Fitted; 2],
}

#[derive(serde::Serialize)]
struct Fitted {
    kind: String,
    parameters: BTreeMap<&'static str, f32>,
    mean_residual: f32,
    rms_residual: f32,
}

pub fn run(options: &Options) -> Result<()> {
    let &Options { op, eps, unit_offset, groups, without_gate, .. } = options;
    let set = options.set.clone();
    let overrides =
        Overrides { op, eps, unit_offset, groups, without_gate, set, ..Overrides::default() };
    let checkpoint = Checkpoint::open(&options.model, &overrides)?;
    if let Some(plot) = &options.plot {
        files::refuse_to_replace(
            plot,
            checkpoint.files().into_iter().chain(options.samples.as_deref()),
        )?;
    }
    let mut notes = BTreeSet::from_iter(checkpoint.left_out(&options.layers)?);
    let stored = select(&checkpoint, &options.layers, &mut notes)?;
    ensure!(
        options.plot.is_none() || stored.len() == 1,
        "a plot shows one layer, and {} are chosen; name one with --layer",
        stored.len()
    );
    let samples = Samples::open(options.samples.as_deref(), &checkpoint, stored.len())?;
    let chosen = settle::all(&stored, samples.as_ref(), &mut notes)?;
    let layers = Progress::show(2 * chosen.len(), "fits", |progress| {
        let followed = chosen.iter().map(|layer| follow(options, layer, progress, &mut notes));
        followed.collect::<Result<Vec<_>>>()
    })?;
    notes.iter().for_each(|note| console::note(note));
    let report = if options.json {
        serde_json::to_string_pretty(&Listing { layers })?
    } else {
        format!("{}, before the weights and biases.\n{WARNING}", table(&layers))
    };
    console::report(&report, options.plot.as_deref().is_some_and(files::is_standard_output))
}

/// The chosen layers that a fit can follow. Another is an error where it is asked for by its name.
fn select<'a>(
    checkpoint: &'a Checkpoint,
    patterns: &[String],
    notes: &mut BTreeSet<String>,
) -> Result<Vec<Stored<'a>>> {
    let (mut layers, mut left_out) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for layer in checkpoint.select(patterns)? {
        let told = layer.told_formula();
        let groups = told.groups.unwrap_or(1);
        match told.op.and_then(|op| obstacle(op, groups)) {
            None => layers.push(layer),
            Some(why) if patterns.contains(&layer.name) => {
                return refuse(layer.path(), &layer.name, &why);
            }
            Some(why) => left_out.entry(why).or_default().push(format!("`{}`", layer.name)),
        }
    }
    let left_out: Vec<_> = left_out
        .iter()
        .map(|(why, names)| format!("left out (it {why}): {}", names.join(", ")))
        .collect();
    let path = checkpoint.path.display();
    ensure!(!layers.is_empty(), "{path}: there is no norm to follow; {}", left_out.join("; "));
    notes.extend(left_out);
    Ok(layers)
}

/// Why no curve can follow such a layer.
fn obstacle(op: Op, groups: usize) -> Option<String> {
    if !matches!(op, Op::RmsNorm | Op::LayerNorm) {
        return Some(format!("is {op}, and a fit follows an rmsnorm or a layernorm"));
    }
    (groups != 1).then(|| format!("has {groups} groups, and a fit follows a norm of whole rows"))
}

fn refuse<T>(path: &Path, name: &str, obstacle: &str) -> Result<T> {
    bail!("{}: `{name}` {obstacle}", path.display())
}

/// Fits both curves to one layer, and draws them if there is to be a plot.
fn follow(
    options: &Options,
    chosen: &Chosen<'_>,
    progress: &Progress,
    notes: &mut BTreeSet<String>,
) -> Result<Followed> {
    let (name, path) = (&chosen.stored.name, chosen.stored.path());
    let rows = chosen.rows.as_ref().with_context(|| {
        format!("{}: it has no samples of `{name}`; give --samples", path.display())
    })?;
    let (samples, count) = (rows.first().path.display(), rows.len());
    ensure!(
        count <= MAX_VALUES,
        "{samples}: it has {count} values, and a fit takes at most {MAX_VALUES}"
    );

    let loaded = chosen.load(None, notes)?;
    let (op, channels) = (loaded.norm.op, loaded.norm.channels);
    // Sample outputs may have told a kind that the checkpoint did not.
    if let Some(why) = obstacle(op, loaded.norm.groups) {
        return refuse(path, name, &why);
    }
    let what = format!("a fit of {count} values, which holds 8 bytes for each; give fewer samples");
    let [mut x, mut y] =
        memory::holding(&rows.first().path, &what, || [(); 2].map(|()| Vec::with_capacity(count)));

    // The fitted layer keeps the weights and biases, so it has to follow the norm without them.
    let norm = Norm { weight: None, bias: None, ..loaded.norm };
    let gain =
        options.gain.unwrap_or(((channels - usize::from(op == Op::LayerNorm)) as f32).sqrt());
    rows.for_each_chunk(&norm, |chunk| {
        x.extend_from_slice(chunk.input);
        y.extend(norm.forward(chunk.input)?);
        Ok(())
    })?;

    let done = |fit: Result<Fit, dynorm::Error>| {
        fit.inspect(|_| progress.advance(1)).with_context(|| format!("{samples}: `{name}`"))
    };
    let fits =
        [(Op::Dyt, done(fit::alpha(&x, &y, gain))?), (Op::DyIsru, done(fit::beta(&x, &y, gain))?)];
    if let Some(path) = &options.plot {
        let curves = fits.map(|(op, fit)| curve(op, fit, gain));
        let svg = plot::draw(&format!("{name} ({op})"), &x, &y, &curves)?;
        files::write_whole(path, |out| Ok(out.write_all(svg.as_bytes())?))?;
    }
    let fits = fits.map(|(op, fit)| Fitted {
        kind: op.to_string(),
        parameters: [(op.parameters()[0], fit.parameter), ("gain", gain)].into(),
        mean_residual: fit.mean_residual,
        rms_residual: fit.rms_residual,
    });
    Ok(Followed {
        name: name.clone(),
        kind: op.to_string(),
        channels,
        rows: count / channels,
        fits,
    })
}

/// A row for each fit, and what the residuals are on. One layer needs no column for its name.
fn table(layers: &[Followed]) -> String {
    const HEADER: [&str; 5] = ["layer", "kind", "parameters", "mean residual", "rms residual"];
    let rows = layers.iter().flat_map(|layer| layer.fits.iter().map(|fit| row(layer, fit)));
    let [Followed { rows: count, channels, .. }] = layers else {
        let table = console::table(HEADER, rows.collect());
        return format!("{table}\n\nResiduals are on each layer's samples");
    };
    let [_, header @ ..] = HEADER;
    let table = console::table(header, rows.map(|[_, cells @ ..]| cells).collect());
    format!("{table}\n\nResiduals are on {count} rows of {channels} channels")
}

fn row(layer: &Followed, fit: &Fitted) -> [String; 5] {
    let flags: Vec<_> =
        fit.parameters.iter().map(|(name, value)| format!("--{name} {value:?}")).collect();
    let [mean, rms] = [fit.mean_residual, fit.rms_residual].map(digits);
    [layer.name.clone(), fit.kind.clone(), flags.join(" "), mean, rms]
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
