//! RISC-V, with the timer where QEMU's `virt` and SiFive's cores have it.

use core::arch::asm;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use riscv::register::{mcycle, mie};

const TIME: *const u64 = 0x0200_bff8 as _;
const ALARM: *mut u64 = 0x0200_4000 as _;

static PERIOD: AtomicU32 = AtomicU32::new(0);

pub fn set_alarm() {
    // SAFETY: these are the timer's registers, which only this module uses.
    unsafe { ALARM.write_volatile(TIME.read_volatile() + u64::from(PERIOD.load(Relaxed))) }
}

/// The cycle counter always runs.
pub fn start_clock() {}

/// On a real core a tick is a cycle.
#[inline(always)]
pub fn ticks_of(work: impl FnOnce()) -> u32 {
    let start = mcycle::read();
    work();
    mcycle::read().wrapping_sub(start) as u32
}

/// Interrupts `work` every `period` ticks of the timer.
pub fn with_timer(period: u32, work: impl FnOnce()) {
    PERIOD.store(period, Relaxed);
    set_alarm();
    // SAFETY: no critical section is open.
    unsafe {
        mie::set_mtimer();
        riscv::interrupt::enable();
    }
    work();
    riscv::interrupt::disable();
}

#[inline(always)]
pub fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads a register.
    unsafe { asm!("mv {}, sp", out(reg) pointer, options(nomem, nostack)) };
    pointer
}

/// The library has no assembly for RISC-V, so the compiler alone keeps its registers.
pub fn keeps_registers(work: &mut dyn FnMut(), _: bool) -> bool {
    work();
    true
}

/// RISC-V's FPU has no mode in which a cleared status differs from the default.
pub fn with_cleared_fpu_status(work: &mut dyn FnMut()) {
    work();
}
