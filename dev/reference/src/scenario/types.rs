//! The pairs of types.

use arbitrary::Arbitrary;

/// Any pair.
#[derive(Arbitrary, Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each has its own")]
pub enum Types {
    Float(FloatTypes),
    Integer(IntegerTypes),
}

/// The activations, and the weights if they differ.
#[derive(Arbitrary, Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names are those of the types")]
pub enum FloatTypes {
    F32,
    F16,
    Bf16,
    F16WithF32,
    Bf16WithF32,
}

/// The input, and the output if it differs.
#[derive(Arbitrary, Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names are those of the types")]
pub enum IntegerTypes {
    I8,
    I16,
    I16ToI8,
}

/// Calls a function that is generic over a float type and its weights' type.
#[macro_export]
macro_rules! with_floats {
    ($types:expr, $function:ident $arguments:tt) => {
        match $types {
            $crate::scenario::FloatTypes::F32 => $function::<f32, f32> $arguments,
            $crate::scenario::FloatTypes::F16 => $function::<dynorm::f16, dynorm::f16> $arguments,
            $crate::scenario::FloatTypes::Bf16 => $function::<dynorm::bf16, dynorm::bf16> $arguments,
            $crate::scenario::FloatTypes::F16WithF32 => $function::<dynorm::f16, f32> $arguments,
            $crate::scenario::FloatTypes::Bf16WithF32 => $function::<dynorm::bf16, f32> $arguments,
        }
    };
}

/// Calls a function that is generic over an input type and an output type.
#[macro_export]
macro_rules! with_integers {
    ($types:expr, $function:ident $arguments:tt) => {
        match $types {
            $crate::scenario::IntegerTypes::I8 => $function::<i8, i8> $arguments,
            $crate::scenario::IntegerTypes::I16 => $function::<i16, i16> $arguments,
            $crate::scenario::IntegerTypes::I16ToI8 => $function::<i16, i8> $arguments,
        }
    };
}
