//! `dynorm._native`. A layer crosses this boundary as its words; `_native.pyi` has the signatures.

mod executorch;
mod litert_micro;

use dynorm::quant::{self, Encoding, Header, Scales};
use dynorm::{Description, Error, Formula, Kind, bf16, f16};
use dynorm_runtime::{
    ActivationKernels, Choice, Element, FloatActivation, FloatKernels, FloatLayer, Layout,
    Mismatch, Operand, Operator, Role, Signature,
};
use dynorm_runtime::{decode_floats, encode_floats, split_layout, split_operator};
use half::slice::HalfBitsSliceExt;
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::ffi::OsString;
use std::fmt::Display;
use zerocopy::{FromBytes, Immutable, IntoBytes};

// Linking it makes this library the delegate too.
use dynorm_litert as _;

#[global_allocator]
static ALLOCATOR: dynorm_cli::Allocator = dynorm_cli::Allocator;

type Words<'py> = PyReadonlyArray1<'py, u32>;
/// An integer type's bits, scale and zero point.
type Integer = (u8, f32, i32);
/// Nothing stands for f32.
type Quantization = Option<Integer>;

/// A quantization and a shape.
type Tensor = (Quantization, Vec<i32>);

/// From this many values on, a call releases the GIL. Winning it back from a busy thread takes
/// milliseconds, which a shorter call should not pay.
const LONG_CALL: usize = 1 << 16;

fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn encoding((bits, scale, zero_point): Integer) -> Encoding {
    Encoding { bits, scale, zero_point }
}

fn element(quantization: Quantization) -> Element {
    quantization.map_or(Element::F32, |integer| encoding(integer).into())
}

#[pyfunction]
fn backend() -> &'static str {
    dynorm::Backend::detect().name()
}

/// Runs the `dynorm` command on these arguments, and returns its exit status.
#[pyfunction]
fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| dynorm_cli::run(arguments))
}

/// The α of DyT, or else the β of DyISRU, that best follows a norm's results before its weights.
#[pyfunction]
fn fit(
    is_dyt: bool,
    x: PyReadonlyArray1<'_, f32>,
    y: PyReadonlyArray1<'_, f32>,
    gain: f32,
) -> PyResult<f32> {
    let find = if is_dyt { dynorm::fit::alpha } else { dynorm::fit::beta };
    let (py, x, y) = (x.py(), x.as_slice()?, y.as_slice()?);
    Ok(py.detach(|| find(x, y, gain)).map_err(invalid)?.parameter)
}

/// The shape is the channels, the groups and the positions. The last scalar tells whether eps is a floor.
#[pyfunction]
fn encode<'py>(
    py: Python<'py>,
    kind: u32,
    shape: (usize, usize, usize),
    scalars: (f32, f32, f32, bool),
    weight: Option<PyReadonlyArray1<'py, f32>>,
    bias: Option<PyReadonlyArray1<'py, f32>>,
) -> PyResult<Bound<'py, PyArray1<u32>>> {
    let ((channels, groups, positions), (parameter, shift, gain, is_floor)) = (shape, scalars);
    let weight = weight.as_ref().map(|values| values.as_slice()).transpose()?;
    let bias = bias.as_ref().map(|values| values.as_slice()).transpose()?;
    let kind = Kind::from_number(kind)
        .ok_or_else(|| invalid(format!("no layer has the number {kind}")))?;
    let formula = Formula { kind, parameter, is_floor, shift, gain: Some(gain), groups, positions };
    let words = encode_floats(Description { formula, channels, weight, bias }).map_err(invalid)?;
    Ok(PyArray1::from_iter(py, words))
}

#[pyfunction]
fn prepare<'py>(
    words: Words<'py>,
    input: Integer,
    output: Integer,
) -> PyResult<Bound<'py, PyArray1<u32>>> {
    if !matches!((input.0, output.0), (8, 8) | (16, 16 | 8)) {
        return Err(invalid("a layer goes from int8 to int8, or from int16 to int16 or int8"));
    }
    let (py, words) = (words.py(), snapshot(&words)?);
    let layer = decode_floats(&words).map_err(invalid)?;
    let [input, output] = [input, output].map(encoding);
    // Preparing refuses more channels than this before it looks at the buffer.
    let mut buffer = vec![0; quant::prepared_len(layer.channels.min(1 << 16))];
    let prepared = py.detach(|| dynorm_runtime::prepare(layer, input, output, &mut buffer));
    Ok(PyArray1::from_slice(py, prepared.map_err(invalid)?))
}

