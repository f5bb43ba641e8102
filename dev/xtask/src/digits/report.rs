//! The tables of `docs/reference/digits.md`.

use super::measure::{Firmware, Model};
use crate::board::Board;
use crate::{cargo, docs};
use anyhow::{Context, Result};
use serde_json::{Value, from_value};
use std::fs;

/// The accuracy of each seed, as the training script recorded it.
pub fn training() -> Result<String> {
    const FILE: &str = "examples/digits/data/accuracy.json";
    let table = || {
        let record: Value = serde_json::from_slice(&fs::read(cargo::path(FILE))?)?;
        let images: f64 = from_value(record["images"].clone())?;
        let mut rows = Vec::new();
        for name in ["RMSNorm", "DyT", "DyISRU"] {
            let seeds: [f64; 3] = from_value(record["correct"][name.to_lowercase()].clone())?;
            let figures = seeds.into_iter().chain([seeds.iter().sum::<f64>() / 3.0]);
            rows.push(
                [name.into()]
                    .into_iter()
                    .chain(figures.map(|correct| percent(correct, images)))
                    .collect(),
            );
        }
        anyhow::Ok(docs::table(&["Norm", "Seed 0", "Seed 1", "Seed 2", "Mean"], rows))
    };
    table().context(FILE)
}

pub fn board(board: &Board, firmware: &Firmware) -> String {
    let header = [
        "Model, norms",
        "Accuracy",
        "Logit error",
        "Instructions",
        "In norms",
        "Share",
        "Layers alone",
        "Flash",
        "Stack",
    ];
    let row = |model: &Model| {
        let layers = model.in_integer_layers;
        vec![
            format!("{}, {}", model.name, model.norms),
            percent(model.correct, firmware.images),
            format!("{:.0e}", model.logit_error),
            grouped(model.instructions),
            grouped(model.in_norms),
            percent(model.in_norms as f64, model.instructions as f64),
            if layers == 0 { String::new() } else { grouped(layers) },
            grouped(model.flash),
            grouped(model.stack as u64),
        ]
    };
    format!(
        "{} (`{}`), on the backend `{}`:\n\n{}\n\
         The whole program, with all nine and the test set, takes {} bytes of flash and {} of static RAM.\n",
        board.core,
        board.name,
        firmware.backend,
        docs::table(&header, firmware.models.iter().map(row)),
        grouped(firmware.flash as u64),
        grouped(firmware.static_ram as u64),
    )
}

fn percent(part: f64, whole: f64) -> String {
    format!("{:.1}%", 100.0 * part / whole)
}

fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[test]
fn thousands_are_grouped() {
    assert_eq!([999, 1000, 2_030_004].map(grouped), ["999", "1,000", "2,030,004"]);
}
