//! What a product does: layers that are built at compile time, over weights in flash.

use super::contract::within_contract;
use dynorm::{RmsNorm, const_ok, quant};
use dynorm_reference::{Case, Forms, Formula, WholeRows};
use model::*;

/// One layer of SmolLM2, and one token's input to it.
#[allow(clippy::approx_constant)]
mod model {
    include!(concat!(env!("OUT_DIR"), "/model.rs"));
}

static FLOAT: RmsNorm = const_ok!(RmsNorm::new(&WEIGHT, 1e-5));
static INTEGER: quant::RmsNorm<i16, i8> = const_ok!(quant::RmsNorm::load(WORDS));

/// `rows` is `forward`. A second caller of that would change what is counted for these types.
#[inline(never)]
pub fn check() -> bool {
    defmt::println!("SmolLM2 {}, {} channels", NAME, CHANNELS);
    let (mut y, mut steps) = ([0.0; CHANNELS], [0; CHANNELS]);
    WholeRows(FLOAT).rows(&ROW, &mut y).is_ok()
        && within_contract(&Case::new(Formula::RmsNorm { eps: 1e-5 }, &WEIGHT), &ROW, &y)
        && WholeRows(INTEGER).rows(&ROW_IN_STEPS, &mut steps).is_ok()
        && steps == HOST_RESULT
}
