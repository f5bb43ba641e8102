//! A delegate that runs the `DYNORM` operator on ordinary LiteRT. `include/dynorm_litert.h` declares it.
//!
//! It links nothing of LiteRT, and calls back only through the pointers in a `TfLiteContext`. So one
//! library serves every build of LiteRT and of TensorFlow Lite.
#![allow(unsafe_code, reason = "LiteRT's interface is C")]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::expect_used)]

mod abi;
mod node;
mod partition;
mod shape;

use abi::{ALLOWS_DYNAMIC_TENSORS, Delegate};
use std::ffi::c_char;

#[unsafe(no_mangle)]
extern "C" fn dynorm_litert_create_delegate() -> Box<Delegate> {
    Box::new(Delegate {
        data: 0,
        prepare: partition::claim,
        buffer_handles: [0; 3],
        flags: ALLOWS_DYNAMIC_TENSORS,
        opaque_builder: 0,
    })
}

#[unsafe(no_mangle)]
extern "C" fn dynorm_litert_delete_delegate(_: Option<Box<Delegate>>) {}

/// The entry of an external delegate.
#[unsafe(no_mangle)]
extern "C" fn tflite_plugin_create_delegate(
    _keys: *const *const c_char,
    _values: *const *const c_char,
    // Python passes this size as an `int`, and so leaves its top half undefined.
    options: u32,
    report: Option<extern "C" fn(*const c_char)>,
) -> Option<Box<Delegate>> {
    if options > 0 {
        report?(c"dynorm's delegate takes no options".as_ptr());
        return None;
    }
    Some(dynorm_litert_create_delegate())
}

#[unsafe(no_mangle)]
extern "C" fn tflite_plugin_destroy_delegate(_: Option<Box<Delegate>>) {}
