//! One `DYNORM` operator of a graph.

use crate::abi::{self, Context, FLOAT32, INT8, INT16, INT32, READ_ONLY, Tensor};
use crate::shape::OutputShape;
use dynorm_runtime::{Choice, Element, Mismatch, Operand, Operator};
use std::error::Error;
use std::ffi::c_int;
use zerocopy::FromBytes;

/// Why an operator cannot run.
pub(crate) type Cause = Box<dyn Error>;

const NO_TENSOR: &str = "it needs two inputs and one output";

pub(crate) struct Node {
    input: c_int,
    /// The inputs after the words: weights, biases or both.
    further: Vec<c_int>,
    pub(crate) output: c_int,
    shape: OutputShape,
    /// It borrows its words from the model, which outlives its interpreter.
    operator: Operator<'static>,
}

impl Node {
    /// Checks all that does not depend on the shapes.
    ///
    /// # Safety
    /// The node is one of this context, and the result does not outlive that.
    pub(crate) unsafe fn new(context: Context, node: &abi::Node) -> Result<Self, Cause> {
        // SAFETY: nothing changes the node or its tensors during this call, and a constant stays in its place.
        unsafe {
            let (&[input, words, ref further @ ..], &[output]) =
                (node.inputs.values(), node.outputs.values())
            else {
                return Err(NO_TENSOR.into());
            };
            let tensor = |index| context.tensor(index).map(|tensor| &*tensor).ok_or(NO_TENSOR);
            let (x, words, y) = (tensor(input)?, tensor(words)?, tensor(output)?);
            if (words.r#type, words.allocation_type, words.shape.values().len())
                != (INT32, READ_ONLY, 1)
            {
                return Err("its second input is not a constant list of int32".into());
            }
            let words = <[u32]>::ref_from_bytes(&*bytes(words)?)
                .map_err(|_| "the model is not aligned to 4 bytes")?;
            let [of_x, of_y] =
                [x, y].map(|tensor| (tensor.shape.values(), tensor.signature.values()));
            let operator = Operator::new(words, Choice::default())?;
            Ok(Self {
                input,
                further: further.to_vec(),
                output,
                shape: OutputShape::new(of_x, of_y),
                operator,
            })
        }
    }

    /// Checks the tensors, and gives the output its shape.
    pub(crate) fn prepare(&self, context: Context) -> Result<(), Cause> {
        let (x, y) = self.tensors(context)?;
        // SAFETY: all are tensors of this context, and no borrow lasts until the output is resized.
        unsafe {
            let operand = |tensor: *mut Tensor| {
                Ok::<_, Cause>(Operand {
                    element: element(&*tensor)?,
                    shape: (*tensor).shape.values(),
                })
            };
            let further =
                self.further.iter().map(|&index| operand(context.tensor(index).ok_or(NO_TENSOR)?));
            let (input, further) = (operand(x)?, further.collect::<Result<Vec<_>, _>>()?);
            let shape = self.shape.of(input.shape).ok_or_else(|| {
                format!("its output cannot follow an input of the shape {:?}", input.shape)
            })?;
            let output = Operand { element: element(&*y)?, shape: &shape };
            self.operator.check(input, &further, output)?;
            Ok(context.resize(y, &shape).ok_or("its output cannot be resized")?)
        }
    }

    pub(crate) fn invoke(&self, context: Context) -> Result<(), Cause> {
        let (x, y) = self.tensors(context)?;
        // SAFETY: LiteRT lends a node its tensors while it runs, and the output is checked to be apart.
        unsafe {
            let y = bytes(&*y)?;
            let input = |tensor: *mut Tensor| match bytes(&*tensor)? {
                x if x.addr() < y.addr() + y.len() && y.addr() < x.addr() + x.len() => {
                    Err(Cause::from("its input and its output overlap"))
                }
                x => Ok(&*x),
            };
            let further =
                self.further.iter().map(|&index| input(context.tensor(index).ok_or(NO_TENSOR)?));
            let (x, further) = (input(x)?, further.collect::<Result<Vec<_>, _>>()?);
            let mut scratch = vec![0; self.operator.modulation().scratch_len()];
            Ok(self.operator.run_modulated(x, &further, &mut *y, &mut scratch)?)
        }
    }

    fn tensors(&self, context: Context) -> Result<(*mut Tensor, *mut Tensor), Cause> {
        Ok(context.tensor(self.input).zip(context.tensor(self.output)).ok_or(NO_TENSOR)?)
    }
}

fn element(&Tensor { r#type, scale, zero_point, .. }: &Tensor) -> Result<Element, Mismatch> {
    let integer = |bits| Ok(Element::Integer { bits, scale: scale.to_bits(), zero_point });
    match r#type {
        FLOAT32 => Ok(Element::F32),
        INT8 => integer(8),
        INT16 => integer(16),
        _ => Err(Mismatch::Type),
    }
}

fn bytes(tensor: &Tensor) -> Result<*mut [u8], Cause> {
    match (tensor.bytes, tensor.data) {
        (0, _) => Ok(&mut []),
        (_, data) if data.is_null() => Err("one of its tensors has no memory".into()),
        (len, data) => Ok(std::ptr::slice_from_raw_parts_mut(data, len)),
    }
}
