//! Judges what the firmware's sweep wrote. `dev/firmware/src/sweep.rs` gives the order.

use crate::image::Image;
use crate::qemu::backend;
use anyhow::{Context, Result, anyhow, ensure};
use dynorm_reference::dynorm::{bf16, f16};
use dynorm_reference::{Activation, Case, Formula, Number, Tier};
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::time::Duration;
use zerocopy::IntoBytes;

const CHANNELS: usize = 128;

pub fn run(image: &Image, f32_stride: u32) -> Result<()> {
    let patience = Duration::from_secs(120 + 400_000 / u64::from(f32_stride));
    let log = image.run(&format!("sweep:{f32_stride}"), &[], patience)?.succeeded()?;
    let path = image.folder.join("sweep.bin");
    let mut results = Results { backend: backend(&log)?, file: BufReader::new(File::open(&path)?) };
    results.judge(0..=0xffff, |bits| f16::from_bits(bits as u16))?;
    results.judge(0..=0xffff, |bits| bf16::from_bits(bits as u16))?;
    results.judge((0..=u32::MAX).step_by(f32_stride as usize), f32::from_bits)?;
    Ok(fs::remove_file(path)?)
}

struct Results<'a> {
    backend: &'a str,
    file: BufReader<File>,
}

impl Results<'_> {
    fn judge<T: Number>(
        &mut self,
        bits: impl Iterator<Item = u32>,
        value: fn(u32) -> T,
    ) -> Result<()> {
        let weight = [T::narrow(1.0); CHANNELS];
        let curves = Formula::usual(CHANNELS).into_iter().filter(|formula| !formula.is_norm());
        let cases = curves
            .flat_map(|formula| Tier::ALL.map(|tier| Case { tier, ..Case::new(formula, &weight) }));
        let mut cases: Vec<_> = cases.map(|case| (case, 0.0_f64)).collect();
        let activations = Activation::ALL.map(|it| Tier::ALL.map(|tier| (it, tier, 0.0_f64)));
        let mut activations = activations.concat();
        let (mut bits, mut count) = (bits.peekable(), 0_u64);
        while bits.peek().is_some() {
            let x: [T; CHANNELS] =
                std::array::from_fn(|_| value(bits.next().inspect(|_| count += 1).unwrap_or(0)));
            for (case, worst) in &mut cases {
                let (y, name) = (self.row::<T>()?, case.formula.name());
                let share = case.check_on(self.backend, &x, &y).map_err(|wrong| {
                    anyhow!("{name} {} {:?} of {:?}: {wrong:?}", T::NAME, case.tier, x[wrong.index])
                })?;
                *worst = worst.max(share);
                let beyond =
                    y.iter().position(|y| y.widen().abs() > 1.0 && case.formula.gain() == 1.0);
                ensure!(
                    beyond.is_none(),
                    "{name} {} exceeds 1 at {:?}",
                    T::NAME,
                    beyond.map(|at| x[at])
                );
            }
            for (activation, tier, worst) in &mut activations {
                let share = activation.check(*tier, &x, &self.row::<T>()?).map_err(|wrong| {
                    anyhow!(
                        "{activation:?} {} {tier:?} of {:?}: {wrong:?}",
                        T::NAME,
                        x[wrong.index]
                    )
                })?;
                *worst = worst.max(share);
            }
        }
        println!("sweep of {count} {}: passed", T::NAME);
        let layers = cases.iter().map(|&(case, worst)| (case.formula.name(), case.tier, worst));
        let activations = activations.iter().map(|&(it, tier, worst)| (it.name(), tier, worst));
        for (name, tier, worst) in layers.chain(activations).filter(|&(.., worst)| worst > 0.0) {
            println!("  {name} {tier:?} takes {:.0}% of its bound", 100.0 * worst);
        }
        Ok(())
    }

    fn row<T: Number>(&mut self) -> Result<[T; CHANNELS]> {
        let mut y = [T::default(); CHANNELS];
        self.file.read_exact(y.as_mut_bytes()).context("the sweep ends too soon")?;
        Ok(y)
    }
}
