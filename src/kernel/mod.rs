//! What each layer computes, over any backend.
//!
//! There are two drivers: "reduce, then scale" for the norms, and "map" for the element-wise layers.
//! They ask the backend for the row operations of [`float::FloatLoops`] and
//! [`integer::IntegerLoops`], whose defaults are written once over the lanes.

pub(crate) mod float;
pub(crate) mod integer;
pub(crate) mod job;
