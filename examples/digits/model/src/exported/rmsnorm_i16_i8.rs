// Written by `dynorm export` 0.1.0. Export again rather than edit.

/// Layer "blocks.0.attention_norm": rmsnorm, 32 channels, eps 1e-5, from i16:7.240616e-5:0 to i8:0.020561207:3.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::RmsNorm<'static, i16, i8>, 4> = {
    static WORDS: [u32; 38] = [
        0x6d6e7964, 0x00000002, 0x00081001, 0x3897d8c3, 0x00000000, 0x3ca86ffa, 0x00000003,
        0x00000020, 0x04040005, 0x00000070, 0x10000000, 0xdcea7dca, 0x00000ee6, 0x00000000,
        0x00000400, 0x00000000, 0x00000012, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
        0x00000000, 0x2a3c30d9, 0x26e520b6, 0x23ad2c22, 0x2c9e18cd, 0x28a92864, 0x2ded2c7f,
        0x2c4b2d6b, 0x1fc42b9d, 0x2fef2676, 0x2bb73753, 0x2d8e1e47, 0x42112541, 0x2a303340,
        0x2ee72a66, 0x2d0f2e12, 0x1ed426ed,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::RmsNorm::load(&WORDS)).only())
};

/// Layer "blocks.0.mlp_norm": rmsnorm, 32 channels, eps 1e-5, from i16:9.9438745e-5:0 to i8:0.02835492:9.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::RmsNorm<'static, i16, i8>, 4> = {
    static WORDS: [u32; 38] = [
        0x6d6e7964, 0x00000002, 0x00081001, 0x38d089c5, 0x00000000, 0x3ce84894, 0x00000009,
        0x00000020, 0x04040005, 0x00000130, 0x10000000, 0xa3fdcfe4, 0x000007e6, 0x00000000,
        0x00000400, 0x00000000, 0x00000012, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
        0x00000000, 0x2c232d8b, 0x31f52981, 0x2f962d58, 0x299e32c3, 0x2b252fcd, 0x375a2464,
        0x2537257c, 0x24e4286e, 0x2f6e2acc, 0x2dee2ba4, 0x2fce21e4, 0x3d323a0e, 0x2ec84469,
        0x277f36fc, 0x26b0326c, 0x2c74332e,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::RmsNorm::load(&WORDS)).only())
};

/// Layer "blocks.1.attention_norm": rmsnorm, 32 channels, eps 1e-5, from i16:0.00017019859:0 to i8:0.027170904:4.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::RmsNorm<'static, i16, i8>, 4> = {
    static WORDS: [u32; 38] = [
        0x6d6e7964, 0x00000002, 0x00081001, 0x39327756, 0x00000000, 0x3cde9584, 0x00000004,
        0x00000020, 0x04040006, 0x00000120, 0x10000000, 0x6d6fb8ad, 0x000002b2, 0x00000000,
        0x00000400, 0x00000000, 0x00000012, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
        0x00000000, 0x5b375d66, 0x5b97397d, 0x53d766ff, 0x69b84322, 0x5e4b5a95, 0x5d8e5900,
        0x66975bf5, 0x49e64188, 0x70165ef7, 0x5bec61fb, 0x60905535, 0x780154ae, 0x56994a6b,
        0x6c794db4, 0x619a69b8, 0x748e6410,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::RmsNorm::load(&WORDS)).only())
};

/// Layer "blocks.1.mlp_norm": rmsnorm, 32 channels, eps 1e-5, from i16:0.00024160223:0 to i8:0.037777532:-6.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::RmsNorm<'static, i16, i8>, 4> = {
    static WORDS: [u32; 38] = [
        0x6d6e7964, 0x00000002, 0x00081001, 0x397d569b, 0x00000000, 0x3d1abc9d, 0xfffffffa,
        0x00000020, 0x04040006, 0xfffffea0, 0x10000000, 0xa1d3e8d7, 0x00000156, 0x00000000,
        0x00000400, 0x00000000, 0x00000012, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
        0x00000000, 0x5bbf6dca, 0x5c6b6a3a, 0x55366652, 0x58e66b6f, 0x4e6b66a5, 0x5f9371bc,
        0x5f036a9c, 0x5257600b, 0x70ba5198, 0x509656a4, 0x5c765d12, 0x56255354, 0x7487666d,
        0x504054ed, 0x5dda6385, 0x51ea55ac,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::RmsNorm::load(&WORDS)).only())
};

/// Layer "final_norm": rmsnorm, 32 channels, eps 1e-5, from i16:0.0004216095:0 to i8:0.025887458:-7.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static FINAL_NORM: dynorm::quant::OneArithmetic<dynorm::quant::RmsNorm<'static, i16, i8>, 4> = {
    static WORDS: [u32; 38] = [
        0x6d6e7964, 0x00000002, 0x00081001, 0x39dd0b78, 0x00000000, 0x3cd411ef, 0xfffffff9,
        0x00000020, 0x04040005, 0xffffff30, 0x10000000, 0x83c281ed, 0x00000070, 0x00000000,
        0x00000400, 0x00000000, 0x00000012, 0x00000000, 0x00000000, 0x00000000, 0x00000000,
        0x00000000, 0x3d8d4041, 0x39c24123, 0x3a833d52, 0x44a33eab, 0x41753bbb, 0x3b1f44fb,
        0x42184528, 0x3abb4324, 0x3df9407a, 0x3d763936, 0x3cf83c9d, 0x363e3f19, 0x3d7941b9,
        0x3d5f3b04, 0x41063dc3, 0x3a993a3f,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::RmsNorm::load(&WORDS)).only())
};
