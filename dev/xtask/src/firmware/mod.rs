//! Builds `dev/firmware`, and has it check every layer under QEMU.

mod fuzz;
mod sweep;

use crate::board::{self, Board};
use crate::image::Image;
use crate::links;
use anyhow::Result;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// QEMU's name of the board
    #[arg(default_value = "mps2-an386", value_parser = board::find)]
    board: Board,
    /// Build for this target, in place of the board's usual one
    #[arg(long)]
    target: Option<String>,
    /// Turn on this feature of the library, in place of the board's usual one
    #[arg(long, value_name = "FEATURE")]
    with: Option<String>,
    /// Also run every 16-bit float, and every Nth f32, through the element-wise layers
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    sweep: Option<u32>,
    /// Also run this many arbitrary layers and rows, as the fuzz targets draw them
    #[arg(long, value_name = "CASES")]
    fuzz: Option<u32>,
    /// The number of the first of those
    #[arg(long, default_value_t = 0, requires = "fuzz")]
    seed: u32,
    /// Make a fault on purpose, to show that it is caught
    #[arg(long, value_parser = ["wrong-result", "stray-write", "clobber", "hang"])]
    fault: Option<String>,
    /// Stop the checks after this many seconds
    #[arg(long, default_value_t = 180)]
    timeout: u64,
    /// Features of the firmware
    #[arg(long, default_value = "")]
    features: String,
}

pub fn run(options: Options) -> Result<()> {
    let board = Board {
        target: options.target.map_or(options.board.target, |target| target.leak()),
        feature: options.with.map_or(options.board.feature, |feature| feature.leak()),
        ..options.board
    };
    let image = Image::build(board, "firmware", &options.features)?;
    println!("{} ({}, {}) under QEMU", board.name, board.core, board.target);
    links::check(&image)?;
    let (fault, timeout) =
        (options.fault.unwrap_or_default(), Duration::from_secs(options.timeout));
    if let Some(cases) = options.fuzz {
        let first = u64::from(options.seed);
        fuzz::run(&image, first..first + u64::from(cases), &fault, timeout)?;
    }
    let run = image.run(&format!("check {fault}"), &[], timeout)?;
    run.log.iter().for_each(|line| println!("{line}"));
    run.ending?;
    options.sweep.map_or(Ok(()), |stride| sweep::run(&image, stride))
}
