//! The contract at every width, so that each mix of blocks, vectors and tail is met.

use crate::support::*;
use dynorm_reference::{Case, FloatKernels, Formula, Number, Random};

for_every_type!(every_width_to_130, large_widths, every_count_of_rows);

fn check_shape<T: Number, W: Number + FloatKernels<T>>(rows: usize, channels: usize) {
    let mut random = Random::new((rows * channels) as u64);
    let parameters = Parameters::<W>::new(&mut random, channels);
    let x = bell::<T>(&mut random, rows * channels, 4.0);
    for case in parameters.cases() {
        assert_meets_contract(&case, &x);
    }
}

fn every_width_to_130<T: Number, W: Number + FloatKernels<T>>() {
    for channels in 1..=130 {
        check_shape::<T, W>(3, channels);
    }
}

fn large_widths<T: Number, W: Number + FloatKernels<T>>() {
    for channels in [255, 576, 768, 1537, 4096] {
        check_shape::<T, W>(3, channels);
    }
    let mut random = Random::new(1);
    for channels in [65_535, 65_536] {
        let weight = bell::<W>(&mut random, channels, 1.0);
        let x = bell::<T>(&mut random, channels, 4.0);
        for formula in Formula::usual(channels) {
            assert_meets_contract(&Case::new(formula, &weight), &x);
        }
    }
}

/// Rows are the lanes of the channels-first form, and of the batches of short rows.
fn every_count_of_rows<T: Number, W: Number + FloatKernels<T>>() {
    for rows in 1..=70 {
        check_shape::<T, W>(rows, 5);
    }
    for rows in [7, 8, 16, 33, 50] {
        check_shape::<T, W>(rows, 64);
    }
}