/// The words that give an operator its weights or its biases as an input. For integers, `scales` has those of
/// the layer's input, of its output and of this input, and `words` is the float layer that is prepared.
#[pyfunction]
fn further_input(
    words: Words<'_>,
    is_bias: bool,
    scales: Option<[Integer; 3]>,
) -> PyResult<[u32; 7]> {
    let recipe =
        decode_floats(words.as_slice()?).and_then(dynorm_runtime::recipe).map_err(invalid)?;
    let integers = scales.map(|scales| {
        let [input, output, own] = scales.map(encoding);
        recipe.units(input, output).map(|units| (own, units)).map_err(invalid)
    });
    Ok(if is_bias { Role::Bias } else { Role::Weight }.encode(integers.transpose()?))
}

/// Checks all of an operator's words.
fn operator<'a>(words: &'a Words<'_>) -> PyResult<Operator<'a>> {
    Operator::new(words.as_slice()?, Choice::default()).map_err(invalid)
}

/// The kind, the channels, the positions, and the input's and output's quantization.
#[pyfunction]
fn describe(words: Words<'_>) -> PyResult<(u32, usize, usize, Quantization, Quantization)> {
    let Signature { kind, channels, positions, input, output, .. } = operator(&words)?.signature();
    let quantization = |element| match element {
        Element::F32 => None,
        Element::Integer { bits, scale, zero_point } => {
            Some((bits, f32::from_bits(scale), zero_point))
        }
    };
    Ok((kind as u32, channels, positions, quantization(input), quantization(output)))
}

/// The version of a prepared layer's format, and the code of its `Precise` arithmetic.
#[pyfunction]
fn format_of(words: Words<'_>) -> PyResult<(u32, u8)> {
    let header = Header::read(words.as_slice()?).map_err(invalid)?;
    Ok((header.version(), header.arithmetics()[0]))
}

/// Checks an operator as a runtime does, and returns the name of the C function that runs it.
#[pyfunction]
fn kernel_for(
    words: Words<'_>,
    input: Tensor,
    further: Vec<Tensor>,
    output: Tensor,
) -> PyResult<String> {
    fn operand((quantization, shape): &Tensor) -> Operand<'_> {
        Operand { element: element(*quantization), shape }
    }
    let (operator, input, output) = (operator(&words)?, operand(&input), operand(&output));
    operator
        .check(input, &further.iter().map(operand).collect::<Vec<_>>(), output)
        .map_err(invalid)?;
    let signature = operator.signature();
    let types = match (input.element.bytes(), output.element.bytes()) {
        (4, _) => "f32",
        (1, _) => "i8",
        (_, 1) => "i16_i8",
        _ => "i16",
    };
    let layout = if signature.layout == Layout::Rows { "" } else { "_channels_first" };
    // Version 2 has a kernel for each arithmetic, which links no other.
    let code = match Header::read(split_operator(operator.modulation().words()).2) {
        Ok(header) if header.version() == 2 => format!("_a{}", header.arithmetics()[0]),
        _ => String::new(),
    };
    Ok(format!("dynorm_operator_{}_{types}{layout}{code}", dynorm_runtime::c_name(signature.kind)))
}

