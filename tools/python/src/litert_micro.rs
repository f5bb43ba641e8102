//! The operator, for the interpreter in the `tflite-micro` wheel.
//!
//! That wheel has no headers, so the structs here repeat the memory layout of one of its builds.
//! `dynorm.litert.invoke` refuses any other build, and checks each operator before this runs it.

use dynorm_runtime::{Choice, Operator};
use std::ffi::{c_char, c_int, c_void};
use std::slice;
use std::sync::OnceLock;
use zerocopy::FromBytes;

const CUSTOM_OPERATOR: i32 = 32;
const SLOTS: usize = 200;

type Callback = unsafe extern "C" fn(context: *mut c_void, node: *mut c_void) -> c_int;
type GetTensor = unsafe extern "C" fn(*mut c_void, *mut c_void, index: c_int) -> *const Tensor;

#[repr(C)]
struct Registration {
    init: usize,
    free: usize,
    prepare: Option<Callback>,
    invoke: Option<Callback>,
    reset: usize,
    code: i32,
    name: *const c_char,
}

/// The start of the wheel's `PythonOpsResolver`.
#[repr(C)]
struct Resolver {
    vtable: usize,
    registrations: [Registration; SLOTS],
    len: u32,
}

/// The start of a `TfLiteEvalTensor`.
#[repr(C)]
struct Tensor {
    data: *mut c_void,
    /// The rank, and then each axis's length.
    dims: *const c_int,
}

impl Tensor {
    /// Its memory, for values of this size.
    ///
    /// # Safety
    /// The tensor is one of a running interpreter.
    unsafe fn bytes(&self, size: usize) -> *mut [u8] {
        // SAFETY: the interpreter keeps that many lengths behind the rank.
        let shape = unsafe { slice::from_raw_parts(self.dims.add(1), *self.dims as usize) };
        let len = size * shape.iter().map(|&axis| axis as usize).product::<usize>();
        let data = if len == 0 { std::ptr::dangling_mut() } else { self.data.cast() };
        std::ptr::slice_from_raw_parts_mut(data, len)
    }
}

static ACCESSORS: OnceLock<[GetTensor; 2]> = OnceLock::new();

/// Takes the wheel's `GetEvalInput` and `GetEvalOutput`.
#[unsafe(no_mangle)]
extern "C" fn dynorm_connect_litert_micro(get_input: GetTensor, get_output: GetTensor) {
    ACCESSORS.get_or_init(|| [get_input, get_output]);
}

/// What the interpreter calls for each name in `custom_op_registerers`.
#[unsafe(no_mangle)]
extern "C" fn dynorm_register_with_litert_micro(resolver: &mut Resolver) -> bool {
    let Some(slot) = resolver.registrations.get_mut(resolver.len as usize) else { return false };
    let (code, name) = (CUSTOM_OPERATOR, c"DYNORM".as_ptr());
    *slot = Registration {
        init: 0,
        free: 0,
        prepare: None,
        invoke: Some(invoke),
        reset: 0,
        code,
        name,
    };
    resolver.len += 1;
    true
}

unsafe extern "C" fn invoke(context: *mut c_void, node: *mut c_void) -> c_int {
    let Some([get_input, get_output]) = ACCESSORS.get() else { return 1 };
    // SAFETY: Python has checked that the node has these tensors, with the types that its words
    // name. That a memory plan keeps the output apart is checked here.
    unsafe {
        let words = (*get_input(context, node, 1)).bytes(size_of::<u32>());
        let Ok(words) = <[u32]>::ref_from_bytes(&*words) else { return 1 };
        let Ok(operator) = Operator::new(words, Choice::default()) else { return 1 };
        let (signature, modulation) = (operator.signature(), operator.modulation());
        let y = (*get_output(context, node, 0)).bytes(signature.output.bytes());
        let input = |place| {
            let x = (*get_input(context, node, place)).bytes(signature.input.bytes());
            (x.addr() + x.len() <= y.addr() || y.addr() + y.len() <= x.addr()).then(|| &*x)
        };
        let further = (2..).take(modulation.count()).map(input).collect::<Option<Vec<_>>>();
        let (Some(x), Some(further)) = (input(0), further) else { return 1 };
        operator
            .run_modulated(x, &further, &mut *y, &mut vec![0; modulation.scratch_len()])
            .is_err()
            .into()
    }
}
