//! Times each kernel, and measures its stack.

mod bench;
mod calls;
mod inputs;
mod kernels;
mod meter;
mod plain;
mod shapes;

pub use meter::on_timer;

/// With `traced`, only makes each call between two marks, for the host to model its cycles.
pub fn all(traced: bool) {
    meter::start_clock();
    kernels::all(&mut bench::Bench { traced, memory: [0; _] });
}
