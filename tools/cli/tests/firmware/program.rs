//! The `main.rs` of the new project in `.ci/packages`. It runs what `.ci/exported` writes, and prints the
//! results from i16 to i8.
#![no_std]
#![no_main]

mod floats;
mod gained;
mod grouped_floats;
mod grouped_halves;
mod grouped_integers;
mod halves {
    include!("halves.rs");
}
mod integers;

use core::array::from_fn;
use dynorm::{Layer, f16};
use semihosting::{print, println, process};

fn run<In: Copy, Out: Copy + Default>(layer: &impl Layer<In, Out>, x: [In; 24]) -> [Out; 24] {
    let mut y = [Out::default(); 24];
    layer.forward(&x, &mut y).unwrap();
    y
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let steps: [i16; 24] = from_fn(|i| (i * i % 17) as i16 - 8);
    let x = steps.map(|q| f32::from(q) / 4.0);
    macro_rules! check {
        ($integer:expr, $float:expr, $half:expr) => {
            let (q, y) = (run(&$integer, steps), run(&$float, x));
            let half = run(&$half, x.map(f16::from_f32));
            let mut nearest = [0; 24];
            $integer.output().quantize(&y, &mut nearest).unwrap();
            for i in 0..24 {
                assert!((y[i] - half[i].to_f32()).abs() < 0.01);
                assert!(q[i].abs_diff(nearest[i]) <= 1);
                print!(" {}", q[i]);
            }
            println!();
        };
        ($($layer:ident)*) => {$(check!(integers::$layer, floats::$layer, halves::$layer);)*};
    }
    check!(RMS_NORM LN_1 DYT DYISRU DERF DIT);
    use {grouped_floats as f, grouped_halves as h, grouped_integers as i};
    check!(i::HEADS_RMS, f::HEADS_RMS, h::HEADS_RMS);
    check!(i::HEADS_LN, f::HEADS_LN, h::HEADS_LN);
    check!(i::GN, f::gn_with_positions(3).unwrap(), h::GN);
    assert!(grouped_floats::gn_with_positions(0).is_err());
    assert_eq!(run(&gained::DIT, x), run(&floats::DIT, x).map(|y| 2.0 * y));
    process::exit(0)
}
