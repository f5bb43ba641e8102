//! A norm with the channels first, four columns at a time, for the FPU and for Helium.

use super::lane::FpuLane;
use crate::kernel::float::{Norm, Planes, Stage, Standardize, Statistics, Sums};
use crate::lanes::{Lanes, keep_rolled};

/// A value for each of four columns.
pub(in crate::backend) type Four = [FpuLane; 4];

/// The two passes of a norm over the columns `first..first + 4`, which must exist in the planes.
pub(in crate::backend) trait Tile {
    fn sums<S: Stage, const CENTERED: bool>(planes: &Planes<'_, S>, first: usize) -> Sums<Four>;

    fn write<S: Stage, const CENTERED: bool>(
        planes: &Planes<'_, S>,
        first: usize,
        curves: &Standardize<Four, CENTERED>,
    );

    /// Runs both passes, and returns whether their results are valid.
    #[inline(always)]
    fn checked(passes: impl FnOnce()) -> bool {
        passes();
        true
    }
}

/// Normalizes the columns by fours, and hands those that it cannot finish to the norm's `driver`.
#[inline(always)]
pub(in crate::backend) fn normalize<T: Tile, S: Stage, const CENTERED: bool>(
    norm: Norm<CENTERED>,
    planes: &Planes<'_, S>,
    driver: impl Fn(usize),
) {
    let (positions, mut done) = (planes.positions(), 0);
    while done < positions {
        // The last tile overlaps the one before it, since the output is never the input.
        let (mut column, mut unfinished) = match positions.checked_sub(4) {
            Some(last) => {
                (done.min(last), tile::<T, S, CENTERED>(norm.eps_bits, planes, done.min(last)))
            }
            None => (0, (1 << positions) - 1),
        };
        while unfinished != 0 {
            if unfinished & 1 != 0 {
                driver(column);
            }
            (column, unfinished) = (column + 1, unfinished >> 1);
            keep_rolled();
        }
        done += 4;
    }
}

/// Normalizes four columns. Returns a mask of those that must be done again, such as the
/// ill-conditioned ones.
#[inline(never)]
fn tile<T: Tile, S: Stage, const CENTERED: bool>(
    eps_bits: u32,
    planes: &Planes<'_, S>,
    first: usize,
) -> u32 {
    let mut unfinished = 0;
    let stands = T::checked(|| {
        let Sums { values, squares } = T::sums::<S, CENTERED>(planes, first);
        let statistics =
            Statistics::<FpuLane, CENTERED>::new(planes.weights().channels(), eps_bits);
        let zeros = [FpuLane::splat(0.0); 4];
        let mut curves = Standardize::<Four, CENTERED> { factor: zeros, offset: zeros };
        let slots = curves.factor.iter_mut().zip(&mut curves.offset);
        for (column, (slots, (&values, &squares))) in
            slots.zip(values.iter().zip(&squares)).enumerate()
        {
            match statistics.standardize(Sums { values, squares }) {
                Some(curve) => (*slots.0, *slots.1) = (curve.factor, curve.offset),
                None => unfinished |= 1 << column,
            }
            keep_rolled();
        }
        T::write(planes, first, &curves);
    });
    if stands { unfinished } else { 0b1111 }
}
