//! What differs between Arm and RISC-V: the clock, the timer interrupt and the stack.

#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
mod native;

#[cfg(target_arch = "riscv32")]
pub use native::set_alarm;
use native::stack_pointer;
#[cfg(target_arch = "arm")]
pub use native::uses_fpu;
pub use native::{keeps_registers, start_clock, ticks_of, with_cleared_fpu_status, with_timer};

/// The bytes of stack that `work` takes, which must be fewer than `WORDS` words. No interrupt may be on.
#[inline(always)]
pub fn stack_of<const WORDS: usize>(work: impl FnOnce()) -> usize {
    const PAINT: u32 = 0x5a17_c0de;
    let top = stack_pointer();
    let below = |words: usize| (top - 4 * words) as *mut u32;
    // SAFETY: the stack is far from full, and nothing lives below its pointer.
    let words = unsafe {
        (1..=WORDS).for_each(|words| below(words).write_volatile(PAINT));
        work();
        (1..=WORDS).rev().find(|&words| below(words).read_volatile() != PAINT).unwrap_or(0)
    };
    defmt::assert!(words < WORDS, "the stack went below its paint");
    4 * words
}
