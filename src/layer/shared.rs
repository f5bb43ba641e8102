//! The methods that all float layers have. They are `const`, which a trait's cannot be.

/// Completes a struct `$layer<'a, W, P>` with the fields `weights`, `formula` and `tier`.
///
/// The first argument is the constructor, with each of its parameters after the weights: the field of
/// [`Formula`](super::Formula) that gives it, and its value in a built layer. The
/// closure makes the kernel, and its pattern binds the names in those values. A last argument gives the
/// rows of a sample.
macro_rules! float_layer {
    (
        $layer:ident::$build:ident($($field:ident: $value:expr),*) $(with $gain:ident)?,
        |$formula:pat_param, $tier:ident| $kernel:expr $(, $sample_rows:expr)?
    ) => {
        #[allow(unused_variables, reason = "the kernel and the formula take different fields")]
        const _: () = {
            use $crate::backend::{Backend, Dispatch, Fastest};
            use $crate::element::Weight;
            use $crate::forms::sealed::{Run, RunQuantized, run_methods};
            use $crate::forms::{Layer, OnBackend};
            use $crate::kernel::float::{Operands, QuantizedBuffers};
            use $crate::kernel::job::{FloatAdd, FloatChannelsFirst, FloatRows, FloatToSteps};
            use $crate::lanes::Buffers;
            use $crate::layer::description::{Description, Formula};
            use $crate::layer::kind::Kind;
            use $crate::tier::{Fast, Tier};

            impl<'a, W: Float, P: Tier> $layer<'a, W, P> {
                /// Adds `bias[i]` to each result of channel `i`.
                ///
                /// # Errors
                /// [`Error::BiasLength`].
                pub const fn with_bias(self, bias: &'a [W]) -> Result<Self, Error> {
                    match self.weights.with_bias(bias) {
                        Some(weights) => Ok(Self { weights, ..self }),
                        None => {
                            Err(Error::BiasLength { channels: self.channels(), bias: bias.len() })
                        }
                    }
                }

                /// The same layer in the [`Fast`] tier.
                pub const fn fast(self) -> $layer<'a, W, Fast> {
                    $layer { weights: self.weights, formula: self.formula, tier: PhantomData }
                }

                /// The same layer on a chosen backend.
                pub const fn on(self, backend: Backend) -> OnBackend<Self> {
                    OnBackend { layer: self, backend }
                }

                /// The length of a row.
                pub const fn channels(&self) -> usize {
                    self.weights.channels()
                }

                /// The layer as data.
                pub fn description(&self) -> Description<'a, W> {
                    let ($formula, (weight, bias)) = (self.formula, self.weights.slices());
                    let formula = Formula {
                        $($field: $value,)*
                        $(gain: Some($gain),)?
                        ..Formula::new(Kind::$layer, 0.0)
                    };
                    Description { formula, channels: self.channels(), weight, bias }
                }
            }

            impl<'a, W: Float, P: Tier> TryFrom<Description<'a, W>> for $layer<'a, W, P> {
                type Error = Error;

                // Inlining lets the compiler drop the fields that the caller does not use.
                #[inline(always)]
                fn try_from(description: Description<'a, W>) -> Result<Self, Error> {
                    let (weights, formula) = (description.weights_of(Kind::$layer)?, description.formula);
                    let layer = $layer::$build(weights, $(formula.$field),*)?;
                    $(let layer = formula.$gain.map_or(Ok(layer), |gain| layer.with_gain(gain))?;)?
                    Ok(Self { weights, formula: layer.formula, tier: PhantomData })
                }
            }

            impl<T: Float, W: Weight<T>, P: Tier> Layer<T> for $layer<'_, W, P> {
                #[inline]
                fn channels(&self) -> usize {
                    self.weights.channels()
                }
            }

            impl<T: Float, W: Weight<T>, P: Tier> Run<T, T> for $layer<'_, W, P> {
                run_methods!(T, T, |_| Fastest);

                $(#[inline(always)]
                fn sample_rows(&self) -> usize {
                    let $formula = self.formula;
                    $sample_rows
                })?

                #[inline(always)]
                fn rows_on(&self, backend: impl Dispatch, buffers: Buffers<'_, T>) {
                    let Self { weights, formula: $formula, tier: $tier } = *self;
                    let operands = Operands::affine(buffers, weights);
                    backend.run(FloatRows($kernel, &operands));
                }

                #[inline(always)]
                fn channels_first_on(
                    &self,
                    backend: impl Dispatch,
                    positions: usize,
                    buffers: Buffers<'_, T>,
                ) {
                    let Self { weights, formula: $formula, tier: $tier } = *self;
                    let operands = Operands::affine(buffers, weights);
                    backend.run(FloatChannelsFirst($kernel, positions, operands));
                }

                #[inline(always)]
                fn add_on(&self, backend: impl Dispatch, buffers: Buffers<'_, T>) {
                    backend.run(FloatAdd(buffers));
                }
            }

            impl<T: Float, W: Weight<T>, P: Tier> RunQuantized<T> for $layer<'_, W, P> {
                #[inline(always)]
                fn run_quantized(&self, buffers: &QuantizedBuffers<'_, T>) {
                    self.quantized_on(Fastest, buffers);
                }

                #[inline(always)]
                fn quantized_on(&self, backend: impl Dispatch, buffers: &QuantizedBuffers<'_, T>) {
                    let Self { ref weights, formula: $formula, tier: $tier } = *self;
                    backend.run(FloatToSteps($kernel, weights, buffers));
                }
            }
        };
    };
}

/// `float_layer`, for an element-wise layer whose `formula` has a `gain`. The closure makes the layer's curve.
macro_rules! element_wise_layer {
    (
        $layer:ident::$build:ident $arguments:tt with $gain:ident,
        |$formula:pat_param, $tier:ident| $curve:expr
    ) => {
        $crate::layer::shared::float_layer!($layer::$build $arguments with $gain, |$formula, $tier| {
            $crate::kernel::float::Map($curve)
        });

        const _: () = {
            use $crate::backend::{Dispatch, Fastest};
            use $crate::element::Weight;
            use $crate::forms::ElementWise;
            use $crate::forms::sealed::{Run, RunPart, run_methods};
            use $crate::lanes::{Buffers, Spans};
            use $crate::tier::Tier;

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
                run_methods!(part T, T, |_| Fastest);

                #[inline(always)]
                fn part_on(&self, backend: impl Dispatch, first: usize, buffers: Buffers<'_, T>) {
                    let weights = self.weights.part(first, buffers.len());
                    Self { weights, ..*self }.rows_on(backend, buffers);
                }
            }
        };
    };
}

pub(super) use {element_wise_layer, float_layer};
