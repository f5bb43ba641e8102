//! Eight lanes with AVX2, FMA and F16C.

mod float;
mod int16;
mod int32;

super::x86::token!(Avx2 for float::F32x8: "avx2", "fma", "f16c");
