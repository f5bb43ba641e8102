//! Which of a layer's kernels runs.

use dynorm::{Backend, Error};

/// The tier and the backend of a layer. The default is `Precise`, on the fastest backend.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Whether the tier is `Fast`.
    pub fast: bool,
    /// The instruction set.
    pub backend: Backend,
}

impl Default for Choice {
    fn default() -> Self {
        Self { fast: false, backend: Backend::detect() }
    }
}

/// A layer in either tier.
#[derive(Clone, Copy, Debug)]
pub enum Tiers<Precise, Fast> {
    Precise(Precise),
    Fast(Fast),
}

impl Choice {
    pub(super) fn tier<Precise, Fast>(
        self,
        precise: impl FnOnce() -> Result<Precise, Error>,
        fast: impl FnOnce() -> Result<Fast, Error>,
    ) -> Result<Tiers<Precise, Fast>, Error> {
        if self.fast { fast().map(Tiers::Fast) } else { precise().map(Tiers::Precise) }
    }
}

/// The layer as a `dyn ElementWise`, if it is of that family.
macro_rules! parts {
    (element_wise $layer:ident) => {
        Some($layer)
    };
    ($family:ident $layer:ident) => {
        None
    };
}

pub(super) use parts;
