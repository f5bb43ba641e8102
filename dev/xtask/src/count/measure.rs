//! Runs the firmware's counts: once by its clock, and once more under a trace for the cycle model.

use super::cost::Cost;
use super::tracing;
use crate::board::Board;
use crate::image::Image;
use crate::links::{Graph, is_float_helper};
use crate::qemu::numbers;
use anyhow::{Context, Result, bail, ensure};
use dynorm_cycles::{Core, MARK, Profile};
use std::ops::Range;
use std::time::Duration;

/// The clock leaves out what an empty call takes, and the trace does not.
const EMPTY_CALL: u64 = 8;

/// The costs of the kernels whose names hold one of `only`, or of all.
pub fn costs(board: Board, only: &[String], listing: bool) -> Result<Vec<Cost>> {
    let image = Image::build_counts(board, only)?;
    let graph = Graph::new(&image.elf)?;
    let log = image.run("", &[], Duration::from_secs(300))?.succeeded()?;
    let [_, clock, lines @ ..] = &log[..] else { bail!("the log has no counts") };
    ensure!(!lines.is_empty(), "no kernel's name holds {only:?}; docs/counts.csv has the names");

    let [idle, few, more] = numbers(clock)?.map(|ticks| board.instructions(ticks));
    ensure!(
        more - few == 100,
        "the clock of {} counts 100 instructions as {}",
        board.name,
        more - few
    );
    let read = |line: &String| {
        let [kernel, shape, figures] = line.split(" | ").collect::<Vec<_>>()[..] else {
            bail!("cannot read {line:?}")
        };
        let [values, ticks, plain, stack, address] = numbers(figures)?;
        let entry = graph.start_of(address).context("a kernel has no symbol")?;
        let cost = Cost {
            board: board.name.into(),
            kernel: kernel.into(),
            shape: shape.into(),
            values,
            instructions: board.instructions(ticks) - idle,
            flash: graph.reached(&[entry], is_float_helper).iter().map(|(_, item)| item.size).sum(),
            stack,
            libm: (plain > 0).then(|| board.instructions(plain) - idle),
            ..Cost::default()
        };
        Ok((cost, entry))
    };
    let (mut costs, entries): (Vec<_>, Vec<_>) = lines.iter().map(read).collect::<Result<_>>()?;
    if let Some(core) = board.model {
        let kernels = costs.iter().zip(entries).filter(|(cost, _)| !cost.is_preparing());
        let entries = kernels.map(|(_, entry)| entry).collect();
        add_cycles(&image, core, &traced_code(&graph, entries), &mut costs, listing)?;
    }
    Ok(costs)
}

/// The mark and all that the kernels reach, which leaves out the slow work of preparing them.
fn traced_code(graph: &Graph, mut entries: Vec<u64>) -> Vec<Range<u64>> {
    entries.extend(graph.find(|name| name == MARK));
    let mut ranges: Vec<Range<u64>> = Vec::new();
    for (start, item) in graph.reached(&entries, |_| false) {
        let end = start + item.size.max(2);
        match ranges.last_mut() {
            // QEMU tries each range in turn, so join those that only padding parts.
            Some(last) if start <= last.end + 2 => last.end = last.end.max(end),
            _ => ranges.push(start..end),
        }
    }
    ranges
}

fn add_cycles(
    image: &Image,
    core: Core,
    ranges: &[Range<u64>],
    costs: &mut [Cost],
    listing: bool,
) -> Result<()> {
    let code = tracing::disassemble(&image.folder.join(Image::FILE))?;
    let (trace, log) = tracing::record(image, &code, ranges)?;
    let names = log.get(2..).unwrap_or_default();
    ensure!(
        trace.calls.len() == names.len(),
        "QEMU's trace has {} calls, not {}",
        trace.calls.len(),
        names.len()
    );
    for (name, call) in names.iter().zip(&trace.calls) {
        let cost = costs
            .iter_mut()
            .find(|cost| *name == cost.name())
            .with_context(|| format!("{name} was traced and not timed"))?;
        let profile = Profile::new(core, &code, &trace, call)?;
        let (traced, timed) = (profile.instructions, cost.instructions);
        ensure!(
            traced.abs_diff(timed) <= EMPTY_CALL,
            "{name}: the trace has {traced} instructions, and the clock {timed}"
        );
        cost.cycles = Some(profile.cycles);
        let at_best = core.at_best().map(|core| Profile::new(core, &code, &trace, call));
        cost.cycles_at_best = at_best.transpose()?.map(|profile| profile.cycles);
        if listing {
            println!("{name}: {} modelled cycles\n{}", profile.cycles, profile.listing(&code));
        }
    }
    Ok(())
}
