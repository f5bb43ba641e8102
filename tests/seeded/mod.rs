//! Property tests that try the same cases on every run, for both test programs.

use dynorm_reference::Random;
use std::ops::RangeInclusive;

/// Tries a property on 48 sequences of numbers. A test that fails shows its last seed.
pub fn for_all(property: impl Fn(&mut Random)) {
    for seed in 0..48_u64 {
        println!("seed {seed}");
        // Neighbouring seeds would start with related numbers.
        property(&mut Random::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    }
}

pub fn within(random: &mut Random, range: RangeInclusive<i32>) -> i32 {
    range.start().wrapping_add_unsigned(random.bits() % (range.end().abs_diff(*range.start()) + 1))
}

pub fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.bits() as usize % choices.len()]
}

/// A row of whole numbers within `±most`, none of them 0.
pub fn row(random: &mut Random, most: i32, len: RangeInclusive<i32>) -> Vec<i32> {
    (0..within(random, len)).map(|_| within(random, 1..=most) * one_of(random, &[-1, 1])).collect()
}

/// Rows and channels. Short rows of whole vectors have a schedule of their own.
pub fn shape(random: &mut Random) -> [usize; 2] {
    let ranges = match random.bits() % 4 {
        0 => [1..=35, 1..=8],
        1 => [1..=35, 32..=32],
        _ => [1..=5, 1..=199],
    };
    ranges.map(|range| within(random, range) as usize)
}

/// For the three buffers of a call, in elements.
pub fn offsets(random: &mut Random) -> [usize; 3] {
    [(); 3].map(|()| random.bits() as usize % 16)
}
