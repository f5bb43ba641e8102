//! The instructions that ran between two calls of `count_mark`, from QEMU's log.
//!
//! QEMU logs the addresses in each block that it translates, and then each run of a block. That is
//! the same trace as from single steps, in a fraction of the lines.

use super::code::Code;
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::io::BufRead;

pub const MARK: &str = "count_mark";

#[derive(Default)]
pub struct Trace {
    /// The addresses of each block's instructions.
    pub blocks: Vec<Vec<u32>>,
    /// The blocks that each call ran.
    pub calls: Vec<Vec<u32>>,
}

impl Trace {
    /// Of each instruction that one of the calls ran.
    pub fn addresses(&self, call: &[u32]) -> Vec<u32> {
        call.iter().flat_map(|&block| &self.blocks[block as usize]).copied().collect()
    }

    /// Reads what QEMU logs with `-d op,exec,nochain`.
    pub fn read(log: &mut dyn BufRead, code: &Code) -> Result<Self> {
        let mark = code
            .functions
            .iter()
            .position(|name| name.ends_with(MARK))
            .context("no function is named `count_mark`")?;
        let in_mark =
            |address: &u32| code.lines.get(address).is_some_and(|line| line.function == mark);
        let entry = code.lines.keys().copied().filter(in_mark).min();

        let (mut trace, mut line, mut translated) = (Self::default(), String::new(), Vec::new());
        // Each block by its address in QEMU, unless it belongs to the mark.
        let mut known: HashMap<u64, (Option<u32>, bool)> = HashMap::new();
        let (mut call, mut last) = (None::<Vec<u32>>, None);
        loop {
            line.clear();
            let is_over = log.read_line(&mut line)? == 0;
            // QEMU takes back a block that it logged and did not start.
            if line.starts_with("Stopped execution") {
                last = None;
            }
            match last.take() {
                Some((_, true)) => match call.take() {
                    Some(blocks) => trace.calls.push(blocks),
                    None => call = Some(Vec::new()),
                },
                Some((Some(block), _)) => call.iter_mut().for_each(|blocks| blocks.push(block)),
                _ => {}
            }
            let hex = |text: &str| u64::from_str_radix(text.split([' ', '\n']).next()?, 16).ok();
            if is_over {
                ensure!(call.is_none(), "`count_mark` was called an odd number of times");
                return Ok(trace);
            } else if line.starts_with("Trace") {
                let place = line
                    .split_once("0x")
                    .and_then(|(_, rest)| hex(rest))
                    .context("QEMU's trace is malformed")?;
                if let Some(&first) = translated.first() {
                    // Some versions log the addresses within their page.
                    let start =
                        line.split('/').nth(1).and_then(hex).context("QEMU's trace is malformed")?
                            as u32;
                    let block = (!in_mark(&start)).then_some(trace.blocks.len() as u32);
                    known.insert(place, (block, Some(start) == entry));
                    trace.blocks.push(
                        translated.drain(..).map(|address| address - first + start).collect(),
                    );
                }
                last = Some(*known.get(&place).context("QEMU ran a block that it did not log")?);
            } else if line.starts_with("OP:") {
                translated.clear();
            } else if let Some(address) = line.strip_prefix(" ---- ").and_then(hex) {
                translated.push(address as u32);
            }
        }
    }
}

#[test]
fn only_blocks_that_ran_between_marks_count() {
    let code = Code::parse(
        "0 <count_mark>:\n 0:\t4770\tbx lr\n2 <f>:\n 2:\tbf00\tnop\n 4:\t4770\tbx lr\n",
    );
    let (mark, f) = ("Trace 0: 0xa0 [0/0/0]\n", "Trace 0: 0xb0 [0/2/0]\n");
    let start = format!("OP:\n ---- 12 0\n ---- 14 0\n{f}OP:\n ---- 00 0\n{mark}");
    let log = format!(
        "{start}{f}Stopped execution\n{f}{f}{mark}{f}{mark}Stopped execution\n{mark}{mark}"
    );
    let trace = Trace::read(&mut log.as_bytes(), &code).unwrap();
    assert_eq!((&trace.blocks[0], trace.calls), (&vec![2, 4], vec![vec![0, 0], vec![]]));
    assert!(Trace::read(&mut start.as_bytes(), &code).is_err());
}
