//! Holds every layer, type and tier to the contract, on the core itself.

mod contract;
mod conversions;
mod fenced;
mod float;
mod functions;
mod hard_cases;
mod inputs;
mod integer_activations;
mod integer_cases;
mod interrupt;
mod real_row;
mod to_i8;

pub use interrupt::on_timer;

use crate::request::Fault;
use dynorm::{bf16, f16};

/// Returns whether all passed.
pub fn all(fault: Option<Fault>) -> bool {
    while core::hint::black_box(fault) == Some(Fault::Hang) {}
    let mut failed = 0;
    let mut report = |what: &str, passed: bool| {
        defmt::println!("{}: {}", what, if passed { "passed" } else { "FAILED" });
        failed += u32::from(!passed);
    };
    report("a real row, from layers in flash", real_row::check());
    report("f32", float::check::<f32, f32>(fault) && float::check_unweighted::<f32>());
    report("integers, the host's bits", integers(fault));
    // Those are enough to show that a fault is caught.
    if fault.is_none() {
        report("f16", float::check::<f16, f16>(None));
        report("bf16", float::check::<bf16, bf16>(None));
        report(
            "f16, f32 weights",
            float::check::<f16, f32>(None) && float::check_unweighted::<f16>(),
        );
        report(
            "bf16, f32 weights",
            float::check::<bf16, f32>(None) && float::check_unweighted::<bf16>(),
        );
        report("f32 to i8", to_i8::check::<f32, f32>());
        // The weights' type matters only to loops that are checked above.
        report("f16 and bf16 to i8", to_i8::check::<f16, f16>() && to_i8::check::<bf16, f32>());
        report("tanh, rsqrt and erf on slices", functions::check());
        report("GELU and SiLU", functions::activations());
        report("a long row", hard_cases::long_row());
        report("calls from an interrupt handler, and with a cleared FPSCR", interrupt::check());
    }
    failed == 0
}

fn integers(fault: Option<Fault>) -> bool {
    static HOST_DIGESTS: &[u32] = &include!(concat!(env!("OUT_DIR"), "/digests.rs"));
    let mut host = HOST_DIGESTS.iter();
    let guard: integer_cases::Guard = |call| crate::cpu::keeps_registers(call, false);
    let mut all_same = true;
    let mut compare = |label: integer_cases::Label, digest: u32| {
        if host.next() != Some(&(digest ^ u32::from(fault.is_some()))) {
            defmt::println!("differs from the host: {}", label);
            all_same = false;
        }
        // One is enough to show that a fault is caught.
        all_same || fault.is_none()
    };
    _ = integer_cases::run_all(guard, &mut compare)
        && conversions::run_all(guard, &mut compare)
        && integer_activations::run_all(guard, &mut compare);
    all_same && host.next().is_none()
}
