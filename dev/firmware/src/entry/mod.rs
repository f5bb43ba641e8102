//! Where the core enters a program: at reset, on a fault, and from the timer.
//!
//! The program defines `run` and `on_timer`.

#[cfg(target_arch = "arm")]
mod arm;
#[cfg(target_arch = "riscv32")]
mod riscv;
