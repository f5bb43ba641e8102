//! The size of the board's RAM, from the build script.

pub const RAM_KIB: usize = include!(concat!(env!("OUT_DIR"), "/ram_kib.rs"));
