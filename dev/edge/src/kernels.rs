//! The list of what is measured.

use crate::bench::{self, Meter};
use dynorm::quant::{self, Quantization};
use dynorm::{bf16, f16};
use dynorm_reference::{Scaling, float_layer};

macro_rules! kernel {
    ($meter:ident, $name:expr, [$layer:ident $($rest:tt)*], integers $type:ty) => {
        bench::integers::<$type>($meter, $name, |words, measure| {
            quant::$layer::<$type, $type>::load(words).map(|layer| bench::forward(layer, measure))
        })
    };
    ($meter:ident, $name:expr, [$($layer:tt)*], floats $type:ty $(, $tier:ident)?) => {
        bench::floats::<$type>($meter, $name, |case, measure| {
            bench::forward(float_layer!(case, $($layer)*)$(.$tier())?, measure);
            Ok(())
        })
    };
    ($meter:ident, $name:expr, [$($layer:tt)*], to_i8) => {
        for kernel in [
            (concat!($name, ", given scale"), Scaling::Given(Quantization::new(0.04, -5).unwrap())),
            (concat!($name, ", scale per row"), Scaling::PerRow),
            (concat!($name, ", scale per block"), Scaling::PerBlock),
        ] {
            bench::floats_to_i8($meter, kernel, |case, scaling, measure| {
                bench::quantized(float_layer!(case, $($layer)*), scaling, measure);
                Ok(())
            });
        }
    };
}

macro_rules! kernels {
    ($meter:ident, $($title:literal $layer:tt: $($types:literal [$($kind:tt)*]),*;)*) => {$(
        kernel!($meter, concat!($title, " f32"), $layer, floats f32);
        kernel!($meter, concat!($title, " i16"), $layer, integers i16);
        kernel!($meter, concat!($title, " i8"), $layer, integers i8);
        $(kernel!($meter, concat!($title, " ", $types), $layer, $($kind)*);)*
    )*};
}

pub fn all(meter: Meter) {
    kernels! { meter,
        "RMSNorm" [RmsNorm(eps)]: "f16" [floats f16], "bf16" [floats bf16], "f32 to i8" [to_i8];
        "LayerNorm" [LayerNorm(eps)]: ;
        "DyT" [Dyt(alpha) gain]: "f32, Fast" [floats f32, fast], "f32 to i8" [to_i8];
        "DyISRU" [DyIsru(beta) gain]: "f32, Fast" [floats f32, fast];
        "Derf" [Derf(alpha, shift) gain]: ;
        "GroupNorm" [GroupNorm(groups, positions, eps)]: ;
    }
}
