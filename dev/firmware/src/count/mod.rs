//! Times `forward` for every layer, type and tier, and measures its stack.

mod plain;

use crate::{cpu, layers};
use core::array::from_fn;
use core::hint::black_box;
use dynorm::quant::prepared_len;
use dynorm::{Output, Weight, bf16, f16};
use dynorm_reference::{Case, Forms, Formula, Number, Random, Step, Target, Tier};
use plain::Real;

const CHANNELS: usize = 256;

/// Returns whether every call was accepted.
pub fn all() -> bool {
    start_clock();
    let mut random = Random::new(7);
    // The two halves are alike, since the cost of a soft float depends on its value.
    let mut twice = |value: fn(&mut Random) -> f32| {
        let half: [f32; CHANNELS / 2] = from_fn(|_| value(&mut random));
        from_fn(|channel| half[channel % half.len()])
    };
    let data = Data {
        weight: twice(|random| random.between(0.5, 1.5)),
        bias: twice(|random| random.between(-0.25, 0.25)),
        x: twice(|random| 2.0 * random.bell()),
    };
    Formula::usual(CHANNELS).into_iter().all(|formula| {
        data.floats::<f32, f32>(formula, "f32")
            && data.floats::<f16, f16>(formula, "f16")
            && data.floats::<f16, f32>(formula, "f16, f32 weights")
            && data.floats::<bf16, bf16>(formula, "bf16")
            && data.floats::<bf16, f32>(formula, "bf16, f32 weights")
            && data.integers::<i8, i8>(formula, "i8", 127.0)
            && data.integers::<i16, i8>(formula, "i16 to i8", 127.0)
            && data.integers::<i16, i16>(formula, "i16", 32_767.0)
            && data.integers::<i16, i16>(formula, "i16, widest range", 524_000.0)
    })
}

/// Logs what the host needs to check its ticks an instruction.
#[inline(never)]
fn start_clock() {
    cpu::start_clock();
    fn nops<const COUNT: usize>() {
        // SAFETY: the instructions do nothing.
        unsafe { core::arch::asm!(".rept {}", "nop", ".endr", const COUNT) }
    }
    let (idle, few, more) = (cpu::ticks_of(|| ()), timed(&mut nops::<1>), timed(&mut nops::<101>));
    defmt::println!(
        "clock | {} ticks for nothing, {} for a nop, {} for a hundred more",
        idle,
        few,
        more
    );
}

struct Data {
    weight: [f32; CHANNELS],
    bias: [f32; CHANNELS],
    x: [f32; CHANNELS],
}

