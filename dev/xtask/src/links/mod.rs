//! What the layers of a linked firmware may not lead to.

mod graph;
mod names;

pub use graph::Graph;
pub use names::{is_float_helper, is_form};

use crate::board::{self, Board};
use crate::image::Image;
use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub struct Options {
    /// QEMU's name of the board
    #[arg(value_parser = board::find)]
    board: Board,
    /// The binary of dev/firmware
    #[arg(long, default_value = "firmware")]
    bin: String,
}

pub fn run(options: &Options) -> Result<()> {
    check(&Image::build(options.board, &options.bin, "")?)
}

/// Whether a symbol's name breaks a rule.
type Offends = fn(&str) -> bool;

/// The firmware calls its layers through a trait object, so each form of each has a symbol.
pub fn check(image: &Image) -> Result<()> {
    let graph = Graph::new(&image.elf)?;
    let forms = graph.find(is_form);
    let integer_forms = graph.find(|name| is_form(name) && name.contains("::quant::"));
    ensure!(!integer_forms.is_empty(), "the firmware has no layer to check");

    let (from_layers, from_integers) =
        (graph.reached(&forms, |_| false), graph.reached(&integer_forms, |_| false));
    let everything: Vec<_> = graph.items().collect();
    let in_ram: Vec<_> = from_layers.iter().copied().filter(|(_, item)| item.in_ram).collect();
    let rules: [(_, _, Offends); 4] = [
        ("a layer can reach a panic", &from_layers, names::is_panic),
        ("a layer uses static RAM", &in_ram, |_| true),
        ("an integer layer links a float helper", &from_integers, is_float_helper),
        ("an allocator is linked", &everything, names::is_allocator),
    ];
    let broken = rules.iter().filter_map(|(rule, items, offends)| {
        let offender = items.iter().flat_map(|(_, item)| &item.names).find(|name| offends(name))?;
        Some(format!("{rule}: {offender}"))
    });
    let broken: Vec<String> = broken.collect();
    ensure!(broken.is_empty(), broken.join("\n"));
    println!(
        "{} entry points: no panic, no static RAM, no allocator, and no float helper for integers",
        forms.len()
    );
    Ok(())
}
