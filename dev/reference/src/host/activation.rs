//! Runs an activation that is chosen at run time, from the table of kernels.

use super::any_layer::AnyLayer;
use super::quantized::header_of;
use crate::{Activation, Step, Tier};
use dynorm::{Backend, Error};
use dynorm_runtime::{ActivationKernels, FloatActivation, IntegerKernels, IntegerLayer};

impl Activation {
    /// The library's float activation.
    pub fn layer<T: ActivationKernels>(self, tier: Tier, backend: Backend) -> AnyLayer<'static, T> {
        let layer = FloatActivation::new(self.description(), tier.on(backend));
        AnyLayer::new(layer.expect("it has no weights"), None)
    }

    /// Loads any words as this activation.
    pub fn load<In: Step, Out: Step + IntegerKernels<In>>(
        self,
        (tier, words): (Tier, &[u32]),
        backend: Backend,
    ) -> Result<AnyLayer<'_, In, Out>, Error> {
        let header = header_of(self.description().formula.kind, words)?;
        Ok(AnyLayer::new(IntegerLayer::new(header, None, tier.on(backend))?, None))
    }
}
