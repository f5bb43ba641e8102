//! What other libraries take for one row, of 256 or on a CPU of 768. `docs/reference/counts.md` says how they were built, which
//! was outside this repository.

/// A board, dynorm's kernel, and the modelled cycles of the chain of CMSIS calls that does the same work.
pub const CHAINS: &[(&str, &str, u64)] = &[
    ("microbit", "RMSNorm f32", 143172),
    ("microbit", "RMSNorm i16", 12776),
    ("microbit", "DyT f32", 328693),
    ("microbit", "DyT f32, Fast", 328693),
    ("microbit", "DyT i16", 24857),
    ("microbit", "DyT i16, Fast", 24857),
    ("mps2-an386", "RMSNorm f32", 4806),
    ("mps2-an386", "RMSNorm i16", 4860),
    ("mps2-an386", "DyT f32", 14067),
    ("mps2-an386", "DyT f32, Fast", 14067),
    ("mps2-an386", "DyT i16", 12437),
    ("mps2-an500", "RMSNorm f32", 2710),
    ("mps2-an500", "RMSNorm i16", 3378),
    ("mps2-an500", "DyT f32", 11947),
    ("mps2-an500", "DyT f32, Fast", 11947),
    ("mps2-an500", "DyT i16", 9346),
    ("mps3-an547", "RMSNorm f32", 906),
    ("mps3-an547", "RMSNorm i16", 1195),
    ("mps3-an547", "RMSNorm f16, Fast", 878),
    ("mps3-an547", "DyT f32", 4174),
    ("mps3-an547", "DyT f32, Fast", 4174),
    ("mps3-an547", "DyT i16", 8249),
    ("mps3-an547", "DyT f16, Fast", 2161),
];

/// dynorm's kernel, and the instructions of ESP-DL's layer on RV32IMAFC.
pub const ESP_DL: &[(&str, u64)] = &[
    ("RMSNorm f32", 3483),
    ("RMSNorm i16", 5287),
    ("RMSNorm i8", 3721),
    ("LayerNorm f32", 6529),
    ("LayerNorm i16", 9696),
    ("LayerNorm i8", 9688),
];

/// dynorm's kernel, and the instructions of XNNPACK's chain beside each of `vectors::BACKENDS`.
pub const XNNPACK: &[(&str, [u64; 2])] =
    &[("RMSNorm f32", [2518, 2348]), ("DyT f32", [11148, 7609])];
