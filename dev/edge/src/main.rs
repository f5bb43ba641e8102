//! Prints what the main kernels take on this CPU: `cargo run --release -p dynorm-edge`.
//!
//! With `--once`, and on `aarch64-unknown-none`, it makes each call once, for `cargo xtask count`
//! to trace. Either way, it checks each result.
#![cfg_attr(target_os = "none", no_std, no_main)]

mod bench;
mod kernels;
#[cfg_attr(target_os = "none", path = "bare_metal.rs")]
#[cfg_attr(not(target_os = "none"), path = "hosted.rs")]
mod system;

#[cfg(not(target_os = "none"))]
fn main() -> std::process::ExitCode {
    system::run()
}
