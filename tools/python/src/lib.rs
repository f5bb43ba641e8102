//! `dynorm._native`. A layer crosses this boundary as its words; `_native.pyi` has the signatures.

mod layers;
mod litert_micro;

use dynorm::quant::{self, Scales};
use dynorm::{Integer, bf16, f16};
use dynorm_operator::{Element, FloatLayer, Operand, Signature};
use half::slice::HalfBitsSliceExt;
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::fmt::Display;

type Words<'py> = PyReadonlyArray1<'py, u32>;
/// An integer type's bits, scale and zero point, or nothing for f32.
type Quantization = Option<(u8, f32, i32)>;

/// From this many values on, a call releases the GIL. Winning it back from a busy thread takes
/// milliseconds, which a shorter call should not pay.
const LONG_CALL: usize = 1 << 16;

fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn element(quantization: Quantization) -> Element {
    quantization.map_or(Element::F32, |(bits, scale, zero_point)| Element::Integer {
        bits,
        scale: scale.to_bits(),
        zero_point,
    })
}

#[pyfunction]
fn backend() -> &'static str {
    dynorm::Backend::detect().name()
}

/// The shape is the channels, the groups and the positions.
#[pyfunction]
fn encode<'py>(
    py: Python<'py>,
    kind: u32,
    shape: (usize, usize, usize),
    scalars: (f32, f32, f32),
    weight: Option<PyReadonlyArray1<'py, f32>>,
    bias: Option<PyReadonlyArray1<'py, f32>>,
) -> PyResult<Bound<'py, PyArray1<u32>>> {
    let ((channels, groups, positions), (parameter, shift, gain)) = (shape, scalars);
    let weight = weight.as_ref().map(|values| values.as_slice()).transpose()?;
    let bias = bias.as_ref().map(|values| values.as_slice()).transpose()?;
    let layer =
        FloatLayer { kind, channels, parameter, shift, gain, groups, positions, weight, bias };
    layers::recipe(layer).map_err(invalid)?;
    Ok(PyArray1::from_iter(py, layer.encode()))
}

#[pyfunction]
fn prepare<'py>(
    words: Words<'py>,
    input: (u8, f32, i32),
    output: (u8, f32, i32),
    version: i64,
) -> PyResult<Bound<'py, PyArray1<u32>>> {
    if !matches!(version, 1 | 2) {
        return Err(invalid(format!("the format's version is 1 or 2, not {version}")));
    }
    let (py, words) = (words.py(), snapshot(&words)?);
    let layer = FloatLayer::decode(&words).map_err(invalid)?;
    let prepare = match (input.0, output.0) {
        (8, 8) => layers::prepare::<i8, i8>,
        (16, 16) => layers::prepare::<i16, i16>,
        (16, 8) => layers::prepare::<i16, i8>,
        _ => return Err(invalid("a layer goes from int8 to int8, or from int16 to int16 or int8")),
    };
    let prepared =
        py.detach(|| prepare(layer, (input.1, input.2), (output.1, output.2), version == 2));
    Ok(PyArray1::from_vec(py, prepared.map_err(invalid)?))
}

/// The kind, the channels, the positions, and the input's and output's quantization. It checks all
/// of the words.
#[pyfunction]
fn describe(words: Words<'_>) -> PyResult<(u32, usize, usize, Quantization, Quantization)> {
    let Signature { kind, channels, positions, input, output, .. } =
        layers::load(words.as_slice()?).map_err(invalid)?;
    let quantization = |element| match element {
        Element::F32 => None,
        Element::Integer { bits, scale, zero_point } => {
            Some((bits, f32::from_bits(scale), zero_point))
        }
    };
    Ok((kind, channels, positions, quantization(input), quantization(output)))
}

/// What the operator checks before it runs.
#[pyfunction]
fn check_operands(
    words: Words<'_>,
    input: (Quantization, Vec<i32>),
    output: (Quantization, Vec<i32>),
) -> PyResult<()> {
    let layer = layers::load(words.as_slice()?).map_err(invalid)?;
    let [input, output] = [&input, &output]
        .map(|(quantization, shape)| Operand { element: element(*quantization), shape });
    dynorm_operator::check(layer, input, output).map_err(invalid)
}

/// `types` names those of `x` and `y`. Halves come as their bits.
#[pyfunction]
fn run<'py>(
    words: Words<'py>,
    types: (String, String),
    x: &Bound<'py, PyAny>,
    y: &Bound<'py, PyAny>,
    fast: bool,
) -> PyResult<()> {
    fn integers<In: Integer + numpy::Element, Out: dynorm::Output<In> + numpy::Element>(
        words: &[u32],
        x: &Bound<'_, PyAny>,
        y: &Bound<'_, PyAny>,
        fast: bool,
    ) -> PyResult<()> {
        on_slices(x, y, |x, y| layers::run_prepared::<In, Out>(words, x, y, fast))
    }

    let words = &snapshot(&words)?;
    match (&*types.0, &*types.1) {
        ("float32", "float32") => {
            on_slices(x, y, |x, y| layers::run_float::<f32>(words, x, y, fast))
        }
        ("float16", "float16") => on_slices(x, y, |x: &[u16], y: &mut [u16]| {
            layers::run_float::<f16>(words, x.reinterpret_cast(), y.reinterpret_cast_mut(), fast)
        }),
        ("bfloat16", "bfloat16") => on_slices(x, y, |x: &[u16], y: &mut [u16]| {
            layers::run_float::<bf16>(words, x.reinterpret_cast(), y.reinterpret_cast_mut(), fast)
        }),
        ("int8", "int8") => integers::<i8, i8>(words, x, y, fast),
        ("int16", "int16") => integers::<i16, i16>(words, x, y, fast),
        ("int16", "int8") => integers::<i16, i8>(words, x, y, fast),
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
                layers::run_to_i8::<$float>(words, x, sum, q, scales, fast)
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
    run: impl FnOnce(&[In], &mut [Out]) -> Result<(), dynorm::Error> + Send,
) -> PyResult<()> {
    let py = x.py();
    let (x, mut y) = (x.cast::<PyArray1<In>>()?.try_readonly().map_err(in_use)?, writable(y)?);
    let (x, y) = (x.as_slice()?, y.as_slice_mut()?);
    if x.len() < LONG_CALL { run(x, y) } else { py.detach(|| run(x, y)) }.map_err(invalid)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{backend, check_operands, describe, encode, prepare, run, run_to_int8};

    #[pymodule_export]
    const BLOCK: usize = super::Scales::BLOCK;
}
