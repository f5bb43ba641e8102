//! Runs every input through a function, an activation or an element-wise layer, on every backend.
//!
//! `cargo xtask sweep` and the tests share this. All that names a kernel is generic or inline, so
//! the kernels are compiled in the program that sweeps, and not here.

mod activations;
mod curves;
mod fixed_point;
mod floats;
mod layers;

pub use activations::{f32_activations, half_activations, integer_activations};
pub use curves::{Curve, Version, curves};
pub use fixed_point::{fixed_point_rsqrt, fixed_point_sigmoids};
pub use floats::{BANDS, band_of, band_start};
pub use layers::{half_layers, integer_layers};

use crate::Tier;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

/// What a sweep found for one function or layer, in one tier and on one backend.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The function or layer, with its types.
    pub subject: String,
    /// Its tier.
    pub tier: Tier,
    /// Where it ran.
    pub backend: &'static str,
    /// Of the error and the reversal.
    pub unit: Unit,
    /// The largest error that the contract allows, where that is one number.
    pub limit: Option<f64>,
    /// The largest error.
    pub error: Peak,
    /// The largest step against the curve's direction, from one input to the next.
    pub reversal: Peak,
    /// The first breach of the contract.
    pub fault: Option<String>,
    /// For f32 inputs, the largest error in each [band](band_of).
    pub profile: Vec<f64>,
}

/// What an error is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Units of the last place of the result's type.
    Ulp,
    /// A share of the result, or of 2^-126 if that is more.
    Relative,
    /// The plain difference.
    Absolute,
    /// Steps of an integer result, from the exact value before it is rounded.
    Steps,
    /// A share of an activation's input, as [`Activation::size`](crate::Activation::size) counts it.
    OfTheInput,
}

/// The largest of something, and the first input that gives it.
#[derive(Clone, Debug, Default)]
pub struct Peak {
    /// It is 0 if no input gave more.
    pub size: f64,
    /// The input, with the layer's parameters.
    pub at: String,
}

impl Peak {
    #[inline]
    fn raise(&mut self, size: f64, at: impl FnOnce() -> String) {
        if size > self.size {
            *self = Self { size, at: at() };
        }
    }
}

impl Finding {
    fn new(subject: &str, tier: Tier, backend: &'static str, unit: Unit) -> Self {
        let (subject, [error, reversal]) = (subject.to_owned(), Default::default());
        Self {
            subject,
            tier,
            backend,
            unit,
            limit: None,
            error,
            reversal,
            fault: None,
            profile: vec![],
        }
    }

    #[inline]
    fn require(&mut self, holds: bool, fault: impl FnOnce() -> String) {
        if !holds && self.fault.is_none() {
            self.fault = Some(fault());
        }
    }

    /// Takes in what was found on later inputs.
    fn extend(&mut self, later: Self) {
        self.error.raise(later.error.size, || later.error.at);
        self.reversal.raise(later.reversal.size, || later.reversal.at);
        self.fault = self.fault.take().or(later.fault);
        self.profile.extend(later.profile);
    }
}

/// Panics if anything was outside the contract, or if nothing was swept.
#[track_caller]
pub fn assert_no_fault(findings: &[Finding]) {
    assert!(!findings.is_empty());
    for Finding { subject, tier, backend, fault, .. } in findings {
        assert_eq!(*fault, None, "{subject}, {tier:?}, {backend}");
    }
}

/// Does the pieces on all cores, and joins their findings in order, so that the cores do not matter.
fn in_parallel(pieces: Range<u32>, work: impl Fn(u32) -> Vec<Finding> + Sync) -> Vec<Finding> {
    let next = AtomicU32::new(pieces.start);
    let worker = || -> Vec<_> {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|&piece| piece < pieces.end).map(|piece| (piece, work(piece))).collect()
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    done.sort_by_key(|&(piece, _)| piece);
    let join = |mut earlier: Vec<Finding>, later: Vec<Finding>| {
        earlier.iter_mut().zip(later).for_each(|(earlier, later)| earlier.extend(later));
        earlier
    };
    done.into_iter().map(|(_, findings)| findings).reduce(join).unwrap_or_default()
}
