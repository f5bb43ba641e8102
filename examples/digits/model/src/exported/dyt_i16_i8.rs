// Written by `dynorm export` 0.1.0. Export again rather than edit.

/// Layer "blocks.0.attention_norm": dyt, 32 channels, alpha 0.71469694, from i16:8.583718e-5:0 to i8:0.008799754:-3.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x38b4037c, 0x00000000, 0x3c102cd8, 0xfffffffd,
        0x00000020, 0x04040106, 0xffffff60, 0xcfaf0000, 0x3b8e0001, 0x57d63eb8, 0xf322971c,
        0x00005d01, 0x00000000, 0xcfaf0000, 0x3b8e0001, 0x57d63eb8, 0xf322971c, 0x00005d01,
        0x00000000, 0x5caa6228, 0x53c25669, 0x6421466b, 0x5907626a, 0x4e2566d1, 0x530e6de5,
        0x536775b8, 0x633445d3, 0x60e551f5, 0x626b55cc, 0x49d55ae7, 0x6f00724f, 0x73006b84,
        0x58bf547d, 0x57076294, 0x44b9560d, 0xfc590210, 0x0075016e, 0x0083fd25, 0x0302ff75,
        0x0316fee5, 0xff8a0132, 0xff030141, 0xff87fb16, 0x01a1fe1d, 0xfcddff58, 0xfe5aff6f,
        0xfcde00a1, 0xff19fe21, 0x02c5002f, 0xfecbff0b, 0xfc960069,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "blocks.0.mlp_norm": dyt, 32 channels, alpha 1.1390824, from i16:9.752139e-5:0 to i8:0.01271519:0.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x38cc8466, 0x00000000, 0x3c50535f, 0x00000000,
        0x00000020, 0x04040106, 0x00000020, 0x778f0000, 0x24260002, 0x54b83eb8, 0xf6ee9320,
        0x00005b9a, 0x00000000, 0x778f0000, 0x24260002, 0x54b83eb8, 0xf6ee9320, 0x00005b9a,
        0x00000000, 0x5666462e, 0x656d39bd, 0x58424b69, 0x42c34736, 0x518a3b54, 0x4234338d,
        0x4a093d17, 0x35904f49, 0x4a095297, 0x54a63fa5, 0x37bf4f9a, 0x5a62558a, 0x59b8603f,
        0x503d3d7f, 0x452e52c8, 0x488f3d73, 0xfed802c8, 0xff4c0126, 0x00f2feff, 0x0076fffa,
        0x0043ff9e, 0xfefdfff6, 0x001701db, 0xff6d012e, 0x000affc0, 0xff9effc5, 0xfe8f008b,
        0x0033000a, 0x0128fede, 0x010f0001, 0xfe2f0061, 0xffe9017c,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "blocks.1.attention_norm": dyt, 32 channels, alpha 1.1577368, from i16:0.00029118857:0 to i8:0.010826774:7.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x3998aaab, 0x00000000, 0x3c3162c8, 0x00000007,
        0x00000020, 0x04040106, 0x000001e0, 0x27760000, 0x7cc80006, 0x548b3eb8, 0xf77092b5,
        0x00005ce4, 0x00000000, 0x27760000, 0x7cc80006, 0x548b3eb8, 0xf77092b5, 0x00005ce4,
        0x00000000, 0x50424949, 0x46d74b97, 0x48573873, 0x53a956bc, 0x4d204d1c, 0x26975282,
        0x48235335, 0x4e1d55b8, 0x504e55a4, 0x35dc5291, 0x49fe3cab, 0x4eed52a2, 0x44f14eba,
        0x5073535b, 0x582d62f0, 0x5966409e, 0x02d90301, 0x0240fe3c, 0xfdd30344, 0x00c200e6,
        0x020c027c, 0x036a025a, 0x025301f2, 0x01ee0289, 0xff0401b8, 0x01eaffce, 0x01ca046a,
        0x00a802aa, 0x03b2006f, 0x03760293, 0x036cfff7, 0x030e0025,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "blocks.1.mlp_norm": dyt, 32 channels, alpha 1.2971367, from i16:0.00046330446:0 to i8:0.014016521:-1.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x39f2e7ac, 0x00000000, 0x3c65a58d, 0xffffffff,
        0x00000020, 0x04040106, 0xffffffe0, 0x16240000, 0x8ffd000b, 0x54873eb8, 0xf77792b0,
        0x00005ce6, 0x00000000, 0x16240000, 0x8ffd000b, 0x54873eb8, 0xf77792b0, 0x00005ce6,
        0x00000000, 0x544950a2, 0x364744bf, 0x590c4c20, 0x4c3a5e52, 0x450e603a, 0x4f8851f7,
        0x4e454427, 0x4c673ae2, 0x36f74a28, 0x468c2941, 0x4bec4588, 0x44284e54, 0x46d344aa,
        0x4beb3b95, 0x38014ae0, 0x40144511, 0xffe2fe8d, 0x003d0021, 0x0047022a, 0x00320170,
        0x0020ff18, 0x008f01e3, 0xff6b0177, 0xfe70020f, 0xffc7fff2, 0x001502ff, 0x00ebfde5,
        0x0033fcb6, 0xfec7ff0e, 0xff20ff19, 0xfeb3ff38, 0x01950009,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "final_norm": dyt, 32 channels, alpha 0.9923932, from i16:0.000914724:0 to i8:0.012547781:8.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static FINAL_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x3a6fca17, 0x00000000, 0x3c4d9535, 0x00000008,
        0x00000020, 0x04040106, 0x00000220, 0x0ea80000, 0x778a0011, 0x54893eb8, 0xf77492b2,
        0x00005ce7, 0x00000000, 0x0ea80000, 0x778a0011, 0x54893eb8, 0xf77492b2, 0x00005ce7,
        0x00000000, 0x50bd43c1, 0x48fe4cdc, 0x62e84425, 0x45cf4b53, 0x4bf147ea, 0x419949eb,
        0x4ea359e7, 0x5ea55713, 0x47d9441e, 0x4abe562a, 0x40964eeb, 0x5be24e49, 0x4a714e3b,
        0x449e4d58, 0x520c4a47, 0x43954cbd, 0x02cb01d3, 0x042701b9, 0x000801f5, 0x016301db,
        0x026702ba, 0x025b02ca, 0x01270265, 0xff9f00c7, 0x02670202, 0x026cffaa, 0x031605a4,
        0xfffb0296, 0x054c015e, 0x01dd02c5, 0x01980225, 0x02cf0234,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};
