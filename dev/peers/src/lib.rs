//! The workloads of the benchmarks, and the same layers without dynorm.

pub mod plain;
pub mod rten;
mod workload;

pub use workload::{Buffer, Shape, Workload, criterion};
