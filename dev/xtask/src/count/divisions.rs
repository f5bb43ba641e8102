//! Counts the divisions and square roots that each timed call executes.
//!
//! QEMU translates one instruction at a time, and logs those at the addresses of such instructions.
//! An address that only looks like one, in data or inside another instruction, never runs.

use crate::firmware::Image;
use crate::links::{Graph, is_form};
use anyhow::{Context, Result};
use object::{Object, ObjectSection};
use std::fs;
use std::time::Duration;

const TRACE: &str = "trace.log";

/// Returns the firmware's log, and the count for each timed call.
pub fn run_counting(image: &Image, graph: &Graph) -> Result<(Vec<String>, Vec<u64>)> {
    let mark = *graph.find(|name| name == "count_mark").first().context("no `count_mark`")?;
    let is_slow = if image.board.is_riscv() { is_riscv_division } else { is_thumb_division };
    let file = object::File::parse(&*image.elf)?;
    let text = file.section_by_name(".text").context("no code")?;
    let mut filter = format!("{mark:#x}+1");
    for (start, item) in
        graph.reached(&graph.find(|name| is_form(name) && name.ends_with("::rows")), |_| false)
    {
        let code = text.data_range(start, item.size)?.unwrap_or_default();
        for (offset, bytes) in code.array_windows().enumerate().step_by(2) {
            if is_slow(u32::from_le_bytes(*bytes)) {
                filter += &format!(",{:#x}+1", start + offset as u64);
            }
        }
    }
    let single_step = match image.qemu_help()?.contains("one-insn-per-tb") {
        // The marks start blocks of their own, so they alone need no slow single steps.
        _ if !filter.contains(',') => &[][..],
        true => &["-accel", "tcg,one-insn-per-tb=on"],
        false => &["-singlestep"],
    };
    let options = [single_step, &["-d", "exec,nochain", "-dfilter", &filter, "-D", TRACE]].concat();
    let log = image.run("count", &options, Duration::from_secs(300))?.succeeded()?;
    let trace = fs::read_to_string(image.folder.join(TRACE))?;
    fs::remove_file(image.folder.join(TRACE))?;
    Ok((log, between_marks(&trace)))
}

fn between_marks(trace: &str) -> Vec<u64> {
    let mut executed = Vec::new();
    for line in trace.lines() {
        if line.starts_with("Trace") {
            executed.push(line.ends_with(" count_mark"));
        } else if line.starts_with("Stopped execution") {
            // QEMU will log that instruction again.
            executed.pop();
        }
    }
    let stretches: Vec<_> = executed.split(|&is_mark| is_mark).collect();
    stretches.as_chunks().0.iter().map(|[_, timed]| timed.len() as u64).collect()
}

/// `sdiv`, `udiv`, `vdiv` or `vsqrt`.
fn is_thumb_division(word: u32) -> bool {
    let instruction = word.rotate_left(16);
    [(0xffd0_f0f0, 0xfb90_f0f0), (0xffb0_0c50, 0xee80_0800), (0xffbf_0cd0, 0xeeb1_08c0)]
        .iter()
        .any(|(mask, pattern)| instruction & mask == *pattern)
}

/// `div`, `divu`, `rem` or `remu`.
fn is_riscv_division(instruction: u32) -> bool {
    instruction & 0xfe00_407f == 0x0200_4033
}

#[test]
fn divisions_are_told_from_their_neighbours() {
    let thumb = |instruction: u32| is_thumb_division(instruction.rotate_left(16));
    // udiv, sdiv, vdiv and vsqrt; then umull, vfma, vneg and vabs.
    assert!([0xfbb1_f0f2, 0xfb91_f0f2, 0xee80_0a81, 0xeeb1_0ae0].into_iter().all(thumb));
    assert!(![0xfba2_0103, 0xeea0_0a81, 0xeeb1_0a60, 0xeeb0_0ae0].into_iter().any(thumb));
    // divu, then mulhu.
    assert!(is_riscv_division(0x02b5_5533) && !is_riscv_division(0x02b5_3533));
}

#[test]
fn only_instructions_that_ran_between_marks_count() {
    let trace = "Trace f\nTrace count_mark\nTrace f\nStopped execution\nTrace f\nTrace f\n\
                 Trace count_mark\nTrace f\nTrace count_mark\nTrace count_mark\n";
    assert_eq!(between_marks(trace), [2, 0]);
}
