//! A function for each layer, type, tier and form. The header has a macro for each of those here.

use crate::buffers::{Apart, InPlace, Part, Residual, ToI8};
use crate::export::export;
use crate::kernel;
use crate::run::{self, build};
use crate::status::Status;
use crate::types::{self, GroupedLayer, Scales};
use core::ffi::c_void;
use dynorm::quant::{self, ForwardQuantized, Header, OneArithmetic};
use dynorm::{Description, ElementWise, Error, Fast, Kind, Layer, Precise, bf16, f16};

/// A function that checks its first arguments and its buffers by `$check`, and then calls a method of the layer.
macro_rules! function {
    (
        ($layer:ty, [$($name:expr),*] ($($first:tt)*) $check:path[$($checked:expr),*]) $ending:literal
        ($($argument:tt)*) $buffers:expr => |$slices:pat_param| $method:ident $arguments:tt
    ) => {
        export!([$($name),*, $ending]($($first)*, $($argument)*) {
            $check($($checked),*, $buffers, #[inline(always)] |source, $slices| {
                build::<$layer, _>(source)?.$method $arguments.map_err(|_| Status::Length)
            })
        });
    };
}

/// The forms that every layer has.
macro_rules! forms {
    ($of:tt $in:ty, $out:ty) => {
        function!($of "" (x: *const $in, y: *mut $out, len: usize) Apart(x, y, len) => |(x, y)| forward(x, y));
        function!($of "_channels_first" (x: *const $in, y: *mut $out, len: usize)
            Apart(x, y, len) => |(x, y)| forward_channels_first(x, y));
        function!($of "_residual" (x: *const $in, sum: *mut $in, y: *mut $out, len: usize)
            Residual(sum, Apart(x, y, len)) => |(x, sum, y)| forward_residual(x, sum, y));
    };
}

/// The form for a part of a row, if the layer's family has it.
macro_rules! part {
    (element_wise $of:tt $in:ty, $out:ty) => {
        function!($of "_part" (first: usize, x: *const $in, y: *mut $out, len: usize)
            Part(first, Apart(x, y, len)) => |(first, (x, y))| forward_part(first, x, y));
    };
    ($family:ident $($rest:tt)*) => {};
}

/// Every form of a layer from one type to the same.
macro_rules! same_type {
    (@ element_wise $of:tt $type:ty) => {
        function!($of "_part_in_place" (first: usize, values: *mut $type, len: usize)
            Part(first, InPlace(values, len)) => |(first, values)| forward_part_in_place(first, values));
    };
    (@ $($rest:tt)*) => {};
    ($family:ident $of:tt $type:ty) => {
        forms!($of $type, $type);
        part!($family $of $type, $type);
        function!($of "_in_place" (values: *mut $type, len: usize) InPlace(values, len) => |values| forward_in_place(values));
        same_type!(@ $family $of $type);
    };
}

/// The C struct that describes a layer of this family.
macro_rules! described_by {
    (norm) => {
        types::Layer
    };
    (element_wise) => {
        types::Layer
    };
    ($grouped:ident) => {
        GroupedLayer
    };
}

macro_rules! floats {
    ($layer:ident $family:ident $tier:ident [$($name:expr),*] $type:ty, $weight:ty) => {
        same_type!($family (
            dynorm::$layer<$weight, $tier>,
            [$($name),*] (layer: *const described_by!($family)) run::floats[Kind::$layer, layer]
        ) $type);

        const _: () = {
            /// One copy serves the functions with and without a residual, as the library's kernel does.
            #[inline(never)]
            unsafe fn to_i8(layer: *const described_by!($family), buffers: ToI8<$type>) -> Status {
                // SAFETY: passed on from the caller.
                unsafe {
                    run::floats(Kind::$layer, layer, buffers, #[inline(always)] |source, slices| {
                        quantize(&build::<dynorm::$layer<$weight, $tier>, _>(source)?, slices)
                    })
                }
            }
            export!([$($name),*, "_to_i8"]
                (layer: *const described_by!($family), x: *const $type, q: *mut i8, scales: *const Scales, len: usize)
                to_i8(layer, ToI8(None, Apart(x, q, len), scales)));
            export!([$($name),*, "_residual_to_i8"]
                (layer: *const described_by!($family), x: *const $type, sum: *mut $type, q: *mut i8,
                    scales: *const Scales, len: usize)
                to_i8(layer, ToI8(Some(sum), Apart(x, q, len), scales)));
        };
    };
}

