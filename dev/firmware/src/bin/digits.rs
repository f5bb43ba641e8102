//! Classifies the digits' test set with each trained model and each kind of norm, and reports what
//! that takes over defmt. `cargo xtask digits` builds this and runs it under QEMU.
#![no_std]
#![no_main]

#[path = "../cpu/mod.rs"]
#[allow(dead_code, unused_imports, reason = "this program needs no timer")]
mod cpu;
#[path = "../entry/mod.rs"]
mod entry;

/// `entry` calls this from the timer's interrupt, which stays off here.
fn on_timer() {}

use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use defmt_semihosting as _;
use digits_model::test_set::{self, Reference, Score};
use digits_model::{Image, Integer, Logits, Norm, Tokens, dyisru, dyt, rmsnorm};
use dynorm::{Error, Layer};
use semihosting::process::exit;

/// The ticks of the current inference in its norms, and of those the ticks in integer layers.
static IN_NORMS: AtomicU32 = AtomicU32::new(0);
static IN_INTEGER_LAYERS: AtomicU32 = AtomicU32::new(0);

#[inline(always)]
fn timed(total: &AtomicU32, work: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    let mut result = Ok(());
    let ticks = cpu::ticks_of(|| result = work());
    total.store(total.load(Relaxed) + ticks, Relaxed);
    result
}

struct Timed<'a, N>(&'a N);

impl<N: Norm> Norm for Timed<'_, N> {
    #[inline(never)]
    fn apply(&self, x: &Tokens, y: &mut Tokens) -> Result<(), Error> {
        timed(&IN_NORMS, || self.0.apply(x, y))
    }
}

/// Also tells the layer from the conversions around it.
struct TimedInteger<'a, L>(&'a Integer<L>);

impl<L: Layer<i16, i8>> Norm for TimedInteger<'_, L> {
    #[inline(never)]
    fn apply(&self, x: &Tokens, y: &mut Tokens) -> Result<(), Error> {
        timed(&IN_NORMS, || {
            self.0.convert_around(x, y, |layer, x, y| {
                timed(&IN_INTEGER_LAYERS, || layer.forward(x, y))
            })
        })
    }
}

type Infer = fn(&Image) -> Result<Logits, Error>;

fn run() -> ! {
    cpu::start_clock();
    let (flash, ram) = footprint();
    let backend = dynorm::Backend::detect();
    defmt::println!(
        "{} | {} images; {} bytes of flash, {} of static RAM",
        backend,
        test_set::LEN,
        flash,
        ram
    );

    let mut passed = true;
    macro_rules! measure {
        ($($model:ident),*) => {$(
            passed &= measure(&$model::PYTORCH, "libm", Score::matches_logits, |image| {
                $model::LIBM.wrap_norms(Timed).logits(image)
            });
            passed &= measure(&$model::PYTORCH, "f32", Score::matches_logits, |image| {
                $model::FLOAT.wrap_norms(Timed).logits(image)
            });
            passed &= measure(&$model::PYTORCH, "i16 to i8", Score::keeps_accuracy, |image| {
                $model::INTEGER.wrap_norms(TimedInteger).logits(image)
            });
        )*};
    }
    measure!(rmsnorm, dyt, dyisru);
    exit(i32::from(!passed))
}

/// Logs one line, and returns whether the score `holds`. The clock wraps after a few million
/// instructions, so each inference is timed alone.
#[inline(never)]
fn measure(pytorch: &Reference, norms: &str, holds: fn(&Score) -> bool, infer: Infer) -> bool {
    let (mut sums, mut stack) = ([0_u64; 3], 0);
    let score = pytorch.score(&mut |image| {
        IN_NORMS.store(0, Relaxed);
        IN_INTEGER_LAYERS.store(0, Relaxed);
        let (mut logits, mut whole) = (Ok(Logits::default()), 0);
        stack = stack.max(cpu::stack_of::<2048>(|| {
            whole = cpu::ticks_of(|| logits = black_box(infer)(image))
        }));
        let ticks = [whole, IN_NORMS.load(Relaxed), IN_INTEGER_LAYERS.load(Relaxed)];
        sums.iter_mut().zip(ticks).for_each(|(sum, ticks)| *sum += u64::from(ticks));
        logits
    });
    let score = defmt::unwrap!(score);
    let [whole, in_norms, in_layers] = sums.map(|sum| sum / test_set::LEN as u64);
    defmt::println!(
        "{} | {} | {} correct, logits within {}; {} ticks an inference, {} in norms, {} in integer \
         layers; {} bytes of stack; at {}",
        pytorch.name,
        norms,
        score.correct,
        score.logit_error,
        whole,
        in_norms,
        in_layers,
        stack,
        infer as usize,
    );
    if !holds(&score) {
        defmt::println!(
            "that is too far from PyTorch, which has {} correct",
            score.reference_correct
        );
    }
    holds(&score)
}

/// The bytes of flash and of static RAM that the whole program takes, by its linker script.
fn footprint() -> (usize, usize) {
    unsafe extern "C" {
        static __stext: u8;
        static __veneer_limit: u8;
        static __sdata: u8;
        static __sheap: u8;
    }
    // The vectors of `cortex-m-rt` lie apart on one board, and are left out.
    let flash = (&raw const __veneer_limit).addr() - (&raw const __stext).addr();
    (flash, (&raw const __sheap).addr() - (&raw const __sdata).addr())
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::println!("{}", defmt::Display2Format(info));
    exit(2)
}
