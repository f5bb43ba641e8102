//! The kernel of `dynorm::norm.out`, for the runtime in the `executorch` wheel.
//!
//! It follows `tools/executorch/dynorm_executorch.cc`, and spares Python's users a C++ compiler. The structs here
//! repeat the memory layout of that wheel's headers, and `dynorm.executorch.register` refuses any other release.

use dynorm::Error;
use dynorm::quant::Encoding;
use dynorm_runtime::{Choice, Element, Operand, Operator};
use std::ffi::{c_char, c_void};
use std::fmt::Display;
use std::sync::OnceLock;
use std::{ptr, slice};
use zerocopy::FromBytes;

// The values of ExecuTorch's `Tag`, `ScalarType` and `Error`.
const TENSOR: u32 = 1;
const DOUBLE: u32 = 3;
const INT: u32 = 4;
const I8: i8 = 1;
const I16: i8 = 2;
const I32: i8 = 3;
const F32: i8 = 6;
const NOT_SUPPORTED: u32 = 0x10;
const INVALID_ARGUMENT: u32 = 0x12;
const INVALID_PROGRAM: u32 = 0x23;

/// The tag of each argument. The last two are the output, and the result that stands for it.
const TAGS: [u32; 10] = [TENSOR, TENSOR, INT, DOUBLE, INT, DOUBLE, INT, INT, TENSOR, TENSOR];

/// `Span` and `ArrayRef`.
#[repr(C)]
struct Span<T> {
    start: *const T,
    len: usize,
}

#[repr(C)]
struct Kernel {
    name: *const c_char,
    key: *const c_char,
    function: unsafe extern "C" fn(&mut Context, Span<&Value>),
}

/// `KernelRuntimeContext`
#[repr(C)]
struct Context {
    event_tracer: *mut c_void,
    allocator: *mut c_void,
    failure: u32,
}

/// `EValue`
#[repr(C)]
struct Value {
    payload: Payload,
    tag: u32,
}

#[repr(C)]
union Payload {
    int: i64,
    double: f64,
    tensor: *mut Tensor,
}

/// The start of a `TensorImpl`.
#[repr(C)]
#[derive(Clone, Copy)]
struct Tensor {
    sizes: *const i32,
    dim_order: *const u8,
    strides: *const i32,
    data: *mut u8,
    rank: usize,
    len: usize,
    capacity: usize,
    scalar_type: i8,
}

/// ExecuTorch's error, and its cause.
type Refusal = (u32, String);

fn invalid(cause: impl Display) -> Refusal {
    (INVALID_ARGUMENT, cause.to_string())
}

fn of_words(error: Error) -> Refusal {
    let is_later = matches!(error, Error::Version { .. });
    (if is_later { NOT_SUPPORTED } else { INVALID_PROGRAM }, error.to_string())
}

impl Tensor {
    /// Its sizes or its dim order.
    ///
    /// # Safety
    /// `list` is a field of this tensor, which is one of a running method.
    unsafe fn of_axes<T: Copy>(&self, list: *const T) -> Vec<T> {
        // SAFETY: the runtime keeps an entry for each axis.
        (0..self.rank).map(|axis| unsafe { *list.add(axis) }).collect()
    }

    /// Whether memory has its axes in this order. Those of length 1 may be anywhere.
    ///
    /// # Safety
    /// The tensor is one of a running method.
    unsafe fn is_stored_by(&self, place: impl Fn(usize) -> usize) -> bool {
        // SAFETY: both are its fields.
        let (sizes, order) = unsafe { (self.of_axes(self.sizes), self.of_axes(self.dim_order)) };
        let axes = order.into_iter().map(usize::from);
        axes.filter(|&axis| sizes.get(axis) != Some(&1)).map(place).is_sorted()
    }

    /// Its memory, for values of this size.
    fn bytes(&self, size: usize) -> Result<*mut [u8], Refusal> {
        match self.len {
            0 => Ok(ptr::slice_from_raw_parts_mut(ptr::dangling_mut::<u32>().cast(), 0)),
            _ if self.data.is_null() => Err(invalid("a tensor has no memory")),
            len => Ok(ptr::slice_from_raw_parts_mut(self.data, len * size)),
        }
    }

