//! Holds one call of a float layer to the contract, and reports a breach.

use super::fenced::{CAPACITY, Fenced};
use super::inputs::fenced;
use crate::cpu;
use crate::request::Fault;
use core::iter::repeat_n;
use dynorm::Backend;
use dynorm_reference::{Case, Forms, Number, Tier};

/// Checks `forward`, and that the same row gives the same bits in place, at another alignment and
/// after another row.
#[inline(never)]
pub fn meets_contract<T: Number, W: Number>(
    case: &Case<'_, W>,
    layer: &dyn Forms<T>,
    x: &[T],
    fault: Option<Fault>,
) -> bool {
    let mut y = fenced::<T>(x.len() % 3, repeat_n(77.0, x.len()));
    let mut accepted = false;
    let kept = cpu::keeps_registers(
        &mut || accepted = layer.rows(x, &mut y).is_ok(),
        fault == Some(Fault::Clobber),
    );
    match fault {
        Some(Fault::WrongResult) => y[0] = T::narrow(y[0].widen() as f32 * 1.00001),
        Some(Fault::StrayWrite) => y.overrun(T::default()),
        _ => {}
    }
    let copies = (CAPACITY / x.len()).min(2);
    let mut again = Fenced::new(T::narrow(999.0), 3, &mut repeat_n(x, copies).flatten().copied());
    accepted &= layer.in_place(&mut again);

    let complaint = if !accepted {
        "the call was refused"
    } else if !kept {
        "a callee-saved register changed"
    } else if !(y.is_intact() && again.is_intact()) {
        "a canary changed"
    } else if !within_contract(case, x, &y) {
        "outside the contract"
    } else if !again.chunks(x.len()).all(|copy| same_bits(copy, &y)) {
        "other bits in place"
    } else {
        return true;
    };
    complain::<T, W>(case, complaint)
}

#[inline(never)]
pub fn same_bits<T: Number>(a: &[T], b: &[T]) -> bool {
    a.iter().copied().map(T::bits).eq(b.iter().copied().map(T::bits))
}

#[inline(never)]
pub fn within_contract<T: Number, W: Number>(case: &Case<'_, W>, x: &[T], y: &[T]) -> bool {
    let verdict = case.check_on(Backend::detect().name(), x, y).inspect_err(|wrong| {
        let input = x[wrong.index].widen();
        defmt::println!(
            "element {}, {}, gives {}, not {}",
            wrong.index,
            input,
            wrong.got,
            wrong.exact
        );
    });
    verdict.is_ok()
}

pub fn complain<T: Number, W: Number>(case: &Case<'_, W>, complaint: &str) -> bool {
    defmt::println!(
        "{} {}, {} weights, fast {}, bias {}, {} channels: {}",
        case.formula.name(),
        T::NAME,
        W::NAME,
        case.tier == Tier::Fast,
        case.bias.is_some(),
        case.channels,
        complaint,
    );
    false
}