/// `types` names those of `x` and `y`. Halves come as their bits. `further` has the bytes of an operator's
/// further inputs.
#[pyfunction]
fn run<'py>(
    words: Words<'py>,
    types: (String, String),
    x: &Bound<'py, PyAny>,
    y: &Bound<'py, PyAny>,
    fast: bool,
    further: Vec<Vec<u8>>,
) -> PyResult<()> {
    fn stored<
        In: numpy::Element + IntoBytes + Immutable,
        Out: numpy::Element + IntoBytes + FromBytes,
    >(
        (words, choice): (&[u32], Choice),
        (x, further): (&Bound<'_, PyAny>, &[&[u8]]),
        y: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let operator = Operator::new(words, choice).map_err(invalid)?;
        let Signature { input, output, .. } = operator.signature();
        if [input.bytes(), output.bytes()] != [size_of::<In>(), size_of::<Out>()] {
            return Err(invalid(Mismatch::Type));
        }
        let scratch = &mut vec![0; operator.modulation().scratch_len()];
        on_slices(x, y, |x: &[In], y: &mut [Out]| {
            operator.run_modulated(x.as_bytes(), further, y.as_mut_bytes(), scratch)
        })
    }

    fn halves<T: ActivationKernels>(
        (words, choice): (&[u32], Choice),
        x: &[T],
        y: &mut [T],
    ) -> Result<(), Error>
    where
        f32: FloatKernels<T>,
    {
        let (layout, words) = split_layout(words);
        let description = decode_floats(words)?;
        if description.formula.kind.is_activation() {
            return FloatActivation::new(description, choice)?.forward(x, y);
        }
        layout.forward(&*FloatLayer::<T>::new(description, choice)?, x, y)
    }

    let layer = (&*snapshot(&words)?, Choice { fast, ..Choice::default() });
    let further: Vec<_> = further.iter().map(Vec::as_slice).collect();
    let inputs = (x, &*further);
    match (&*types.0, &*types.1) {
        ("float16", "float16") => on_slices(x, y, |x: &[u16], y: &mut [u16]| {
            halves::<f16>(layer, x.reinterpret_cast(), y.reinterpret_cast_mut())
        }),
        ("bfloat16", "bfloat16") => on_slices(x, y, |x: &[u16], y: &mut [u16]| {
            halves::<bf16>(layer, x.reinterpret_cast(), y.reinterpret_cast_mut())
        }),
        ("float32", "float32") => stored::<f32, f32>(layer, inputs, y),
        ("int8", "int8") => stored::<i8, i8>(layer, inputs, y),
        ("int16", "int16") => stored::<i16, i16>(layer, inputs, y),
        ("int16", "int8") => stored::<i16, i8>(layer, inputs, y),
        (from, to) => Err(PyTypeError::new_err(format!("no layer goes from {from} to {to}"))),
    }
}

/// A given scale and zero point, or whether each block has a scale and the array for those.
#[derive(FromPyObject)]
enum Scaling<'py> {
    Given(f32, i32),
    Found(bool, PyReadwriteArray1<'py, f32>),
}

/// `dtype` names the type of the input and the residual. Halves come as their bits.
#[pyfunction]
fn run_to_int8<'py>(
    words: Words<'py>,
    dtype: &str,
    inputs: (Bound<'py, PyAny>, Option<Bound<'py, PyAny>>),
    q: &Bound<'py, PyAny>,
    mut scaling: Scaling<'py>,
    fast: bool,
) -> PyResult<()> {
    let (words, (x, residual)) = (&snapshot(&words)?, inputs);
    let scales = match &mut scaling {
        Scaling::Given(scale, zero_point) => {
            Scales::Given(quant::Quantization::new(*scale, *zero_point).map_err(invalid)?)
        }
        Scaling::Found(false, found) => Scales::PerRow(found.as_slice_mut()?),
        Scaling::Found(true, found) => Scales::PerBlock(found.as_slice_mut()?),
    };
    macro_rules! run {
        ($float:ty, $stored:ty $(, $cast:ident, $cast_mut:ident)?) => {{
            let mut sum = residual.as_ref().map(writable::<$stored>).transpose()?;
            let sum = sum.as_mut().map(|sum| sum.as_slice_mut()).transpose()?;
            on_slices(&x, q, |x: &[$stored], q| {
                let (x, sum) = (x$(.$cast())?, sum$(.map(|sum| sum.$cast_mut()))?);
                let layer = FloatLayer::<$float>::new(decode_floats(words)?, Choice { fast, ..Choice::default() })?;
                match sum {
                    Some(sum) => layer.forward_residual_quantized(x, sum, q, scales),
                    None => layer.forward_quantized(x, q, scales),
                }
            })
        }};
    }
    match dtype {
        "float32" => run!(f32, f32),
        "float16" => run!(f16, u16, reinterpret_cast, reinterpret_cast_mut),
        "bfloat16" => run!(bf16, u16, reinterpret_cast, reinterpret_cast_mut),
        _ => Err(PyTypeError::new_err(format!("no float layer takes {dtype}"))),
    }
}

/// A layer's words are checked and then trusted, so no other thread may reach those of a call.
fn snapshot(words: &Words<'_>) -> PyResult<Vec<u32>> {
    Ok(words.as_slice()?.to_vec())
}

fn in_use(_: numpy::BorrowError) -> PyErr {
    invalid(
        "the array is in use by a call in another thread, and one of the two calls writes to it",
    )
}

fn writable<'py, T: numpy::Element>(
    array: &Bound<'py, PyAny>,
) -> PyResult<PyReadwriteArray1<'py, T>> {
    array.cast::<PyArray1<T>>()?.try_readwrite().map_err(in_use)
}

/// The borrows outlast the release of the GIL. They keep the arrays alive, and refuse any other call
/// that conflicts with this one. Python code may still write to `x` meanwhile, as during a NumPy
/// function; that spoils only the results, since no kernel takes an index or a length from its data.
fn on_slices<In: numpy::Element, Out: numpy::Element>(
    x: &Bound<'_, PyAny>,
    y: &Bound<'_, PyAny>,
    run: impl FnOnce(&[In], &mut [Out]) -> Result<(), Error> + Send,
) -> PyResult<()> {
    let py = x.py();
    let (x, mut y) = (x.cast::<PyArray1<In>>()?.try_readonly().map_err(in_use)?, writable(y)?);
    let (x, y) = (x.as_slice()?, y.as_slice_mut()?);
    if x.len() < LONG_CALL { run(x, y) } else { py.detach(|| run(x, y)) }.map_err(invalid)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        backend, command, describe, encode, fit, format_of, further_input, kernel_for, prepare,
        run, run_to_int8,
    };

    #[pymodule_export]
    const BLOCK: usize = super::Scales::BLOCK;
}
