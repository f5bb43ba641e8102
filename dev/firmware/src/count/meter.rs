//! The three ways to measure a call: by the clock, by the stack's paint, and between marks.

use super::calls::{Call, Function};
use crate::cpu;
use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// A call's input, output and residual.
pub type Buffers<'a, In, Out> = (&'a [In], &'a mut [Out], &'a mut [In]);

/// Logs what the host needs to check its ticks an instruction.
#[inline(never)]
pub fn start_clock() {
    fn nops<const COUNT: usize>() -> u32 {
        let function = Function(|_: &[i8], _: &mut [i8]| {
            // SAFETY: the instructions do nothing.
            unsafe { core::arch::asm!(".rept {}", "nop", ".endr", const COUNT) };
            Ok(())
        });
        ticks(black_box(&function), black_box((&[], &mut [], &mut [])))
    }
    cpu::start_clock();
    let (idle, few, more) = (nops::<0>(), nops::<1>(), nops::<101>());
    defmt::println!(
        "clock | {} ticks for an empty call, {} with a nop, {} with a hundred more",
        idle,
        few,
        more
    );
}

#[inline(never)]
pub fn ticks<In, Out>(call: &dyn Call<In, Out>, (x, y, residual): Buffers<In, Out>) -> u32 {
    cpu::ticks_of(|| _ = call.call(x, y, residual))
}

#[inline(never)]
pub fn stack<In, Out>(call: &dyn Call<In, Out>, (x, y, residual): Buffers<In, Out>) -> usize {
    let mut accepted = false;
    let bytes = cpu::stack_of::<256>(|| accepted = call.call(x, y, residual).is_ok());
    assert!(accepted, "a call was refused");
    bytes
}

/// The ticks and the stack of a call that takes much of both.
#[inline(never)]
pub fn long_call<In, Out>(
    call: &dyn Call<In, Out>,
    (x, y, residual): Buffers<In, Out>,
) -> (u32, usize) {
    let mut accepted = false;
    let bytes = cpu::stack_of::<2048>(|| accepted = call.call(x, y, residual).is_ok());
    assert!(accepted, "a call was refused");
    PERIODS.store(0, Relaxed);
    cpu::with_timer(PERIOD - 1, || _ = call.call(x, y, residual));
    cpu::start_clock();
    (PERIODS.load(Relaxed) * PERIOD, bytes)
}

/// The clock would wrap, so a long call is counted in whole periods of this many ticks.
const PERIOD: u32 = 1 << 14;
static PERIODS: AtomicU32 = AtomicU32::new(0);

pub fn on_timer() {
    PERIODS.store(PERIODS.load(Relaxed) + 1, Relaxed);
}

#[inline(never)]
pub fn mark<In, Out>(call: &dyn Call<In, Out>, (x, y, residual): Buffers<In, Out>) {
    count_mark();
    _ = call.call(x, y, residual);
    count_mark();
}

/// The host models what runs between two calls of this.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn count_mark() {
    black_box(0x5a);
}
