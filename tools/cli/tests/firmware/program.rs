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
mod released;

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
            let mut reals = [0.0; 24];
            $integer.output().dequantize(&q, &mut reals).unwrap();
            for i in 0..24 {
                assert!((y[i] - reals[i]).abs() < 0.03 && (y[i] - half[i].to_f32()).abs() < 0.01);
                print!(" {}", q[i]);
            }
            println!();
        };
        ($($layer:ident)*) => {$(check!(integers::$layer, floats::$layer, halves::$layer);)*};
    }
    check!(RMS_NORM LN_1 DYT DYISRU DERF DIT);
    check!(grouped_integers::HEADS_RMS, grouped_floats::HEADS_RMS, grouped_halves::HEADS_RMS);
    check!(grouped_integers::HEADS_LN, grouped_floats::HEADS_LN, grouped_halves::HEADS_LN);
    check!(grouped_integers::GN, grouped_floats::gn_with_positions(3).unwrap(), grouped_halves::GN);
    assert!(grouped_floats::gn_with_positions(0).is_err());
    assert_eq!(run(&gained::DIT, x), run(&floats::DIT, x).map(|y| 2.0 * y));
    // Each version is within one step of the same value.
    let versions = run(&released::DYT, steps).into_iter().zip(run(&integers::DYT, steps));
    versions.for_each(|(first, second): (i8, i8)| assert!(first.abs_diff(second) <= 1));
    process::exit(0)
}
