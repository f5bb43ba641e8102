//! The few structs of LiteRT's C interface that a delegate needs.
//!
//! Each has the layout of its `TfLite` namesake. A `usize` stands for a pointer that is not used here, and a
//! struct that is only ever borrowed ends after the last field that is.

use std::ffi::{CString, c_char, c_int, c_void};
use std::slice;

pub(crate) type Status = c_int;
pub(crate) const OK: Status = 0;
pub(crate) const ERROR: Status = 1;

pub(crate) const FLOAT32: c_int = 1;
pub(crate) const INT32: c_int = 2;
pub(crate) const INT16: c_int = 7;
pub(crate) const INT8: c_int = 9;
/// The allocation type of a constant in the model's file.
pub(crate) const READ_ONLY: c_int = 1;
pub(crate) const CUSTOM_OPERATOR: i32 = 32;
pub(crate) const ALLOWS_DYNAMIC_TENSORS: i64 = 1;

/// A pointer to a `TfLiteIntArray`, which is a length and then that many values. It may be null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct IntArray(*const c_int);

impl IntArray {
    pub(crate) const NONE: Self = Self(std::ptr::null());

    /// A null pointer has no values.
    ///
    /// # Safety
    /// The array lives and stays unchanged while the result is in use.
    pub(crate) unsafe fn values<'a>(self) -> &'a [c_int] {
        // SAFETY: that many values follow the length.
        unsafe {
            let len = self.0.as_ref().and_then(|&len| usize::try_from(len).ok());
            len.map_or(&[], |len| slice::from_raw_parts(self.0.add(1), len))
        }
    }
}

#[repr(C)]
pub(crate) struct Tensor {
    pub(crate) r#type: c_int,
    pub(crate) data: *mut u8,
    pub(crate) shape: IntArray,
    pub(crate) scale: f32,
    pub(crate) zero_point: i32,
    pub(crate) allocation_type: c_int,
    pub(crate) bytes: usize,
    allocation_name_and_delegate: [usize; 3],
    buffer_handle: c_int,
    is_stale_and_is_variable: [u8; 2],
    quantization: Quantization,
    sparsity: usize,
    /// The shape in the file, with −1 for each dynamic axis.
    pub(crate) signature: IntArray,
}

#[repr(C)]
struct Quantization {
    r#type: c_int,
    parameters: usize,
}

#[repr(C)]
pub(crate) struct Node {
    pub(crate) inputs: IntArray,
    pub(crate) outputs: IntArray,
    intermediates: IntArray,
    pub(crate) temporaries: IntArray,
    pub(crate) user_data: *mut c_void,
}

type Step = unsafe extern "C" fn(Context, *mut Node) -> Status;

#[repr(C)]
pub(crate) struct Registration {
    pub(crate) init:
        Option<unsafe extern "C" fn(Context, *const DelegateParams, usize) -> *mut c_void>,
    pub(crate) free: Option<unsafe extern "C" fn(Context, *mut c_void)>,
    pub(crate) prepare: Option<Step>,
    pub(crate) invoke: Option<Step>,
    pub(crate) profiling_string: usize,
    pub(crate) builtin_code: i32,
    pub(crate) custom_name: *const c_char,
    pub(crate) version: c_int,
    pub(crate) external_and_async_kernel: [usize; 2],
    pub(crate) in_place: u64,
}

#[repr(C)]
pub(crate) struct Delegate {
    pub(crate) data: usize,
    pub(crate) prepare: unsafe extern "C" fn(Context, *mut Delegate) -> Status,
    pub(crate) buffer_handles: [usize; 3],
    pub(crate) flags: i64,
    pub(crate) opaque_builder: usize,
}

#[repr(C)]
pub(crate) struct DelegateParams {
    delegate: usize,
    pub(crate) nodes: IntArray,
}

#[repr(C)]
struct ContextFields {
    tensor_count: usize,
    execution_plan: unsafe extern "C" fn(Context, *mut IntArray) -> Status,
    tensors: *mut Tensor,
    implementation: usize,
    resize_tensor: unsafe extern "C" fn(Context, *mut Tensor, IntArray) -> Status,
    report_error: unsafe extern "C" fn(Context, *const c_char, ...),
    add_tensors: usize,
    node:
        unsafe extern "C" fn(Context, c_int, *mut *const Node, *mut *const Registration) -> Status,
    replace_nodes: unsafe extern "C" fn(Context, Registration, IntArray, *mut Delegate) -> Status,
    #[cfg(windows)]
    between: [usize; 16],
    /// On Windows each library may have a heap of its own.
    #[cfg(windows)]
    create_array: unsafe extern "C" fn(c_int) -> *mut c_int,
    #[cfg(windows)]
    free_array: unsafe extern "C" fn(IntArray),
}

