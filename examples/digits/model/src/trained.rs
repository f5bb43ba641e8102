//! The three trained models. `dynorm export` writes their norms to `exported`, and the build script
//! brings in the other weights.

use dynorm::quant::{self, OneArithmetic};

/// The norms of an exported module in the model's order, each as `$wrapped`.
macro_rules! norms {
    ($module:ident, |$layer:ident| $wrapped:expr) => {
        norms!($module, $layer, $wrapped;
            BLOCKS_0_ATTENTION_NORM BLOCKS_0_MLP_NORM BLOCKS_1_ATTENTION_NORM BLOCKS_1_MLP_NORM FINAL_NORM)
    };
    ($module:ident, $layer:ident, $wrapped:expr; $($name:ident)*) => {
        [$({
            let $layer = $module::$name;
            $wrapped
        }),*]
    };
}

/// `$integer` is the type that the model's integer norms share, once `$widen` is called on each.
macro_rules! trained {
    ($module:ident, $layer:ident, $name:literal, $integer:ty $(, $widen:ident)?) => {
        #[doc = concat!("The model that was trained with ", $name, ".")]
        #[allow(clippy::approx_constant, reason = "a weight may well be near 1/π")]
        pub mod $module {
            use super::*;
            use crate::libm_norms::$layer as Libm;
            use crate::norm::{Float, Integer};
            use crate::test_set::{self, Reference};
            use crate::transformer::{Block, Linear, Logits, NORMS, Transformer, Weights};

            mod float {
                include!(concat!("exported/", stringify!($module), "_f32.rs"));
            }
            mod integer {
                include!(concat!("exported/", stringify!($module), "_i16_i8.rs"));
            }
            include!(concat!(env!("OUT_DIR"), "/", stringify!($module), ".rs"));

            /// With dynorm's norms in f32.
            pub static FLOAT: Transformer<Float<dynorm::$layer>> =
                Transformer { weights: &WEIGHTS, norms: norms!(float, |layer| Float(layer)) };

            /// With dynorm's norms from i16 to i8, on 16-bit lanes.
            pub static INTEGER: Transformer<Integer<$integer>> = Transformer {
                weights: &WEIGHTS,
                norms: norms!(integer, |norm| Integer {
                    layer: norm$(.$widen())?,
                    input: norm.input(),
                    output: norm.output()
                }),
            };

            /// With plain loops over `libm` for norms.
            pub static LIBM: Transformer<Libm> =
                Transformer { weights: &WEIGHTS, norms: LIBM_NORMS };

            /// What PyTorch makes of the test set.
            pub static PYTORCH: Reference = Reference { name: $name, logits: &LOGITS };
        }
    };
}

trained!(rmsnorm, RmsNorm, "RMSNorm", OneArithmetic<quant::RmsNorm<i16, i8>, 4>);
trained!(dyt, Dyt, "DyT", OneArithmetic<quant::Dyt<i16, i8>, 4>);
// The last norm's inputs reach so far that it has another arithmetic than the others.
trained!(dyisru, DyIsru, "DyISRU", quant::DyIsru<i16, i8>, any);
