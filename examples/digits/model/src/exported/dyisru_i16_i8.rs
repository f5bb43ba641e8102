// Written by `dynorm export` 0.1.0. Export again rather than edit.

/// Layer "blocks.0.attention_norm": dyisru, 32 channels, beta 27.609629, from i16:3.225922e-5:0 to i8:0.009311347:-2.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x38074e13, 0x00000000, 0x3c188e9f, 0xfffffffe,
        0x00000020, 0x04040106, 0xffffffa0, 0xffff0000, 0x00010001, 0x6ce32dbe, 0x32e1333f,
        0x000023fa, 0x00000000, 0xffff0000, 0x00010001, 0x6ce32dbe, 0x32e1333f, 0x000023fa,
        0x00000000, 0x67bd7fba, 0x69616583, 0x760f56fd, 0x6ace6a89, 0x66397aef, 0x6be66007,
        0x68726cce, 0x6b256816, 0x6ff264b5, 0x6d156120, 0x59876790, 0x77a471de, 0x6f32792f,
        0x6f936add, 0x5d546e35, 0x77a45f3f, 0xfbd90365, 0x01ffffa0, 0x0159fd59, 0x02e40087,
        0x00ccfe7a, 0xff6affb0, 0x0021008e, 0xffd5fd34, 0x046cfe48, 0xff660057, 0xfe03feb0,
        0xfc4501b9, 0xfe2efe0d, 0x01d4ff40, 0xfec400ad, 0xfad301bb,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "blocks.0.mlp_norm": dyisru, 32 channels, beta 21.032396, from i16:4.843522e-5:0 to i8:0.019075818:22.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_0_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x384b26ec, 0x00000000, 0x3c9c44e4, 0x00000016,
        0x00000020, 0x04040106, 0x000005a0, 0xffff0000, 0x00010001, 0x707c3085, 0x221329be,
        0x000018bf, 0x00000000, 0xffff0000, 0x00010001, 0x707c3085, 0x221329be, 0x000018bf,
        0x00000000, 0x76855ad1, 0x6b9f56f2, 0x5f445be3, 0x52275cd5, 0x63db542e, 0x5bdf4fa3,
        0x56ca4ed0, 0x428e55b5, 0x52475fa3, 0x66c454a4, 0x485b59b5, 0x6c1e64d8, 0x5d546727,
        0x4d2a508b, 0x5cb277bc, 0x59ef5153, 0x05070651, 0x0582052f, 0x059c045e, 0x060004ad,
        0x05c9057e, 0x048b0541, 0x062c05ed, 0x05080558, 0x058e05f4, 0x04dd0628, 0x04780538,
        0x059805b0, 0x0782056a, 0x06a00632, 0x0364066c, 0x05ba05a8,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "blocks.1.attention_norm": dyisru, 32 channels, beta 19.369226, from i16:0.000105270534:0 to i8:0.03006432:-3.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_ATTENTION_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x38dcc4b0, 0x00000000, 0x3cf64973, 0xfffffffd,
        0x00000020, 0x04040106, 0xffffff60, 0xffff0000, 0x00010001, 0x7b543dd5, 0xe921f13b,
        0x00000a9f, 0x00000000, 0xffff0000, 0x00010001, 0x7b543dd5, 0xe921f13b, 0x00000a9f,
        0x00000000, 0x4a985ecf, 0x56d83cda, 0x58a35c02, 0x690a606f, 0x52264e1d, 0x59555f5e,
        0x69e86834, 0x578362b0, 0x63886513, 0x4f055a06, 0x66095464, 0x61205f30, 0x62fb6307,
        0x6531599a, 0x61d35cb0, 0x69625d76, 0xff50ffa4, 0x001afeed, 0xff6bffa5, 0xff15ff82,
        0xffc1ffb5, 0xff12ff55, 0xffb7ffd6, 0xff3cffa7, 0xff81ff54, 0xff3aff55, 0xff910011,
        0xfe89ffb1, 0xff1bff5f, 0xff75ff09, 0xffc4ff21, 0xff4fff11,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "blocks.1.mlp_norm": dyisru, 32 channels, beta 12.502525, from i16:0.00035983845:0 to i8:0.061675925:1.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static BLOCKS_1_MLP_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x39bca8b3, 0x00000000, 0x3d7c9fe5, 0x00000001,
        0x00000020, 0x04040106, 0x00000060, 0x81d50000, 0xf8c60001, 0x4e413eb8, 0x1b8197f5,
        0x00005db2, 0x00000000, 0x81d50000, 0xf8c60001, 0x4e413eb8, 0x1b8197f5, 0x00005db2,
        0x00000000, 0x5de65a07, 0x4b6f601d, 0x4fef4c20, 0x518f5b56, 0x472659eb, 0x568e589f,
        0x4b9556a6, 0x36af4fd6, 0x50615150, 0x4bf44d4a, 0x4ddf46c5, 0x46314dc9, 0x4e114afa,
        0x500646f8, 0x548a52dd, 0x422e463d, 0x0105fffc, 0x0070ffcb, 0x00ed00d2, 0x00090017,
        0x00ad00bb, 0xffcd00b6, 0x007100d9, 0x00a00061, 0xffb80072, 0x00040034, 0x00b6007f,
        0x00660035, 0x008e0024, 0xfff40016, 0x00a40094, 0x006300f3,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};

/// Layer "final_norm": dyisru, 32 channels, beta 19.437183, from i16:0.00097518845:0 to i8:0.039813247:4.
#[allow(dead_code, clippy::approx_constant, clippy::unreadable_literal)]
#[rustfmt::skip]
pub static FINAL_NORM: dynorm::quant::OneArithmetic<dynorm::quant::DyIsru<'static, i16, i8>, 4> = {
    static WORDS: [u32; 54] = [
        0x6d6e7964, 0x00000002, 0x00081004, 0x3a7fa3ca, 0x00000000, 0x3d231337, 0x00000004,
        0x00000020, 0x04040105, 0x00000090, 0x589c0000, 0xe39b0002, 0x2a9c34aa, 0x4f2e9e05,
        0x00003087, 0x00000000, 0x589c0000, 0xe39b0002, 0x2a9c34aa, 0x4f2e9e05, 0x00003087,
        0x00000000, 0x2c99313e, 0x2c323f83, 0x2d2a28de, 0x3c6e2c05, 0x33be31f9, 0x33de3a47,
        0x41d03e4f, 0x24023b71, 0x2aa63739, 0x34922efd, 0x35af2df4, 0x282e2d1e, 0x37333028,
        0x2ef42f78, 0x3b662ef1, 0x2c932a33, 0x00a00045, 0x0082002c, 0x005200c1, 0x00f5005e,
        0x0099009e, 0x00bc00c4, 0x000800c1, 0x009800a9, 0x009b005a, 0x006f005d, 0x008f0081,
        0x00a0008f, 0x002c0067, 0x006400bd, 0x00c100b8, 0x0097006a,
    ];
    dynorm::const_ok!(dynorm::const_ok!(dynorm::quant::DyIsru::load(&WORDS)).only())
};