#[cfg(not(windows))]
unsafe extern "C" {
    fn calloc(count: usize, size: usize) -> *mut c_void;
    fn free(memory: *mut c_void);
}

/// One subgraph of an interpreter. Only LiteRT makes one, as the argument of a callback, so it is valid
/// wherever it is at hand.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Context(*mut ContextFields);

impl Context {
    /// LiteRT may move its tensors between two callbacks, and changes one when it is resized.
    pub(crate) fn tensor(self, index: c_int) -> Option<*mut Tensor> {
        // SAFETY: the context is valid, and has that many tensors.
        unsafe {
            let index =
                usize::try_from(index).ok().filter(|&index| index < (*self.0).tensor_count)?;
            Some((*self.0).tensors.add(index))
        }
    }

    /// The indices of the nodes that run, in their order.
    pub(crate) fn execution_plan(self) -> Option<Vec<c_int>> {
        let mut plan = IntArray::NONE;
        // SAFETY: the context is valid, and the plan is copied before anything can change it.
        unsafe {
            (((*self.0).execution_plan)(self, &mut plan) == OK).then(|| plan.values().to_vec())
        }
    }

    /// # Safety
    /// The result is not used once nodes have been replaced.
    pub(crate) unsafe fn node<'a>(self, index: c_int) -> Option<(&'a Node, &'a Registration)> {
        let (mut node, mut registration) = (std::ptr::null(), std::ptr::null());
        // SAFETY: the context is valid, and each pointer stays null unless LiteRT sets it.
        unsafe {
            ((*self.0).node)(self, index, &mut node, &mut registration);
            node.as_ref().zip(registration.as_ref())
        }
    }

    /// # Safety
    /// The delegate is the one that is being prepared, and the registration's callbacks are sound.
    pub(crate) unsafe fn replace(
        self,
        nodes: &[c_int],
        by: Registration,
        of: *mut Delegate,
    ) -> Status {
        let array = [&[nodes.len() as c_int], nodes].concat();
        // SAFETY: the context is valid, and LiteRT only reads the array.
        unsafe { ((*self.0).replace_nodes)(self, by, IntArray(array.as_ptr()), of) }
    }

    /// # Safety
    /// The tensor is one of this context, and nothing borrows it.
    pub(crate) unsafe fn resize(self, tensor: *mut Tensor, shape: &[c_int]) -> Option<()> {
        // SAFETY: the context is valid, and LiteRT takes the array over.
        (unsafe { ((*self.0).resize_tensor)(self, tensor, self.owned_array(shape)?) } == OK)
            .then_some(())
    }

    /// Gives a node these temporary tensors, for which LiteRT finds memory while it runs.
    pub(crate) fn set_temporaries(self, node: &mut Node, tensors: &[c_int]) -> Option<()> {
        let old = std::mem::replace(&mut node.temporaries, self.owned_array(tensors)?);
        // SAFETY: the node owned this array, which is from the same heap.
        unsafe {
            cfg_select! {
                windows => { ((*self.0).free_array)(old) }
                _ => { free(old.0.cast_mut().cast()) }
            }
        }
        Some(())
    }

    /// An array that LiteRT will free.
    fn owned_array(self, values: &[c_int]) -> Option<IntArray> {
        // SAFETY: the memory is checked, and has room for the length and the values.
        unsafe {
            let array: *mut c_int = cfg_select! {
                windows => ((*self.0).create_array)(values.len() as c_int),
                _ => calloc(1 + values.len(), size_of::<c_int>()).cast(),
            };
            *array.as_mut()? = values.len() as c_int;
            array.add(1).copy_from_nonoverlapping(values.as_ptr(), values.len());
            Some(IntArray(array))
        }
    }

    /// Hands the cause of a failure to LiteRT's error reporter.
    pub(crate) fn status(self, result: Result<(), String>) -> Status {
        let Err(cause) = result else { return OK };
        let cause = CString::new(cause).unwrap_or_default();
        // SAFETY: the context is valid, and the format takes one string.
        unsafe { ((*self.0).report_error)(self, c"%s".as_ptr(), cause.as_ptr()) };
        ERROR
    }
}
