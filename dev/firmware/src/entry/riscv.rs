//! The handlers of a RISC-V core.

use crate::cpu::set_alarm;
use riscv::interrupt::Interrupt;
use riscv::register::mepc;

// The runtime switches the FPU on, if the target has one.
#[riscv_rt::entry]
fn main() -> ! {
    crate::run()
}

#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn on_exception(_: &riscv_rt::TrapFrame) -> ! {
    defmt::println!("exception at {:#x}", mepc::read());
    semihosting::process::exit(3)
}

#[riscv_rt::core_interrupt(Interrupt::MachineTimer)]
fn on_alarm() {
    extern "C" fn work() {
        crate::on_timer();
    }
    #[cfg(not(riscv_fpu))]
    work();
    // The runtime saves only the integer registers.
    // SAFETY: the block restores the stack pointer, and changes only what a call may.
    #[cfg(riscv_fpu)]
    unsafe {
        core::arch::asm!(include_str!("call_keeping_floats.s"), work = sym work, clobber_abi("C"));
    }
    set_alarm();
}
