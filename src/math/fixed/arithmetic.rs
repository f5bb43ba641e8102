//! The arithmetics of the integer layers, which differ in how many bits a product keeps.
//!
//! More bits cost more instructions, most of all on a Cortex-M0 and on x86, so preparing gives each
//! layer the cheapest arithmetic that keeps its bound. A new one is a type here, a line in
//! [`PRECISIONS`] and in [`with_arithmetic`], and an error in each curve that offers it.

use crate::lanes::I32Lanes;

/// A way to multiply fixed-point numbers.
pub(crate) trait Arithmetic: Copy {
    const PRECISION: Precision;
    const CODE: u8 = Self::PRECISION.code;

    /// `a·b / 2^32`
    #[inline(always)]
    fn product<W: I32Lanes>(a: W, b: W) -> W {
        a.mul_high(b)
    }

    /// [`product`](Self::product), for a `b` whose low 16 bits are zero.
    #[inline(always)]
    fn product_with_top<W: I32Lanes>(a: W, b: W) -> W {
        a.mul_top(b)
    }

    /// [`product`](Self::product) of `a` and `b << bits`, for 16 to 31 bits.
    #[inline(always)]
    fn product_with_shifted<W: I32Lanes>(a: W, b: W, bits: u32) -> W {
        a.mul_shifted(b, bits)
    }

    /// [`product`](Self::product), which rounds the weight to nearest where that is worth an instruction.
    #[inline(always)]
    fn weigh<W: I32Lanes>(n: W, weight: W) -> W {
        Self::product(n, weight)
    }
}

/// What preparing and the curves need to know of an arithmetic.
#[derive(Clone, Copy)]
pub(crate) struct Precision {
    /// The number that a prepared layer stores, and the index into [`PRECISIONS`] and [`Errors`].
    pub(crate) code: u8,
    /// The error of a weight as `product` uses it, in LSBs of the weight.
    pub(crate) weight_error: f64,
    /// The resolution, in LSBs, of the factor `a` of `product_with_top`.
    pub(crate) factor_step: f64,
    /// Which of a sigmoid's three polynomials it evaluates.
    pub(crate) fit: usize,
    /// How many of the last steps of Horner's rule take a product wider than 16 × 16 bits.
    pub(crate) wide_steps: usize,
}

/// The arithmetics in order of cost, the cheapest first.
pub(crate) const PRECISIONS: [Precision; 4] =
    [Short::PRECISION, Medium::PRECISION, Long::PRECISION, Full::PRECISION];

/// Products of 16 × 16 bits. Good for 9 to 11 bits, which most i8 outputs need.
#[derive(Clone, Copy)]
pub(crate) struct Short;

impl Arithmetic for Short {
    const PRECISION: Precision =
        Precision { code: 0, weight_error: 65536.0, factor_step: 65536.0, fit: 0, wide_steps: 0 };

    #[inline(always)]
    fn product<W: I32Lanes>(a: W, b: W) -> W {
        a.mul_tops(b)
    }

    #[inline(always)]
    fn product_with_top<W: I32Lanes>(a: W, b: W) -> W {
        b.mul_tops(a)
    }

    #[inline(always)]
    fn product_with_shifted<W: I32Lanes>(a: W, b: W, bits: u32) -> W {
        b.shift_left(bits | 16).mul_tops(a)
    }
}

/// Products of 32 × 16 bits. Good for about 14 bits.
#[derive(Clone, Copy)]
pub(crate) struct Medium;

impl Arithmetic for Medium {
    const PRECISION: Precision =
        Precision { code: 1, weight_error: 32768.5, factor_step: 1.0, fit: 1, wide_steps: 3 };

    #[inline(always)]
    fn product<W: I32Lanes>(a: W, b: W) -> W {
        a.mul_top(b)
    }

    #[inline(always)]
    fn weigh<W: I32Lanes>(n: W, weight: W) -> W {
        n.mul_rounded_top(weight)
    }
}

/// Products of 32 × 32 bits where they matter. Good for 15 bits.
#[derive(Clone, Copy)]
pub(crate) struct Long;

impl Arithmetic for Long {
    const PRECISION: Precision = Precision { code: 2, weight_error: 0.5, ..Medium::PRECISION };
}

/// Products of 32 × 32 bits, and longer polynomials. Good for 20 bits.
#[derive(Clone, Copy)]
pub(crate) struct Full;

impl Arithmetic for Full {
    const PRECISION: Precision = Precision { code: 3, fit: 2, wide_steps: 10, ..Long::PRECISION };
}

// Only format version 2 has the next four codes. They have their own kernels, and no `Arithmetic`
// type.

/// The code of a norm, or of the short polynomial, on i16 lanes.
pub(crate) const I16_SHORT: u8 = 4;
/// The code of the long polynomial on i16 lanes.
pub(crate) const I16_LONG: u8 = 5;
/// The code of a polynomial fitted to the layer, on i32 lanes.
pub(crate) const I32_FITTED: u8 = 6;
/// The code of DyISRU by a seed and one of Newton's steps, in the products of [`Long`].
pub(crate) const I32_NEWTON: u8 = 7;
/// Stands for every code, where firmware has not restricted a layer to one arithmetic.
pub(crate) const ANY_ARITHMETIC: u8 = u8::MAX;

/// For each arithmetic, the largest error of a curve's value in `−1..=1`, once `product` has taken
/// it as its first factor. `None` stands for an arithmetic that the curve does not offer.
pub(crate) type Errors = [Option<f64>; PRECISIONS.len()];

/// A mask with a bit set for each arithmetic that the curve offers.
pub(crate) const fn offered([a, b, c, d]: Errors) -> u32 {
    a.is_some() as u32
        | (b.is_some() as u32) << 1
        | (c.is_some() as u32) << 2
        | (d.is_some() as u32) << 3
}

pub(crate) const fn offers(errors: Errors, code: u8) -> bool {
    (code as usize) < PRECISIONS.len() && offered(errors) >> code & 1 != 0
}

pub(crate) const fn has_only_long(errors: Errors) -> bool {
    offered(errors) == 1 << Long::CODE
}

/// Evaluates `$work` with `$type` as the arithmetic of a stored code. It is compiled only for
/// those that `$errors` offers. They include `Full`, unless `Long` is the only one.
macro_rules! with_arithmetic {
    ($code:expr, $errors:expr, |$type:ident| $work:expr) => {
        with_arithmetic!(@ Short Medium Long; $code, $errors, |$type| $work)
    };
    (@ $($cheaper:ident)*; $code:expr, $errors:expr, |$type:ident| $work:expr) => {{
        use $crate::math::fixed as all;
        match $code {
            _ if const { all::has_only_long($errors) } => {
                type $type = all::Long;
                $work
            }
            $(<all::$cheaper as all::Arithmetic>::CODE
                if const { all::offers($errors, <all::$cheaper as all::Arithmetic>::CODE) } =>
            {
                type $type = all::$cheaper;
                $work
            })*
            _ => {
                type $type = all::Full;
                $work
            }
        }
    }};
}

pub(crate) use with_arithmetic;
