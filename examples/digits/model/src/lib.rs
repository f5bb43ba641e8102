//! A small transformer that reads handwritten digits, with no `std` and no allocation.
//!
//! It is trained three times: [`rmsnorm`], [`dyt`] and [`dyisru`]. The example `digits` runs it on
//! the host, and `cargo xtask digits` on microcontrollers. `docs/reference/digits.md` has the results.
#![no_std]

mod libm_norms;
mod norm;
pub mod test_set;
mod trained;
mod transformer;

pub use norm::{Float, Integer};
pub use trained::{dyisru, dyt, rmsnorm};
pub use transformer::{Image, Logits, Norm, Tokens, Transformer};