#[inline(always)]
fn quantize<T: dynorm::Float>(
    layer: &impl ForwardQuantized<T>,
    (x, sum, q, scales): (&[T], Option<&mut [T]>, &mut [i8], quant::Scales<'_>),
) -> Result<(), Status> {
    let result = match sum {
        Some(sum) => layer.forward_residual_quantized(x, sum, q, scales),
        None => layer.forward_quantized(x, q, scales),
    };
    result.map_err(|error| {
        if let Error::OutputScale(_) = error { Status::Quantization } else { Status::Length }
    })
}

macro_rules! integers {
    (@ $forms:ident $($family:ident)?: $layer:ty, $name:tt $($types:tt)*) => {
        $forms!($($family)? ($layer, $name (words: *const u32, count: usize) run::integers[words, count]) $($types)*);
    };
    ($layer:ident $family:ident $tier:ident $name:literal $ending:literal) => {
        integers!(@ same_type $family: quant::$layer<i8, i8, $tier>, [$name, "_i8", $ending] i8);
        integers!(@ same_type $family: quant::$layer<i16, i16, $tier>, [$name, "_i16", $ending] i16);
        integers!(@ forms: quant::$layer<i16, i8, $tier>, [$name, "_i16_i8", $ending] i16, i8);
        integers!(@ part $family: quant::$layer<i16, i8, $tier>, [$name, "_i16_i8", $ending] i16, i8);
    };
}

macro_rules! tier {
    ($layer:ident $name:literal activation $tier:ident $ending:literal) => {
        activation!($layer $name $tier $ending);
    };
    ($layer:ident $name:literal $family:ident $tier:ident $ending:literal) => {
        floats!($layer $family $tier [$name, "_f32", $ending] f32, f32);
        floats!($layer $family $tier [$name, "_f16", $ending] f16, f16);
        floats!($layer $family $tier [$name, "_f16_wf32", $ending] f16, f32);
        floats!($layer $family $tier [$name, "_bf16", $ending] bf16, bf16);
        floats!($layer $family $tier [$name, "_bf16_wf32", $ending] bf16, f32);
        integers!($layer $family $tier $name $ending);
    };
}

/// The same layers behind one signature, so that an operator can hold a list of them.
macro_rules! operator {
    ($layer:ty, $source:ty, $in:ty, $out:ty, $is_first:literal [$($name:expr),*]) => {
        export!(["operator_", $($name),*](words: *const u32, count: usize, x: *const c_void, y: *mut c_void, len: usize)
            kernel::run::<$layer, $source, $in, $out, $is_first>(words, count, Apart(x.cast(), y.cast(), len)));
    };
}

/// An operator's kernel for any arithmetic, and one for each code.
macro_rules! integer_operators {
    ($layer:ident<$in:ty, $out:ty> [$($code:literal)*] $is_first:literal $name:literal $types:literal $layout:literal) => {
        export!(["operator_", $name, $types, $layout]
            (words: *const u32, count: usize, x: *const c_void, y: *mut c_void, len: usize) {
            unsafe extern "C" {
                #[link_name = concat!("dynorm_", $name, $types, $layout)]
                fn any(words: *const u32, count: usize, x: *const $in, y: *mut $out, len: usize) -> Status;
            }
            kernel::forward_to::<$in, $out, $is_first>(words, count, Apart(x.cast(), y.cast(), len), any)
        });
        $(operator!(OneArithmetic<quant::$layer<$in, $out>, $code>, Header, $in, $out,
            $is_first [$name, $types, $layout, "_a", $code]);)*
    };
}

macro_rules! operators {
    (@ $layer:ident $name:literal $i8:tt $i16:tt $i16_i8:tt $is_first:literal $layout:literal) => {
        operator!(dynorm::$layer, Description, f32, f32, $is_first [$name, "_f32", $layout]);
        integer_operators!($layer<i8, i8> $i8 $is_first $name "_i8" $layout);
        integer_operators!($layer<i16, i16> $i16 $is_first $name "_i16" $layout);
        integer_operators!($layer<i16, i8> $i16_i8 $is_first $name "_i16_i8" $layout);
    };
    (activation $layer:ident $name:literal $i8:tt $i16:tt) => {
        operators!(@ $layer $name $i8 $i16 $i16 false "");
    };
    (norm $($rest:tt)*) => {
        operators!(sampled $($rest)*);
    };
    (sampled $layer:ident $name:literal $i8:tt $i16:tt) => {
        operators!(@ $layer $name $i8 $i16 $i8 false "");
        operators!(@ $layer $name $i8 $i16 $i8 true "_channels_first");
    };
    ($family:ident $layer:ident $name:literal $i8:tt $i16:tt) => {
        operators!(@ $layer $name $i8 $i16 $i8 false "");
    };
}

/// An activation's two forms in one tier. Those on floats have nothing to describe.
macro_rules! activation {
    (@ float $layer:ty, [$($name:expr),*] $type:ty) => {
        export!([$($name),*](x: *const $type, y: *mut $type, len: usize)
            run::buffers(Apart(x, y, len), |(x, y)| <$layer>::default().forward(x, y)));
        export!([$($name),*, "_in_place"](values: *mut $type, len: usize)
            run::buffers(InPlace(values, len), |values| <$layer>::default().forward_in_place(values)));
    };
    (@ narrowing $of:tt $in:ty, $out:ty) => {
        function!($of "" (x: *const $in, y: *mut $out, len: usize) Apart(x, y, len) => |(x, y)| forward(x, y));
    };
    (@ same_type $of:tt $type:ty) => {
        activation!(@ narrowing $of $type, $type);
        function!($of "_in_place" (values: *mut $type, len: usize) InPlace(values, len) => |values| forward_in_place(values));
    };
    (@ integer $forms:ident $layer:ty, $name:tt $($types:tt)*) => {
        activation!(@ $forms ($layer, $name (words: *const u32, count: usize) run::integers[words, count]) $($types)*);
    };
    ($layer:ident $name:literal $tier:ident $ending:literal) => {
        activation!(@ float dynorm::$layer<$tier>, [$name, "_f32", $ending] f32);
        activation!(@ float dynorm::$layer<$tier>, [$name, "_f16", $ending] f16);
        activation!(@ float dynorm::$layer<$tier>, [$name, "_bf16", $ending] bf16);
        activation!(@ integer same_type quant::$layer<i8, i8, $tier>, [$name, "_i8", $ending] i8);
        activation!(@ integer same_type quant::$layer<i16, i16, $tier>, [$name, "_i16", $ending] i16);
        activation!(@ integer narrowing quant::$layer<i16, i8, $tier>, [$name, "_i16_i8", $ending] i16, i8);
    };
}

macro_rules! layers {
    ($($layer:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {$(
        tier!($layer $name $family Precise "");
        tier!($layer $name $family Fast "_fast");
        operators!($family $layer $name $i8 $i16);
    )*};
}

dynorm_runtime::for_each_kind!(layers);
