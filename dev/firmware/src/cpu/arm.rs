//! Cortex-M. SysTick is both the clock and the timer, since every core has it.
//!
//! The FPU's instructions are numbers, so that they assemble for targets without one.

use core::arch::asm;
use cortex_m::peripheral::{SYST, syst::SystClkSource};

const LONGEST_PERIOD: u32 = 0xff_ffff;

pub fn uses_fpu() -> bool {
    let backend = dynorm::Backend::detect().name();
    matches!(backend, "fpu" | "fpu+dsp" | "helium" | "helium-int" | "fpu+helium-int")
}

fn start_systick(period: u32) -> SYST {
    // SAFETY: only this module uses SysTick, and never from a handler.
    let mut systick = unsafe { cortex_m::Peripherals::steal() }.SYST;
    systick.set_clock_source(SystClkSource::Core);
    systick.set_reload(period);
    systick.clear_current();
    systick.enable_counter();
    systick
}

pub fn start_clock() {
    start_systick(LONGEST_PERIOD);
    while SYST::get_current() == 0 {}
}

/// On a real core a tick is a cycle.
#[inline(always)]
pub fn ticks_of(work: impl FnOnce()) -> u32 {
    let start = SYST::get_current();
    work();
    start.wrapping_sub(SYST::get_current()) & LONGEST_PERIOD
}

/// Interrupts `work` every `period` ticks.
pub fn with_timer(period: u32, work: impl FnOnce()) {
    let mut systick = start_systick(period);
    systick.enable_interrupt();
    work();
    systick.disable_interrupt();
}

#[inline(always)]
pub fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) pointer, options(nomem, nostack)) };
    pointer
}

/// Whether `work` leaves r4 to r11, s16 to s31 and the FPU's mode as it found them. `clobber`
/// changes one on purpose.
#[inline(never)]
pub fn keeps_registers(mut work: &mut dyn FnMut(), clobber: bool) -> bool {
    extern "C" fn call(work: &mut &mut dyn FnMut()) {
        work();
    }
    /// All of FPSCR but its flags.
    const MODE: u32 = 0x07ff_0000;
    let before: [u32; 24] = core::array::from_fn(|index| 0x1234_5600 + index as u32);
    let (mut registers, mode) = (before, fpu_status() & MODE);
    // SAFETY: the block saves and restores all that it changes, beyond what a call may. It keeps
    // the stack aligned, and touches the FPU only if it is on.
    unsafe {
        asm!(
            include_str!("call_with_registers.s"),
            inout("r0") &mut work => _,
            inout("r1") call => _,
            inout("r2") &mut registers => _,
            inout("r3") u32::from(uses_fpu()) | u32::from(clobber) << 1 => _,
            out("r12") _, out("lr") _,
            out("d0") _, out("d1") _, out("d2") _, out("d3") _,
            out("d4") _, out("d5") _, out("d6") _, out("d7") _,
        );
    }
    registers == before && fpu_status() & MODE == mode
}

/// Runs `work` with the FPSCR of 0 that some kernels give a new thread.
pub fn with_cleared_fpu_status(work: &mut dyn FnMut()) {
    let before = fpu_status();
    set_fpu_status(0);
    work();
    set_fpu_status(before);
}

fn fpu_status() -> u32 {
    let mut status = 0;
    if uses_fpu() {
        // SAFETY: the FPU is on, and this only reads.
        unsafe {
            asm!(".inst.w 0xeef10a10 @ vmrs r0, fpscr", out("r0") status, options(nomem, nostack))
        };
    }
    status
}

fn set_fpu_status(status: u32) {
    if uses_fpu() {
        // SAFETY: the FPU is on, and the callers change only LTPSIZE, which compiled code ignores.
        unsafe { asm!(".inst.w 0xeee10a10 @ vmsr fpscr, r0", in("r0") status, options(nostack)) };
    }
}
