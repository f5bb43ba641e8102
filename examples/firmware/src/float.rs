//! The float layers, built at compile time over weights in flash.

use crate::model::{CHANNELS, ROW, WEIGHT};
use dynorm::{Derf, DyIsru, Dyt, Layer, LayerNorm, RmsNorm, bf16, const_ok, f16};
use dynorm_reference::{Case, Formula, Number};
use heapless::Vec;

static RMS_NORM: RmsNorm = const_ok!(RmsNorm::new(&WEIGHT, 1e-5));
static LAYER_NORM: LayerNorm = const_ok!(LayerNorm::new(&WEIGHT, 1e-5));
static DYT: Dyt = const_ok!(Dyt::new(&WEIGHT, 0.5));
static DY_ISRU: DyIsru = const_ok!(DyIsru::new(&WEIGHT, 301.0));
static DERF: Derf = const_ok!(Derf::new(&WEIGHT, 0.5, 0.1));

pub fn check_all() -> [bool; 7] {
    let [rms_norm, layer_norm, dyt, dy_isru, derf] = Formula::usual(CHANNELS);
    [
        check::<f32>(&RMS_NORM, rms_norm),
        check::<f32>(&LAYER_NORM, layer_norm),
        check::<f32>(&DYT, dyt),
        check::<f32>(&DY_ISRU, dy_isru),
        check::<f32>(&DERF, derf),
        check::<f16>(&RMS_NORM, rms_norm),
        check::<bf16>(&RMS_NORM, rms_norm),
    ]
}

/// Compares the layer with its formula, evaluated in f64.
fn check<T: Number>(layer: &impl Layer<T>, formula: Formula) -> bool {
    let x: Vec<T, CHANNELS> = ROW.iter().map(|&x| T::narrow(x)).collect();
    let mut y = [T::default(); CHANNELS];
    defmt::unwrap!(layer.forward(&x, &mut y));
    if cfg!(feature = "wrong-result") {
        y[7] = T::narrow(y[7].widen() as f32 * 1.00001);
    }

    let verdict = Case::new(formula, &WEIGHT).check(&x, &y);
    match verdict {
        Ok(_) => defmt::println!("{} {}: within the contract", formula.name(), T::NAME),
        Err(wrong) => defmt::println!(
            "{} {}: channel {} is {}, not {}",
            formula.name(),
            T::NAME,
            wrong.index,
            wrong.got,
            wrong.exact
        ),
    }
    verdict.is_ok()
}
