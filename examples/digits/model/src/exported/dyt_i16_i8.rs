// Written by `dynorm export` 0.1.0. Export again rather than edit.

/// Layer "blocks.0.attention_norm": dyt, 32 channels, alpha 0.71469694, from i16:4.291859e-5:0 to i8:0.0059926207:3.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x3834037c, 0x00000000, 0x3bc45dbf, 0x00000003,
        0x00000020, 0x04040106, 0x000000e0, 0xffff0000, 0x00010001, 0x78663e34, 0xd580e2b9,
        0x0000000c, 0x00000000, 0xffff0000, 0x00010001, 0x78663e34, 0xd580e2b9, 0x0000000c,
        0x00000000, 0x61cc6797, 0x58655b32, 0x69ac4a51, 0x5df667dd, 0x52796c83, 0x57a773fb,
        0x58057c3d, 0x68b249b1, 0x6643567f, 0x67df5a8d, 0x4deb5ff0, 0x752678a3, 0x795e7178,
        0x5da9592a, 0x5bd96809, 0x48885ad1, 0xfc6e04d2, 0x027603e4, 0x028bfd99, 0x063600ff,
        0x0653002b, 0x011e038d, 0x005703a3, 0x011afa94, 0x0430ff06, 0xfd3000d4, 0xff5f00f7,
        0xfd3202b7, 0x0078ff0c, 0x05dd0210, 0x00050063, 0xfcc70265,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "blocks.0.mlp_norm": dyt, 32 channels, alpha 1.1390824, from i16:4.8760696e-5:0 to i8:0.0113720065:0.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x384c8466, 0x00000000, 0x3c3a51a7, 0x00000000,
        0x00000020, 0x04040106, 0x00000020, 0xffff0000, 0x00010001, 0x48563a40, 0x10d890bc,
        0x00007d70, 0x00000000, 0xffff0000, 0x00010001, 0x48563a40, 0x10d890bc, 0x00007d70,
        0x00000000, 0x6bf457af, 0x7eba4824, 0x6e465e38, 0x536a58f9, 0x65e14a21, 0x52b84069,
        0x5c804c54, 0x42ec6310, 0x5c816732, 0x69c34f85, 0x45a76376, 0x70ee6ae0, 0x701a7842,
        0x64424cd6, 0x5670676f, 0x5aa94cc7, 0xfeb10318, 0xff330145, 0x010bfedd, 0x0080fff6,
        0x0047ff8f, 0xfedbfff1, 0x0016020f, 0xff57014e, 0x0007ffb5, 0xff8fffba, 0xfe600097,
        0x00350007, 0x0147feb8, 0x012bfffd, 0xfdf40069, 0xffe201a6,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "blocks.1.attention_norm": dyt, 32 channels, alpha 1.1577368, from i16:0.00014559428:0 to i8:0.010663813:6.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x3918aaab, 0x00000000, 0x3c2eb746, 0x00000006,
        0x00000020, 0x04040106, 0x000001a0, 0x4eec0000, 0x3e640003, 0x548c3eb8, 0xf76d92b7,
        0x00005cda, 0x00000000, 0x4eec0000, 0x3e640003, 0x548c3eb8, 0xf76d92b7, 0x00005cda,
        0x00000000, 0x517c4a68, 0x47ec4cbf, 0x49723950, 0x54f0580f, 0x4e4e4e4a, 0x272e53c5,
        0x493d547b, 0x4f4e5708, 0x518856f3, 0x36ae53d4, 0x4b1f3d98, 0x502153e5, 0x45fe4fee,
        0x51ae54a1, 0x59866473, 0x5ac4419a, 0x029d02c5, 0x0201fdee, 0xfd830309, 0x007e00a2,
        0x01cc023e, 0x0330021c, 0x021501b3, 0x01af024b, 0xfeb90177, 0x01abff86, 0x018a0434,
        0x0063026d, 0x03790029, 0x033c0256, 0x0332ffb0, 0x02d3ffde,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "blocks.1.mlp_norm": dyt, 32 channels, alpha 1.2971367, from i16:0.00023165223:0 to i8:0.014016351:-1.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x3972e7ac, 0x00000000, 0x3c65a4d6, 0xffffffff,
        0x00000020, 0x04040106, 0xffffffe0, 0x2c470000, 0xc81f0005, 0x548a3eb8, 0xf77292b2,
        0x00005ce8, 0x00000000, 0x2c470000, 0xc81f0005, 0x548a3eb8, 0xf77292b2, 0x00005ce8,
        0x00000000, 0x544850a1, 0x364744be, 0x590c4c1f, 0x4c395e52, 0x450d6039, 0x4f8751f6,
        0x4e444427, 0x4c673ae2, 0x36f64a27, 0x468b2940, 0x4beb4587, 0x44274e53, 0x46d244a9,
        0x4beb3b94, 0x38014adf, 0x40134510, 0xffe2fe8d, 0x003d0021, 0x0047022a, 0x00320170,
        0x0020ff18, 0x008f01e3, 0xff6b0177, 0xfe70020f, 0xffc7fff2, 0x001502ff, 0x00ebfde5,
        0x0033fcb6, 0xfec7ff0e, 0xff20ff19, 0xfeb3ff38, 0x01950009,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};

/// Layer "final_norm": dyt, 32 channels, alpha 0.9923932, from i16:0.000457362:0 to i8:0.012547776:8.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static FINAL_NORM: dynorm::quant::OneArithmetic<dynorm::quant::Dyt<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081003, 0x39efca17, 0x00000000, 0x3c4d9530, 0x00000008,
        0x00000020, 0x04040106, 0x00000220, 0x1d500000, 0xbbc50008, 0x54893eb8, 0xf77392b2,
        0x00005ce5, 0x00000000, 0x1d500000, 0xbbc50008, 0x54893eb8, 0xf77392b2, 0x00005ce5,
        0x00000000, 0x50bd43c1, 0x48fe4cdc, 0x62e84425, 0x45cf4b53, 0x4bf147ea, 0x419949eb,
        0x4ea359e6, 0x5ea55713, 0x47d9441e, 0x4abe562a, 0x40964eeb, 0x5be24e49, 0x4a714e3b,
        0x449e4d58, 0x520c4a47, 0x43954cbc, 0x02cb01d3, 0x042701b9, 0x000801f5, 0x016301db,
        0x026702ba, 0x025b02ca, 0x01270265, 0xff9f00c7, 0x02670202, 0x026cffaa, 0x031605a4,
        0xfffb0296, 0x054c015e, 0x01dd02c5, 0x01980225, 0x02cf0234,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::Dyt::load(&WORDS)).only())
};
