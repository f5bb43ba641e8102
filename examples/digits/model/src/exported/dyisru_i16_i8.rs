// Written by `dynorm export` 0.1.0. Export again rather than edit.

/// Layer "blocks.0.attention_norm": dyisru, 32 channels, beta 27.609629, from i16:6.451844e-5:0 to i8:0.017982122:-1.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x38874e13, 0x00000000, 0x3c934f3e, 0xffffffff,
        0x00000020, 0x04040106, 0xffffffe0, 0xffff0000, 0x00010001, 0x724e31fd, 0x1a3124bb,
        0x0000141d, 0x00000000, 0xffff0000, 0x00010001, 0x724e31fd, 0x1a3124bb, 0x0000141d,
        0x00000000, 0x605f76a9, 0x61e65e4e, 0x6dad50cf, 0x633962f9, 0x5ef77234, 0x643d5936,
        0x61076514, 0x638a60b2, 0x67ff5d8e, 0x65565a3b, 0x532b6035, 0x6f2569c8, 0x674d7094,
        0x67a76347, 0x56b46662, 0x6f25587b, 0xfdeb01d4, 0x011affe0, 0x00c4feb2, 0x01910058,
        0x007bff48, 0xffc4ffe8, 0x0023005b, 0xfffbfe9f, 0x025cff2e, 0xffc2003f, 0xff0aff64,
        0xfe2300f6, 0xff21ff0f, 0x0104ffae, 0xff6e006b, 0xfd6300f7,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "blocks.0.mlp_norm": dyisru, 32 channels, beta 21.032396, from i16:9.687044e-5:0 to i8:0.03345466:20.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x38cb26ec, 0x00000000, 0x3d0907c1, 0x00000014,
        0x00000020, 0x04040106, 0x00000520, 0xffff0000, 0x00010001, 0x7d703c7f, 0xf16cffb8,
        0x0000078d, 0x00000000, 0xffff0000, 0x00010001, 0x7d703c7f, 0xf16cffb8, 0x0000078d,
        0x00000000, 0x66854e8f, 0x5d184b36, 0x52684f7c, 0x4710504e, 0x566148d1, 0x4f7844e3,
        0x4b13442d, 0x39924a23, 0x472b52bb, 0x58e54937, 0x3e974d99, 0x5d86573b, 0x50bb593b,
        0x42c045ac, 0x502f6792, 0x4dcb4658, 0x04c90585, 0x050f04df, 0x051e0468, 0x05570496,
        0x0538050d, 0x048204ea, 0x0570054c, 0x04c904f7, 0x05160550, 0x04b1056e, 0x047704e4,
        0x051c0529, 0x06330501, 0x05b20573, 0x03da0594, 0x052f0525,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "blocks.1.attention_norm": dyisru, 32 channels, beta 19.369226, from i16:0.00021054107:0 to i8:0.043343674:-2.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x395cc4b0, 0x00000000, 0x3d318923, 0xfffffffe,
        0x00000020, 0x04040106, 0xffffffa0, 0xd0c40000, 0x39eb0001, 0x613b3eb8, 0xfc0fb21f,
        0x00004df7, 0x00000000, 0xd0c40000, 0x39eb0001, 0x613b3eb8, 0xfc0fb21f, 0x00004df7,
        0x00000000, 0x494c5d28, 0x55553bcb, 0x57185a68, 0x67365ec1, 0x50b84cc1, 0x57c75db5,
        0x68106664, 0x55fd60f8, 0x61cc6351, 0x4da55875, 0x644352ec, 0x5f6f5d88, 0x6142614e,
        0x636e580b, 0x601f5b13, 0x678c5bd5, 0xff95ffcf, 0x0021ff50, 0xffa7ffd0, 0xff6cffb8,
        0xffe4ffdb, 0xff6aff99, 0xffdcfff2, 0xff87ffd1, 0xffb7ff98, 0xff85ff98, 0xffc2001b,
        0xff0bffd8, 0xff70ff9f, 0xffafff63, 0xffe6ff74, 0xff94ff69,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "blocks.1.mlp_norm": dyisru, 32 channels, beta 12.502525, from i16:0.0007196769:0 to i8:0.063859604:2.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x3a3ca8b3, 0x00000000, 0x3d82c8d3, 0x00000002,
        0x00000020, 0x04040105, 0x00000050, 0x60160000, 0xaa0e0002, 0x2acc34c2, 0x4f199dbf,
        0x00003176, 0x00000000, 0x60160000, 0xaa0e0002, 0x2acc34c2, 0x4f199dbf, 0x00003176,
        0x00000000, 0x3fa43d05, 0x33214124, 0x362e3399, 0x37483de8, 0x30393cf2, 0x3aab3c10,
        0x333a3aba, 0x2510361d, 0x367b371d, 0x337a3463, 0x34c82ff8, 0x2f9334b9, 0x34e932d2,
        0x363d301a, 0x394d382a, 0x2cdb2f9b, 0x00a00020, 0x00580008, 0x00940087, 0x0026002d,
        0x0075007c, 0x0009007a, 0x0058008a, 0x006f0050, 0xffff0059, 0x0024003b, 0x007a005f,
        0x0053003b, 0x00660033, 0x001c002c, 0x00710069, 0x00520097,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "final_norm": dyisru, 32 channels, beta 19.437183, from i16:0.0019503769:0 to i8:0.040409725:4.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static FINAL_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 5> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x3affa3ca, 0x00000000, 0x3d2584ab, 0x00000004,
        0x00000020, 0x04050104, 0x00000048, 0xb2e20000, 0x6e5c0001, 0x0b3d0fb1, 0x2a69e77e,
        0xc5e5d941, 0x00007d70, 0x33d50000, 0xf0640004, 0x0a2f0ff1, 0x1fdde366, 0x0000048f,
        0x00000000, 0x4c175403, 0x4b676c5b, 0x4d0e45ba, 0x67194b1a, 0x58485542, 0x587e636d,
        0x70496a4e, 0x3d6f656a, 0x48c35e38, 0x59b1502a, 0x5b984e66, 0x448c4cfa, 0x5e2c5228,
        0x501b50fc, 0x65575016, 0x4c0c47ff, 0x00500023, 0x00410017, 0x002a0060, 0x007a002f,
        0x004c004f, 0x005e0062, 0x00050060, 0x004c0054, 0x004d002d, 0x0038002f, 0x00480041,
        0x00500048, 0x00170034, 0x0033005e, 0x0060005c, 0x004b0035,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};
