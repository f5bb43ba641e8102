//! The arithmetics 4 to 7, which only version 2 has, and how their constants lie in the two sections.

use super::fields::{Fields, Section, pack};
use super::preamble::require;
use crate::error::{Error, const_try};
use crate::kernel::integer::{Gate, GroupNorm, Grouped, I16Gate, I16Norm, Kernel, Norm, Sigmoid};
use crate::layer::Kind;
use crate::math::fixed::coefficients::ISRU_REACH;
use crate::math::fixed::{
    I16_LONG, I16_SHORT, I16Polynomial, I32_FITTED, I32_NEWTON, I32Polynomial, Isru, SeededIsru,
};
use core::ops::RangeInclusive;

/// The final shifts allowed on 16-bit lanes. From 2 on, a Cortex-M4 can shift by multiplying. Up to
/// 6, a zero point leaves room for the product in 16 bits.
pub(crate) const I16_SHIFTS: RangeInclusive<u32> = 2..=6;

/// The slope of [`I32_NEWTON`] with which the farthest i16 is at the end of the seed's fit.
pub(crate) const STEEPEST_SEEDED: u32 = (ISRU_REACH as u32) << 23;

/// # Safety
/// `I16` is `repr(C)`, aligned to 4, and has only integers.
pub(crate) unsafe trait WithI16Kernel {
    /// The kernel on 16-bit lanes.
    type I16: Kernel<Weight = i16>;
}

macro_rules! extended {
    ($([$($generics:tt)*] $kind:ty => $kernel:ty;)*) => {$(
        // SAFETY: each is an `I16Norm`, an `I16Polynomial` or an `I16Gate`, or a transparent wrapper of one.
        unsafe impl<$($generics)*> WithI16Kernel for $kind {
            type I16 = $kernel;
        }
    )*};
}

extended! {
    [const CENTERED: bool] Norm<CENTERED> => I16Norm<CENTERED>;
    [const CENTERED: bool] Grouped<CENTERED> => Grouped<CENTERED, I16Norm<CENTERED>>;
    [] GroupNorm => GroupNorm<I16Norm<true>>;
    [S] Sigmoid<S> => I16Polynomial;
    [] Isru => I16Polynomial;
    [S] Gate<S> => I16Gate;
}

/// Whether this layer can have this code, from and to integers of these sizes.
#[inline(always)]
pub(crate) const fn offers(kind: Kind, sizes: (usize, usize), code: u8) -> bool {
    match code {
        I16_SHORT | I16_LONG if kind.is_activation() => sizes.0 == 1,
        I16_SHORT => sizes.1 == 1,
        I16_LONG => sizes.1 == 1 && kind.is_element_wise(),
        I32_FITTED | I32_NEWTON => sizes.1 == 2 && matches!(kind, Kind::DyIsru),
        _ => false,
    }
}

/// Views the sections as the kernel on 16-bit lanes. Each tier has its own polynomial, and a norm or
/// an activation serves both.
#[inline(always)]
pub(crate) fn i16_kernel<K: WithI16Kernel>(sections: &[Section; 2], is_fast: bool) -> &K::I16 {
    const { assert!(size_of::<K::I16>() <= size_of::<[Section; 2]>()) };
    let second = is_fast && size_of::<K::I16>() <= size_of::<Section>();
    // SAFETY: the words from there on are enough and aligned, and any are such a kernel.
    unsafe { &*sections.as_ptr().add(second.into()).cast() }
}

#[inline(always)]
const fn polynomial(section: &Section) -> &I16Polynomial {
    const { assert!(size_of::<I16Polynomial>() == size_of::<Section>()) };
    // SAFETY: it has only integers, and the size and alignment of a section.
    unsafe { &*section.as_ptr().cast() }
}

/// The sections of a loaded layer, with the copies of the last word that an [`I32Polynomial`] needs.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Constants {
    pub(crate) sections: [Section; 2],
    copies: [u32; 3],
}

impl Constants {
    #[inline(always)]
    pub(crate) const fn new(sections: [Section; 2]) -> Self {
        Self { sections, copies: [sections[1][5]; 3] }
    }

    /// The kernel of [`I32_FITTED`].
    #[inline(always)]
    pub(crate) const fn polynomial(&self) -> &I32Polynomial {
        const { assert!(size_of::<I32Polynomial>() == size_of::<Self>()) };
        // SAFETY: it has only integers, and the same size and alignment.
        unsafe { &*core::ptr::from_ref(self).cast() }
    }

    /// The kernel of [`I32_NEWTON`], whose argument is in the same place.
    #[inline(always)]
    pub(crate) const fn seeded_isru(&self) -> &Sigmoid<SeededIsru> {
        // SAFETY: a `Sigmoid` is `repr(C)`, and has only its argument.
        unsafe { &*core::ptr::from_ref(&self.polynomial().argument).cast() }
    }
}

