//! Runs the firmware, and reads each model's cost from its log and its symbols.

use crate::board::Board;
use crate::image::Image;
use crate::links::Graph;
use crate::qemu::numbers;
use anyhow::{Context, Result, bail, ensure};
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(600);

/// The whole program, with all its models and the test set.
pub struct Firmware {
    pub backend: String,
    pub images: f64,
    pub flash: f64,
    pub static_ram: f64,
    pub models: Vec<Model>,
}

/// A trained model with one kind of norm. Instructions are means for one inference.
pub struct Model {
    pub name: String,
    pub norms: String,
    pub correct: f64,
    pub logit_error: f64,
    pub instructions: u64,
    pub in_norms: u64,
    /// Without the conversions around them.
    pub in_integer_layers: u64,
    pub flash: u64,
    pub stack: f64,
}

pub fn firmware(board: Board) -> Result<Firmware> {
    let image = Image::build(board, "digits", "")?;
    let graph = Graph::new(&image.elf)?;
    let log = image.run("", &[], TIMEOUT)?.succeeded()?;
    let (first, others) = log.split_first().context("the firmware logged nothing")?;
    let (backend, figures) = first.split_once(" | ").context("the log names no backend")?;
    let [images, flash, static_ram] = numbers(figures)?;
    let models = others.iter().map(|line| model(&board, &graph, line)).collect::<Result<_>>()?;
    Ok(Firmware { backend: backend.into(), images, flash, static_ram, models })
}

fn model(board: &Board, graph: &Graph, line: &str) -> Result<Model> {
    let [name, norms, figures] = line.split(" | ").collect::<Vec<_>>()[..] else {
        bail!("cannot read the line {line:?}")
    };
    let [correct, logit_error, whole, in_norms, in_layers, stack, address] =
        numbers::<f64, _>(figures)?;
    let [instructions, in_norms, in_integer_layers] =
        [whole, in_norms, in_layers].map(|ticks| board.instructions(ticks as u64));
    let flash = flash(graph, name, norms, address as u64)?;
    let (name, norms) = (name.into(), norms.into());
    Ok(Model {
        name,
        norms,
        correct,
        logit_error,
        instructions,
        in_norms,
        in_integer_layers,
        flash,
        stack,
    })
}

/// The code that an inference can reach from `address`, and the model's statics. The graph does not
/// follow one static's pointers to another, so they are found by name.
fn flash(graph: &Graph, name: &str, norms: &str, address: u64) -> Result<u64> {
    let statics: &[&str] = match norms {
        "libm" => &["WEIGHTS", "LIBM"],
        "f32" => &["WEIGHTS", "FLOAT", "float::"],
        _ => &["WEIGHTS", "INTEGER", "integer::"],
    };
    let mut roots = vec![graph.start_of(address).context("an inference has no symbol")?];
    for item in statics {
        let path = format!("digits_model::trained::{}::{item}", name.to_lowercase());
        let found = graph.find(|symbol| symbol.starts_with(&path));
        ensure!(!found.is_empty(), "the firmware has no {path}");
        roots.extend(found);
    }
    let reached = graph.reached(&roots, |_| false);
    Ok(reached.iter().filter(|(_, item)| !item.in_ram).map(|(_, item)| item.size).sum())
}
