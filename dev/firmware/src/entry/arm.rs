//! The handlers of a Cortex-M.

use crate::cpu::uses_fpu;

const CPACR: *mut u32 = 0xe000_ed88_usize as _;
const FPU_ACCESS: u32 = 0xf << 20;
const CCR: *mut u32 = 0xe000_ed14_usize as _;
/// Lets an Armv8.1-M core remember a loop, without which each `le` is a taken branch.
const LOOP_CACHE: u32 = 1 << 19;

#[cortex_m_rt::entry]
fn main() -> ! {
    // The runtime switches the FPU on only under the hard-float ABI.
    if uses_fpu() {
        // SAFETY: this only grants access.
        unsafe { CPACR.write_volatile(CPACR.read_volatile() | FPU_ACCESS) };
    }
    if dynorm::Helium::detect() != dynorm::Helium::Absent {
        // SAFETY: a core with Helium has this bit, which changes only its speed.
        unsafe { CCR.write_volatile(CCR.read_volatile() | LOOP_CACHE) };
    }
    cortex_m::asm::dsb();
    cortex_m::asm::isb();
    crate::run()
}

#[cortex_m_rt::exception]
unsafe fn HardFault(frame: &cortex_m_rt::ExceptionFrame) -> ! {
    defmt::println!("hard fault at {:#x}", frame.pc());
    semihosting::process::exit(3)
}

#[cortex_m_rt::exception]
fn SysTick() {
    crate::on_timer();
}
