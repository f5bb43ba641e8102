//! A norm with the channels first, a tile of columns at a time.
//!
//! Following one vector of columns down the planes would use a part of each cache line, and few of the cache's
//! sets. A tile reads and writes a long run of each plane, and keeps its sums in memory.

use crate::kernel::float::{
    Channel, CompensatedSums, GROUP, Planes, Stage, Standardize, Statistics, Sums,
};
use crate::lanes::{Repeat, Spans, Vector, Walk, with_features};

/// The width of a tile, in vectors.
const TILE: usize = 16;

/// Normalizes the whole vectors of columns from `first` on that fit a tile. Returns their number, and a
/// bit for each that is ill conditioned and must be written again.
#[inline(always)]
pub(super) fn normalize_tile<V: Vector, S: Stage, const CENTERED: bool>(
    statistics: Statistics<V, CENTERED>,
    planes: &Planes<'_, S>,
    first: usize,
) -> (usize, u32) {
    let vectors = TILE.min((planes.positions() - first) / V::WIDTH);
    let mut sums = [CompensatedSums::<V>::new(); TILE];
    with_features!(
        V,
        sum::<V, S, CENTERED>(planes, first, sums.get_mut(..vectors).unwrap_or_default())
    );

    let (zero, mut ill_conditioned) = (V::splat(0.0), 0);
    let mut curves = [Standardize::<V, CENTERED> { factor: zero, offset: zero }; TILE];
    for (place, (curve, sums)) in curves.iter_mut().zip(&sums).take(vectors).enumerate() {
        match with_features!(V, statistics.standardize(sums.total())) {
            Some(found) => *curve = found,
            None => ill_conditioned |= 1 << place,
        }
    }
    with_features!(V, write(planes, first, curves.get(..vectors).unwrap_or_default()));
    (vectors, ill_conditioned)
}

#[inline(always)]
fn sum<V: Vector, S: Stage, const CENTERED: bool>(
    planes: &Planes<'_, S>,
    first: usize,
    sums: &mut [CompensatedSums<V>],
) {
    let (positions, mut walk) = (planes.positions(), Walk::new(planes.buffers().0));
    while let Some(group) = walk.up_to(positions.saturating_mul(GROUP)) {
        let run = |plane: usize| group.part(plane * positions + first, sums.len() * V::WIDTH);
        let [a, b, c, d] = [run(0), run(1), run(2), run(3)];
        let mut sums = sums.iter_mut();
        if d.len() > 0 {
            let mut runs = Walk::new(((a, b), (c, d)));
            while let (Some(((a, b), (c, d))), Some(sums)) = (runs.exactly(V::WIDTH), sums.next()) {
                sums.add_needed::<CENTERED>(Sums::of([a.load(), b.load(), c.load(), d.load()]));
            }
        } else {
            // The planes that the last group lacks give zeros.
            for (start, sums) in (0..).step_by(V::WIDTH).zip(sums) {
                let [a, b, c] = [a, b, c].map(|run| run.part(start, V::WIDTH));
                sums.add_needed::<CENTERED>(Sums::of([a.load(), b.load(), c.load()]));
            }
        }
    }
}

#[inline(always)]
fn write<V: Vector, S: Stage, const CENTERED: bool>(
    planes: &Planes<'_, S>,
    first: usize,
    curves: &[Standardize<V, CENTERED>],
) {
    let (weights, stage) = (planes.weights(), planes.stage());
    for (channel, plane) in planes.iter() {
        let weights = Repeat(Channel::of(weights, channel));
        let mut vectors = Walk::new(plane.part(first, curves.len() * V::WIDTH));
        let (pairs, last) = curves.as_chunks();
        for &[a, b] in pairs {
            let Some(both) = vectors.exactly(2 * V::WIDTH) else { return };
            for (start, curve) in [(0, a), (V::WIDTH, b)] {
                let (x, y) = both.part(start, V::WIDTH);
                stage.write(y, curve.apply(x.load()), weights);
            }
        }
        if let (Some(curve), Some((x, y))) = (last.first(), vectors.exactly(V::WIDTH)) {
            stage.write(y, curve.apply(x.load()), weights);
        }
    }
}