/// Builds a layer of this tier and width, and passes it on.
type Build<'a, In, Out> = &'a mut dyn FnMut(Tier, usize, layers::Visitor<'_, In, Out>);

fn case<'a, W>(formula: Formula, tier: Tier, weight: &'a [W], bias: &'a [W]) -> Case<'a, W> {
    let bias = (!matches!(formula, Formula::RmsNorm { .. })).then_some(bias);
    Case { formula, tier, channels: weight.len(), weight: Some(weight), bias }
}

impl Data {
    #[inline(never)]
    fn floats<T: Number + Real, W: Number + Real + Weight<T>>(
        &self,
        formula: Formula,
        types: &str,
    ) -> bool {
        let (weight, bias) = (self.weight.map(W::narrow), self.bias.map(W::narrow));
        let (x, mut y) = (self.x.map(T::narrow), [T::default(); CHANNELS]);
        let plain =
            timed(&mut || plain::forward(formula, (&weight, &bias), (1.0, 1.0), &x, &mut y));
        // A huge row that is off centre takes the slow paths.
        let huge = if T::NAME == "f16" { 3e4 } else { 1e38 };
        let hard: [T; ODD] = from_fn(|channel| T::narrow(huge * [1.0, 2.0][channel % 2]));
        measure((formula, types, plain), (&x, &hard), &mut y, &mut |tier, channels, visit| {
            layers::weighted(&case(formula, tier, &weight[..channels], &bias[..channels]), visit);
        })
    }

    #[inline(never)]
    fn integers<In, Out>(&self, formula: Formula, types: &str, range: f32) -> bool
    where
        In: Step + Real,
        Out: Step + Output<In> + Target<In> + Real,
    {
        let (weight, bias) = (&self.weight, &self.bias);
        let step = 8.0 / In::MAX as f32;
        let (x, mut y) =
            (self.x.map(|x| In::wrapped((x / step) as i32)), [Out::default(); CHANNELS]);
        let scale = |case: &Case<f32>| case.scale_for_range(range);
        let scales = (step, 1.0 / scale(&case(formula, Tier::Precise, weight, bias)));
        let plain = timed(&mut || plain::forward(formula, (weight, bias), scales, &x, &mut y));
        let low_amplitude = from_fn(|channel| In::wrapped(channel as i32 % 3));
        let (mut buffer, mut prepared_for) = ([0; prepared_len(CHANNELS)], 0);
        measure(
            (formula, types, plain),
            (&x, &low_amplitude),
            &mut y,
            &mut |tier, channels, visit| {
                let case = case(formula, tier, &weight[..channels], &bias[..channels]);
                // The words hold both tiers.
                if core::mem::replace(&mut prepared_for, channels) != channels {
                    let (input, output) = (
                        layers::quantization::<In>(step, -5),
                        layers::quantization::<Out>(scale(&case), 3),
                    );
                    layers::prepare(&case, (input, output), &mut buffer);
                }
                layers::prepared(&case, &buffer, visit);
            },
        )
    }
}

/// The width at which the stack is measured: it has a body and a tail in every loop.
const ODD: usize = 75;

#[inline(never)]
fn timed(work: &mut dyn FnMut()) -> u32 {
    cpu::ticks_of(black_box(work))
}

/// The host counts the divisions between two calls of this.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn count_mark() {
    black_box(0x5a);
}

#[derive(Clone, Copy, Default)]
struct Cost {
    whole: u32,
    half: u32,
    stack: usize,
    address: usize,
}

/// Logs a line for each tier. Half the width tells the fixed cost of a call from the rest.
#[inline(never)]
fn measure<In: Copy, Out: Copy>(
    (formula, types, plain): (Formula, &str, u32),
    (x, hard): (&[In; CHANNELS], &[In; ODD]),
    y: &mut [Out; CHANNELS],
    build: Build<'_, In, Out>,
) -> bool {
    let (mut accepted, mut costs) = (true, [Cost::default(); 2]);
    for channels in [CHANNELS, CHANNELS / 2, ODD] {
        for (tier, cost) in Tier::ALL.into_iter().zip(&mut costs) {
            build(tier, channels, &mut |(layer, address)| {
                let (x, y) = (&x[..channels], &mut y[..channels]);
                match channels {
                    CHANNELS => {
                        count_mark();
                        cost.whole = ticks(layer, x, y);
                        count_mark();
                    }
                    ODD => {
                        cost.stack = stack_bytes(layer, x, y).max(stack_bytes(layer, hard, y));
                        accepted &= layer.rows(x, y).is_ok();
                    }
                    _ => cost.half = ticks(layer, x, y),
                }
                cost.address = address;
            });
        }
    }
    for (tier, Cost { whole, half, stack, address }) in ["Precise", "Fast"].into_iter().zip(costs) {
        defmt::println!(
            "{} | {} | {} | {} ticks for a row, {} for half of it, {} by libm; {} bytes of stack; at {}",
            formula.name(),
            types,
            tier,
            whole,
            half,
            plain,
            stack,
            address,
        );
    }
    accepted
}

#[inline(never)]
fn ticks<In: Copy, Out: Copy>(layer: &dyn Forms<In, Out>, x: &[In], y: &mut [Out]) -> u32 {
    cpu::ticks_of(|| _ = layer.rows(x, y))
}

#[inline(never)]
fn stack_bytes<In: Copy, Out: Copy>(layer: &dyn Forms<In, Out>, x: &[In], y: &mut [Out]) -> usize {
    cpu::stack_of::<256>(|| _ = layer.rows(x, y))
}
