//! The methods that all float layers have. They are `const`, which a trait's cannot be.

/// For a struct `$layer<'a, W, P>` with the fields `affine`, `formula` and `tier`. The closure
/// makes its kernel; without one, the formula is the kernel.
macro_rules! float_layer {
    ($layer:ident) => {
        $crate::layer::shared::float_layer!($layer, |layer| layer.formula);
    };
    ($layer:ident, |$this:ident| $kernel:expr) => {
        const _: () = {
            use $crate::dispatch::float::{Add, Planes, Rows};
            use $crate::forms::sealed::Run;
            use $crate::kernel::Buffers;
            use $crate::{Backend, Error, Fast, Float, Layer, OnBackend, Tier, Weight};

            impl<'a, W: Float, P: Tier> $layer<'a, W, P> {
                /// Adds `bias[i]` to each result of channel `i`.
                ///
                /// # Errors
                /// [`Error::BiasLength`].
                pub const fn with_bias(mut self, bias: &'a [W]) -> Result<Self, Error> {
                    let channels = self.affine.channels;
                    if bias.len() != channels {
                        return Err(Error::BiasLength { channels, bias: bias.len() });
                    }
                    self.affine.bias = Some(bias);
                    Ok(self)
                }

                /// The same layer in the [`Fast`] tier.
                pub const fn fast(self) -> $layer<'a, W, Fast> {
                    $layer { affine: self.affine, formula: self.formula, tier: PhantomData }
                }

                /// The same layer on a chosen backend.
                pub const fn on(self, backend: Backend) -> OnBackend<Self> {
                    OnBackend { layer: self, backend }
                }

                /// The length of a row.
                pub const fn channels(&self) -> usize {
                    self.affine.channels
                }
            }

            impl<T: Float, W: Weight<T>, P: Tier> Layer<T> for $layer<'_, W, P> {
                #[inline]
                fn channels(&self) -> usize {
                    self.affine.channels
                }
            }

            impl<T: Float, W: Weight<T>, P: Tier> Run<T, T> for $layer<'_, W, P> {
                #[inline(always)]
                fn run_rows(&self, backend: Backend, buffers: Buffers<'_, T>) {
                    let $this = self;
                    backend.0.run(Rows { kernel: $kernel, affine: self.affine, buffers });
                }

                #[inline(always)]
                fn run_planes(&self, backend: Backend, positions: usize, buffers: Buffers<'_, T>) {
                    let ($this, affine) = (self, self.affine);
                    backend.0.run(Planes { kernel: $kernel, affine, positions, buffers });
                }

                #[inline(always)]
                fn run_add(&self, backend: Backend, buffers: Buffers<'_, T>) {
                    backend.0.run(Add(buffers));
                }
            }
        };
    };
}

/// As `float_layer`, for a `formula` that has a `gain` and that is a `Curve` beside a tier.
macro_rules! element_wise_layer {
    ($layer:ident) => {
        $crate::layer::shared::float_layer!($layer, |layer| {
            $crate::kernel::Map((layer.formula, layer.tier))
        });

        const _: () = {
            use $crate::forms::sealed::{Run, RunPart};
            use $crate::kernel::Buffers;
            use $crate::simd::Spans;
            use $crate::{Backend, ElementWise, Error, Float, Tier, Weight};

            impl<W: Float, P: Tier> $layer<'_, W, P> {
                /// Sets the gain `g`.
                ///
                /// # Errors
                /// [`Error::Gain`].
                pub const fn with_gain(mut self, gain: f32) -> Result<Self, Error> {
                    self.formula.gain = const_try!(check::finite(gain, Error::Gain(gain)));
                    Ok(self)
                }
            }

            impl<T: Float, W: Weight<T>, P: Tier> ElementWise<T> for $layer<'_, W, P> {}

            impl<T: Float, W: Weight<T>, P: Tier> RunPart<T, T> for $layer<'_, W, P> {
                #[inline(always)]
                fn run_part(&self, backend: Backend, first: usize, buffers: Buffers<'_, T>) {
                    let affine = self.affine.part(first, buffers.len());
                    Self { affine, ..*self }.run_rows(backend, buffers);
                }
            }
        };
    };
}

pub(super) use {element_wise_layer, float_layer};