/// Checks a header whose codes are from 4 to 7, and converts its sections for the kernels. Within
/// these limits every backend gives the same bits.
#[inline(always)]
pub(crate) const fn load(
    fields: &mut Fields,
    (kind, sizes): (Kind, (usize, usize)),
    zero_point: i32,
) -> Result<(), Error> {
    const FIRST: usize = Fields::PRECISE_AT;
    let [precise, fast] = fields.codes;
    const_try!(require(
        offers(kind, sizes, precise) && offers(kind, sizes, fast),
        Fields::FLAGS_AT
    ));
    if sizes.1 == 2 {
        const_try!(require(precise == fast, Fields::FLAGS_AT));
        if precise == I32_NEWTON {
            let [[center, shift, slope, a, b, c], [d, e, f, g, h, i]] = fields.sections;
            const_try!(require(center == 0, FIRST));
            const_try!(require(shift == 16, FIRST + 1));
            const_try!(require(slope <= STEEPEST_SEEDED, FIRST + 2));
            const_try!(require(a | b | c == 0, FIRST + 3));
            return require(d | e | f | g | h | i == 0, FIRST + 6);
        }
        let I32Polynomial { argument, coefficients: [c0, c1, c2, ..], .. } =
            *Constants::new(fields.sections).polynomial();
        const_try!(require(argument.center == 0, FIRST));
        const_try!(require(argument.shift >= 16 && argument.shift <= 29, FIRST + 1));
        // The assembly saturates the input where other loops clamp it. The two agree only where the
        // curve is flat.
        const_try!(require(argument.slope >= 1 << 30 || argument.shift == 16, FIRST + 2));
        const_try!(require(argument.offset == 0, FIRST + 3));
        // Helium's last three Horner steps saturate, where other backends wrap.
        const_try!(require(c0.unsigned_abs() < 1 << 30, FIRST + 4));
        const_try!(require(c1.unsigned_abs() < 1 << 30, FIRST + 5));
        return require(c2.unsigned_abs() < 1 << 30, FIRST + 6);
    }
    if cfg!(target_endian = "big") {
        return Err(Error::Version(2));
    }
    let has_shift = fields.shift >= *I16_SHIFTS.start() && fields.shift <= *I16_SHIFTS.end();
    const_try!(require(has_shift, Fields::FLAGS_AT));
    const_try!(require(fields.common_bias.unsigned_abs() < 1 << 14, Fields::FLAGS_AT + 1));
    if kind.is_element_wise() {
        let [precise, fast] = &fields.sections;
        const_try!(require(polynomial(precise).is_valid(sizes.0 == 1), FIRST));
        return require(polynomial(fast).is_valid(sizes.0 == 1), Fields::FAST_AT);
    }
    if kind.is_activation() {
        let [first, [_, a, b, c, d, e]] = &fields.sections;
        const_try!(require(fields.shift == I16Gate::SHIFT, Fields::FLAGS_AT));
        const_try!(require(polynomial(first).is_valid(true), FIRST));
        return require(*a | *b | *c | *d | *e == 0, Fields::FAST_AT + 1);
    }
    let [[.., last], [shift, a, b, c, d, e]] = &mut fields.sections;
    const_try!(require(*last == 0, FIRST + 5));
    const_try!(require(*shift < 32 && *a | *b | *c | *d | *e == 0, Fields::FAST_AT));
    *last = zero_point as u32;
    Ok(())
}

pub(crate) fn encode_norm<const CENTERED: bool>(norm: I16Norm<CENTERED>) -> [Section; 2] {
    let I16Norm { unit, eps: [a, b], per_value: [c, d], shift, .. } = norm;
    [[unit, a, b, c, d, 0], [shift, 0, 0, 0, 0, 0]]
}

pub(crate) fn encode_i16_polynomial(polynomial: I16Polynomial) -> Section {
    let I16Polynomial { center, limit, gain, refinement, coefficients } = polynomial;
    let [c0, c1, c2, c3, c4, c5, c6, _] = coefficients;
    let (first, second) = (pack(center, limit as i16), pack(gain as i16, refinement as i16));
    [first, second, pack(c0, c1), pack(c2, c3), pack(c4, c5), pack(c6, 0)]
}

pub(crate) fn encode_i16_gate(gate: I16Gate) -> [Section; 2] {
    [encode_i16_polynomial(gate.polynomial), [pack(gate.start, gate.one), 0, 0, 0, 0, 0]]
}

pub(crate) fn encode_i32_polynomial(polynomial: I32Polynomial) -> [Section; 2] {
    let [c0, c1, later @ ..] = polynomial.coefficients.map(|coefficient| coefficient as u32);
    [[0, polynomial.argument.shift, polynomial.argument.slope as u32, 0, c0, c1], later]
}

pub(crate) fn encode_seeded_isru(slope: u32) -> [Section; 2] {
    [[0, 16, slope, 0, 0, 0], [0; 6]]
}
