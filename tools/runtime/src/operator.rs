//! An operator that is checked once, for a runtime on a CPU.

use crate::modulation::Modulation;
use crate::operands::{Mismatch, Operand, Signature};
use crate::stored::{Relu, ReluOutput, Stored, split_operator};
use crate::table::{Choice, FloatActivation, FloatLayer, IntegerLayer};
use dynorm::{Error, Layer};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// The layer of a `DYNORM` operator, of whichever kind and types its words have.
///
/// ```
/// use dynorm::{Description, Formula, Kind};
/// use dynorm_runtime::{Choice, Element, Operand, Operator, encode_floats};
/// use zerocopy::IntoBytes;
///
/// let formula = Formula::new(Kind::RmsNorm, 0.0);
/// let words: Vec<u32> = encode_floats(Description { formula, channels: 2, weight: None, bias: None })?.collect();
///
/// // When the model is loaded.
/// let operator = Operator::new(&words, Choice::default())?;
/// let tensor = Operand { element: Element::F32, shape: &[1, 2] };
/// assert_eq!(operator.check(tensor, &[], tensor), Ok(()));
///
/// // For each input.
/// let mut y = [0.0_f32; 2];
/// operator.run([3.0_f32, -3.0].as_bytes(), y.as_mut_bytes())?;
/// assert_eq!(y.map(f32::round), [1.0, -1.0]);
/// # Ok::<(), dynorm::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Operator<'a> {
    modulation: Modulation<'a>,
    choice: Choice,
    layer: Typed<'a>,
    relu: Option<Relu>,
}

#[derive(Clone, Copy, Debug)]
enum Typed<'a> {
    F32(FloatLayer<'a, f32>),
    F32Activation(FloatActivation<f32>),
    I8(IntegerLayer<'a, i8>),
    I16(IntegerLayer<'a, i16>),
    I16ToI8(IntegerLayer<'a, i16, i8>),
}

impl<'a> Operator<'a> {
    /// Checks all of the words, and borrows them.
    ///
    /// # Errors
    /// Those of [`Modulation::read`], and of building or loading the layer.
    pub fn new(words: &'a [u32], choice: Choice) -> Result<Self, Error> {
        let modulation = Modulation::read(words)?;
        let (signature, (relu, _, words)) =
            (modulation.signature(), split_operator(modulation.words()));
        let layer = match Stored::read(words)? {
            Stored::Float(description) if signature.kind.is_activation() => {
                Typed::F32Activation(FloatActivation::new(description, choice)?)
            }
            Stored::Float(description) => Typed::F32(FloatLayer::new(description, choice)?),
            Stored::Prepared(header) => match (header.input().bits, header.output().bits) {
                (8, _) => Typed::I8(IntegerLayer::new(header, None, choice)?),
                (_, 8) => Typed::I16ToI8(IntegerLayer::new(header, None, choice)?),
                _ => Typed::I16(IntegerLayer::new(header, None, choice)?),
            },
        };
        Ok(Self { modulation, choice, layer, relu })
    }

    /// What its tensors must be.
    pub fn signature(&self) -> Signature {
        self.modulation.signature()
    }

    /// What it takes as further inputs.
    pub fn modulation(&self) -> &Modulation<'a> {
        &self.modulation
    }

    /// Succeeds if it can run on these tensors. `further` has the inputs after its words.
    ///
    /// # Errors
    /// The first [`Mismatch`].
    pub fn check(
        &self,
        input: Operand<'_>,
        further: &[Operand<'_>],
        output: Operand<'_>,
    ) -> Result<(), Mismatch> {
        self.signature().check(input, output)?;
        self.modulation.check(input, further)
    }

    /// Runs the layer on the bytes of its tensors, and checks only those.
    ///
    /// # Errors
    /// [`Error::Misaligned`] unless both are whole values at their alignment, those of [`Layer::forward`], and
    /// [`Error::WeightLength`] if it has further inputs.
    pub fn run(&self, input: &[u8], output: &mut [u8]) -> Result<(), Error> {
        self.run_modulated(input, &[], output, &mut [])
    }

    /// [`run`](Self::run), with the bytes of its further inputs, and the scratch that those need.
    ///
    /// # Errors
    /// Also those of [`Modulation::run`].
    pub fn run_modulated(
        &self,
        input: &[u8],
        further: &[&[u8]],
        output: &mut [u8],
        scratch: &mut [u32],
    ) -> Result<(), Error> {
        // A runtime may give a tensor without values any address.
        if input.is_empty() && output.is_empty() {
            return Ok(());
        }
        if further.is_empty() && self.modulation.count() == 0 {
            return self.run_stored(input, output);
        }
        let (from, to) = (self.signature().input.bytes(), self.signature().output.bytes());
        let len = input.len() / from;
        if (len * from, len * to) != (input.len(), output.len()) {
            return Err(Error::OutputLength { input: len, output: output.len() / to });
        }
        self.modulation.run(further, scratch, len, |words, part| {
            let x = input.get(part.start * from..part.end * from).unwrap_or_default();
            let y = output.get_mut(part.start * to..part.end * to).unwrap_or_default();
            Operator::new(words, self.choice)?.run_stored(x, y)
        })
    }

    fn run_stored(&self, input: &[u8], output: &mut [u8]) -> Result<(), Error> {
        match &self.layer {
            Typed::F32(layer) => self.run_as(&**layer, input, output),
            Typed::F32Activation(layer) => self.run_as(&**layer, input, output),
            Typed::I8(layer) => self.run_as(&**layer, input, output),
            Typed::I16(layer) => self.run_as(&**layer, input, output),
            Typed::I16ToI8(layer) => self.run_as(&**layer, input, output),
        }
    }

    fn run_as<In: Copy + FromBytes + Immutable, Out: ReluOutput + FromBytes + IntoBytes>(
        &self,
        layer: &dyn Layer<In, Out>,
        input: &[u8],
        output: &mut [u8],
    ) -> Result<(), Error> {
        let [for_input, for_output] = [input.as_ptr(), output.as_ptr()]
            .map(|start| Error::Misaligned { address: start.addr() });
        let x = <[In]>::ref_from_bytes(input).map_err(|_| for_input)?;
        let y = <[Out]>::mut_from_bytes(output).map_err(|_| for_output)?;
        self.signature().layout.forward(layer, x, y)?;
        if let Some(relu) = self.relu {
            relu.apply(y);
        }
        Ok(())
    }
}
