//! What an RTOS does to a call. A layer called from an interrupt handler, in the middle of another
//! call, disturbs neither. Nor does a cleared FPSCR change a result.

use super::inputs::in_tiers;
use crate::{cpu, layers};
use core::array::from_fn;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use dynorm::f16;
use dynorm::quant::prepared_len;
use dynorm_reference::{Case, Forms, Formula, Number, Version};

/// Odd, so that interrupts also land in tails.
const CHANNELS: usize = 75;
/// Each layer must be interrupted this often.
const INTERRUPTIONS: u32 = 16;
/// In ticks: longer than the handler takes on the slowest core.
const PERIOD: u32 = 40_009;

static IN_CALL: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicU32 = AtomicU32::new(0);
static HANDLER_DIGEST: AtomicU32 = AtomicU32::new(0);
static HANDLER_DISTURBED: AtomicBool = AtomicBool::new(false);

/// Runs a float layer and an integer one, which between them use every kind of register.
#[inline(never)]
fn handlers_work() -> u32 {
    /// DyT of one channel, from i8 to i8.
    static WORDS: [u32; 23] = [
        0x6d6e7964, 1, 0x80803, 0x3d800000, 0, 0x3c000000, 0, 1, 21, 0x100000, 0, 0, 23,
        0x49900000, 0, 0, 0, 0, 23, 0x49900000, 0, 0, 0x40000000,
    ];
    let weight = [-1.5, 0.25, 3.0];
    let case = Case::new(Formula::Dyt { alpha: 0.7, gain: 1.0 }, &weight);
    let (mut floats, mut steps) = (weight, [8_i8]);
    layers::float(&case, &mut |(layer, _)| _ = layer.in_place(&mut floats));
    layers::prepared::<i8, i8>(&case, &WORDS, &mut |(layer, _)| _ = layer.in_place(&mut steps));
    floats.iter().fold(steps[0] as u32, |digest, y| digest.rotate_left(7) ^ y.to_bits())
}

pub fn on_timer() {
    if IN_CALL.load(SeqCst) {
        INTERRUPTED.store(INTERRUPTED.load(SeqCst) + 1, SeqCst);
    }
    if handlers_work() != HANDLER_DIGEST.load(SeqCst) {
        HANDLER_DISTURBED.store(true, SeqCst);
    }
}

#[inline(never)]
pub fn check() -> bool {
    HANDLER_DIGEST.store(handlers_work(), SeqCst);
    let weight: [f32; CHANNELS] = from_fn(|channel| 0.5 + channel as f32 / 64.0);
    let (x, mut passed) = (weight.map(|weight| 9.0 - 8.0 * weight), true);
    let halves = weight.map(f16::narrow);
    for (formula, tier) in Formula::usual(CHANNELS).into_iter().flat_map(in_tiers) {
        let case = Case { tier, ..Case::new(formula, &weight) };
        layers::float(&case, &mut |(layer, _)| passed &= is_undisturbed(layer, &x));
        layers::float(&Case { tier, ..Case::new(formula, &halves) }, &mut |(layer, _)| {
            passed &= is_undisturbed(layer, &x.map(f16::narrow));
        });

        let input = layers::quantization::<i16>(1.0 / 4096.0, 0);
        let output = layers::quantization::<i16>(case.scale_for_range(32_000.0), 0);
        let mut buffer = [0; prepared_len(CHANNELS)];
        let words = layers::prepare((&case, Version::One), (input, output), &mut buffer);
        layers::prepared::<i16, i16>(&case, words, &mut |(layer, _)| {
            passed &= is_undisturbed(layer, &x.map(|x| (x * 4096.0) as i16));
        });
    }
    passed && !HANDLER_DISTURBED.load(SeqCst)
}

#[inline(never)]
fn is_undisturbed<T: Copy + Default + PartialEq>(layer: &dyn Forms<T>, x: &[T; CHANNELS]) -> bool {
    let (mut calm, mut y) = ([T::default(); CHANNELS], [T::default(); CHANNELS]);
    let mut passed = layer.rows(x, &mut calm).is_ok();
    cpu::with_cleared_fpu_status(&mut || passed &= layer.rows(x, &mut y).is_ok());
    passed &= y == calm;
    INTERRUPTED.store(0, SeqCst);
    cpu::with_timer(PERIOD, || {
        while INTERRUPTED.load(SeqCst) < INTERRUPTIONS {
            y.fill(T::default());
            IN_CALL.store(true, SeqCst);
            passed &= layer.rows(x, &mut y).is_ok();
            IN_CALL.store(false, SeqCst);
            passed &= y == calm;
        }
    });
    passed
}
