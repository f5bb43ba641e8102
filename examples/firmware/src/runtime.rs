//! How the firmware ends: with an exit status for the host, whatever happens.

use cortex_m as _;
use defmt_semihosting as _;
use semihosting::process::exit;

/// Takes whether each check passed.
pub fn finish(checks: &[bool]) -> ! {
    let failed = checks.iter().filter(|&&passed| !passed).count();
    defmt::println!("{} passed, {} failed", checks.len() - failed, failed);
    exit(i32::from(failed > 0))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::println!("{}", defmt::Display2Format(info));
    exit(2)
}

#[cortex_m_rt::exception]
unsafe fn HardFault(frame: &cortex_m_rt::ExceptionFrame) -> ! {
    defmt::println!("hard fault at {:#x}", frame.pc());
    exit(3)
}
