//! The lane traits, and the slices that loops walk over. Nothing here names an instruction set.
//!
//! A vector type that needs more than the target's baseline is private to its backend. Other code
//! sees it only as a type argument, under a token that proves that the CPU has its instructions.
//! That is why the methods of these traits can be safe.
//!
//! Everything generic over the lanes is `#[inline(always)]`: it must end up inside the function of
//! [`Features::with_features`], or each intrinsic stays a call.
#![allow(unsafe_code)]

mod band;
mod features;
mod float;
mod grouping;
mod int16;
mod int32;
mod macros;
mod pair;
mod row;
mod span;
mod stream_flag;
mod tile;
mod vector;
mod walk;

pub(crate) use band::{Band, lanes_of};
pub(crate) use features::{Features, MAX_WIDTH, shared, with_features};
pub(crate) use float::{CachePolicy, Lanes, OddCurve};
pub(crate) use grouping::Grouping;
pub(crate) use int16::I16Lanes;
pub(crate) use int32::I32Lanes;
#[allow(unused_imports, reason = "the scalar backend has its operators already")]
pub(crate) use macros::{lane_methods, operators};
pub(crate) use pair::Pair;
pub(crate) use row::{Planes, Row, Weights};
pub(crate) use span::{Buffers, Scratch, Zeroable, as_i16, as_words, zeroed};
pub use span::{Dst, Src};
pub(crate) use tile::{Lane, Place, Tiles, WIDE_TILE};
pub(crate) use vector::Vector;
pub(crate) use walk::{Repeat, Spans, Walk, keep_rolled};