    fn element(&self, scale: f64, zero_point: i64) -> Result<Element, Refusal> {
        let bits = match self.scalar_type {
            F32 => return Ok(Element::F32),
            I8 => 8,
            I16 => 16,
            _ => return Err(invalid("a tensor is not of float32, int8 or int16")),
        };
        let zero_point = zero_point.try_into().map_err(invalid)?;
        Ok(Encoding { bits, scale: scale as f32, zero_point }.into())
    }
}

type Register = unsafe extern "C" fn(Span<Kernel>) -> u32;
type Resize = unsafe extern "C" fn(*mut Tensor, Span<i32>) -> u32;

static RESIZE: OnceLock<Resize> = OnceLock::new();

/// Takes the wheel's `register_kernels` and `resize_tensor_impl`, and returns the first one's `Error`.
#[unsafe(no_mangle)]
extern "C" fn dynorm_register_with_executorch(register: Register, resize: Resize) -> u32 {
    RESIZE.get_or_init(|| resize);
    let kernel = Kernel { name: c"dynorm::norm.out".as_ptr(), key: ptr::null(), function: norm };
    // SAFETY: the registry copies the kernel, whose name is static.
    unsafe { register(Span { start: &kernel, len: 1 }) }
}

unsafe extern "C" fn norm(context: &mut Context, arguments: Span<&Value>) {
    // SAFETY: a running method passes its own values.
    let result = unsafe { run(slice::from_raw_parts(arguments.start, arguments.len)) };
    if let Err((error, cause)) = result {
        eprintln!("dynorm::norm: {cause}");
        context.failure = error;
    }
}

/// # Safety
/// The values are those of a running method.
unsafe fn run(arguments: &[&Value]) -> Result<(), Refusal> {
    if !arguments.iter().map(|it| it.tag).eq(TAGS) {
        return Err((INVALID_PROGRAM, "the arguments are not those of its schema".into()));
    }
    // SAFETY: the tags tell each payload. A tensor's memory holds its values, whose type is checked before
    // they are borrowed, and the output is checked to lie apart from the rest.
    unsafe {
        let payload = |place: usize| &arguments[place].payload;
        let (input, words, output) = (*payload(0).tensor, *payload(1).tensor, payload(8).tensor);
        if words.scalar_type != I32 || words.rank != 1 {
            return Err(invalid("the words are not a vector of int32"));
        }
        let mut shape = input.of_axes(input.sizes);
        let sizes = Span { start: shape.as_ptr(), len: shape.len() };
        if RESIZE.get().is_none_or(|resize| resize(output, sizes) != 0) {
            return Err(invalid("the output cannot take the input's shape"));
        }
        let output = *output;

        let channels_last_start = usize::try_from(payload(2).int).unwrap_or(0);
        let is_channels_last =
            channels_last_start > 0 && input.rank > 2 && !input.is_stored_by(|axis| axis);
        let place = |axis| if is_channels_last && axis == 1 { input.rank } else { axis };
        if !input.is_stored_by(place) || !output.is_stored_by(place) {
            return Err((NOT_SUPPORTED, "this layer does not take the tensors' dim order".into()));
        }
        let start = if is_channels_last { channels_last_start } else { 0 };
        if is_channels_last {
            shape[1..].rotate_left(1);
        }

        let stored = words.bytes(size_of::<u32>())?;
        let words = <[u32]>::ref_from_bytes(&*stored).map_err(invalid)?;
        let operator = Operator::new(words.get(start..).unwrap_or_default(), Choice::default())
            .map_err(of_words)?;
        let from = input.element(payload(3).double, payload(4).int)?;
        let to = output.element(payload(5).double, payload(6).int)?;
        let [first, last] = [from, to].map(|element| Operand { element, shape: &shape });
        operator.check(first, &[], last).map_err(invalid)?;

        let (x, y) = (input.bytes(from.bytes())?, output.bytes(to.bytes())?);
        let overlaps =
            |it: &*mut [u8]| it.addr() < y.addr() + y.len() && y.addr() < it.addr() + it.len();
        if [x, stored].iter().any(overlaps) {
            return Err(invalid("the output overlaps an input"));
        }
        operator.run(&*x, &mut *y).map_err(invalid)
    }
}
