//! The codes of the arithmetics that a prepared layer can run, for [`only`](super::Prepared::only).
//!
//! Wider products are more accurate and slower, and preparing picks the cheapest arithmetic that keeps
//! a tier's bound. A code is also the digit after `_a` in the name of a C function.

use crate::math::fixed::{self, Arithmetic, Full, Long, Medium, Short};

/// 0: products of 16 × 16 bits, on 32-bit lanes.
pub const I32_SHORT: u8 = Short::CODE;
/// 1: products of 32 × 16 bits, on 32-bit lanes.
pub const I32_MEDIUM: u8 = Medium::CODE;
/// 2: products of 32 × 32 bits where they matter, on 32-bit lanes.
pub const I32_LONG: u8 = Long::CODE;
/// 3: products of 32 × 32 bits and longer polynomials, on 32-bit lanes.
pub const I32_FULL: u8 = Full::CODE;
/// 4: a norm, or a polynomial of degree 4 that is fitted to the layer, on 16-bit lanes.
pub const I16_SHORT: u8 = fixed::I16_SHORT;
/// 5: a polynomial of degree 6 that is fitted to the layer, on 16-bit lanes.
pub const I16_LONG: u8 = fixed::I16_LONG;
/// 6: a polynomial of degree 7 that is fitted to the layer, on 32-bit lanes.
pub const I32_FITTED: u8 = fixed::I32_FITTED;
/// 7: DyISRU by a polynomial of degree 7 and one of Newton's steps, on 32-bit lanes.
pub const I32_NEWTON: u8 = fixed::I32_NEWTON;
