//! Fuzzes a board's backend, which libFuzzer cannot reach. There is no coverage to steer by, so
//! the cases are seeded.
//!
//! Starting QEMU takes far longer than a case. So a batch of cases is drawn twice: first to write
//! their orders, and after the board has answered them all, to judge.

mod cases;
mod exchange;

use crate::image::Image;
use crate::qemu::{backend, numbers};
use anyhow::{Context, Result, ensure};
use exchange::{Exchange, Pass};
use std::fs;
use std::ops::Range;
use std::time::Duration;

const BATCH: usize = 2000;

pub fn run(image: &Image, seeds: Range<u64>, fault: &str, timeout: Duration) -> Result<()> {
    let [orders, answers] = ["orders.bin", "answers.bin"].map(|name| image.folder.join(name));
    let serve = |ordered: &[u8]| {
        fs::write(&orders, ordered)?;
        image.run(&format!("orders {fault}"), &[], timeout)?.succeeded()
    };
    let log = serve(&[])?;
    let [room] = numbers(log.last().context("the firmware wrote no log")?)?;
    let (backend, mut judged) = (backend(&log)?, 0);

    for first in seeds.clone().step_by(BATCH) {
        let batch = first..seeds.end.min(first + BATCH as u64);
        let each = |pass: Pass| {
            let mut exchange = Exchange { backend, room, pass, judged: 0 };
            for seed in batch.clone() {
                cases::run(seed, &mut exchange)
                    .with_context(|| format!("the case that `--fuzz 1 --seed {seed}` runs"))?;
            }
            anyhow::Ok(exchange.judged)
        };
        let mut ordered = Vec::new();
        each(Pass::Ordering(&mut ordered))?;
        serve(&ordered).with_context(|| format!("one of the cases {batch:?}"))?;
        judged += each(Pass::Judging(&fs::read(&answers)?))?;
    }
    let drawn = seeds.end - seeds.start;
    ensure!(judged > 0 || drawn < 20, "the board ran none of {drawn} cases");
    println!("fuzzing: {judged} of {drawn} cases made a layer that fits the RAM, and passed");
    Ok(fs::remove_file(orders).and(fs::remove_file(answers))?)
}
