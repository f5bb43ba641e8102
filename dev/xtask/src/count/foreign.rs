//! Models any program that calls `count_mark` before and after each call that it wants measured.

use super::tracing;
use crate::board::Board;
use crate::image::Image;
use anyhow::{Context, Result, ensure};
use dynorm_cycles::Profile;
use std::path::Path;

pub fn print(board: Board, elf: &Path, listing: bool) -> Result<()> {
    let core = board.model.with_context(|| format!("{} has no cycle model", board.name))?;
    let image = Image::open(board, elf)?;
    let code = tracing::disassemble(elf)?;
    let (trace, log) = tracing::record(&image, &code, &[])?;
    log.iter().for_each(|line| println!("{line}"));
    ensure!(!trace.calls.is_empty(), "the program never called `count_mark`");
    for (number, call) in (1..).zip(&trace.calls) {
        let profile = Profile::new(core, &code, &trace, call)?;
        print!(
            "call {number}: {} instructions, {} modelled cycles",
            profile.instructions, profile.cycles
        );
        if let Some(core) = core.at_best() {
            print!(", or {} if vfma is pipelined", Profile::new(core, &code, &trace, call)?.cycles);
        }
        println!();
        if listing {
            println!("{}", profile.listing(&code));
        }
    }
    Ok(())
}
