//! The values and tiers that the float checks run.

use super::fenced::Fenced;
use dynorm_reference::{Formula, Number, Random, Tier};

pub fn fenced<T: Number>(offset: usize, values: impl Iterator<Item = f32>) -> Fenced<T> {
    Fenced::new(T::narrow(-12288.0), offset, &mut values.map(T::narrow))
}

pub fn bell<T: Number>(random: &mut Random, len: usize, spread: f32) -> Fenced<T> {
    fenced((random.bits() >> 30) as usize, (0..len).map(|_| random.bell() * spread))
}

pub fn in_tiers(formula: Formula) -> [(Formula, Tier); 2] {
    Tier::ALL.map(|tier| (formula, tier))
}
