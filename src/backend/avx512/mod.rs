//! Sixteen lanes with the AVX-512 of Skylake-SP and later: F, DQ, BW and VL.

mod float;
mod int16;
mod int32;
mod masked;

super::x86::token!(
    Avx512 for float::F32x16: "avx2", "fma", "f16c", "avx512f", "avx512dq", "avx512bw", "avx512vl"
);
