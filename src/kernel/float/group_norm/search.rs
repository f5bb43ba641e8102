//! From the sums of a tile's lanes to their curves. Each function advances the search of every group, and
//! returns whether any must be summed again. The others then are too, and find the same curve. Both leave the
//! sums at zero.
//!
//! A lane's sum is within 10 u of its absolute terms: a square, 8 additions and the compensation. Adding up a
//! group's lanes stays within the 13 u that `statistics.rs` allows.

use crate::kernel::float::bands::LaneState;
use crate::kernel::float::samples::advance_out_of_line;
use crate::kernel::float::statistics::Search;
use crate::kernel::float::sums::{Sums, add_compensated};
use crate::lanes::{Lane, Place, Tiles, Vector, with_features};
use core::mem::take;

/// Takes a group at a time, in its first lane, which needs the least stack. `V` is one lane.
#[inline(always)]
pub(super) fn one_by_one<V: Vector, T: Copy, Out: Copy, const N: usize>(
    tiles: &Tiles<'_, T, Out>,
    eps_bits: u32,
    state: &mut LaneState<N>,
) -> bool {
    if N > 1 && tiles.shares_lanes() {
        tiles.for_each_lane(|Place { lane, leader }| {
            if lane != leader {
                join::<V, N>(&mut state.sums.values, &mut state.lost.values, lane, leader);
                join::<V, N>(&mut state.sums.squares, &mut state.lost.squares, lane, leader);
            }
        });
    }
    let mut is_unfinished = false;
    tiles.for_each_lane(|Place::<N> { lane, leader }| {
        if lane == leader {
            is_unfinished |= advance::<V, N>(state, lane, tiles.group_len(), eps_bits);
        } else {
            state.curves.store(lane.index(), state.curves.load::<V>(leader.index()));
        }
    });
    is_unfinished
}

/// Moves a lane's sum to its leader's.
#[inline(always)]
fn join<V: Vector, const N: usize>(
    sums: &mut [f32; N],
    lost: &mut [f32; N],
    lane: Lane<N>,
    leader: Lane<N>,
) {
    let (term, its_loss) = (V::splat(take(lane.of(sums))), V::splat(take(lane.of(lost))));
    let (mut sum, mut loss) = (V::splat(*leader.of(sums)), V::splat(*leader.of(lost)) + its_loss);
    add_compensated(&mut sum, &mut loss, term);
    (*leader.of(sums), *leader.of(lost)) = (sum.first(), loss.first());
}

/// Takes a vector of groups at a time. Where a group has several lanes, `groups` has one for each.
#[inline(always)]
pub(super) fn in_vectors<V: Vector, T: Copy, Out: Copy, const N: usize>(
    tiles: &Tiles<'_, T, Out>,
    eps_bits: u32,
    state: &mut LaneState<N>,
    groups: &mut LaneState<N>,
) -> bool {
    let len = tiles.group_len();
    if !tiles.shares_lanes() {
        return advance_all::<V, N>(state, tiles.lanes(), len, eps_bits);
    }
    let mut count = 0;
    for first in (0..tiles.lanes()).step_by(V::WIDTH) {
        let totals = take_totals::<V, N>(state, first);
        state.sums.store(first, totals);
    }
    tiles.for_each_group(|group, lanes| {
        let mut total = [0.0, 0.0];
        for lane in lanes {
            total[0] += f64::from(take(lane.of(&mut state.sums.values)));
            total[1] += f64::from(take(lane.of(&mut state.sums.squares)));
        }
        *group.of(&mut groups.sums.values) = total[0] as f32;
        *group.of(&mut groups.sums.squares) = total[1] as f32;
        count += 1;
    });
    let is_unfinished = advance_all::<V, N>(groups, count, len, eps_bits);
    tiles.for_each_group(|group: Lane<N>, lanes| {
        let curve = groups.curves.load::<f32>(group.index());
        lanes.for_each(|lane| state.curves.store(lane.index(), curve));
    });
    is_unfinished
}

/// It is out of line, since a debug build gives each copy of the search a large frame.
#[inline(never)]
fn advance_all<V: Vector, const N: usize>(
    state: &mut LaneState<N>,
    lanes: usize,
    len: usize,
    eps_bits: u32,
) -> bool {
    // The lanes that are not in use must ask for no second pass.
    for lane in lanes..lanes.next_multiple_of(V::WIDTH) {
        *Lane(lane).of(&mut state.sums.squares) = len as f32;
    }
    with_features!(V, {
        let mut is_unfinished = false;
        for first in (0..lanes).step_by(V::WIDTH) {
            is_unfinished |= advance::<V, N>(state, Lane(first), len, eps_bits);
        }
        is_unfinished
    })
}

/// Advances the search of the vector that starts at `first`.
#[inline(always)]
fn advance<V: Vector, const N: usize>(
    state: &mut LaneState<N>,
    first: Lane<N>,
    len: usize,
    eps_bits: u32,
) -> bool {
    let (mut search, sums) = (Search::<V, true>::new(eps_bits), take_totals(state, first.index()));
    (search.curve, search.passes) =
        (state.curves.load(first.index()), (*first.of(&mut state.passes)).into());
    let is_unfinished = match V::WIDTH {
        1 => advance_out_of_line(&mut search, len, sums),
        _ => search.advance(len, sums),
    };
    state.curves.store(first.index(), search.curve);
    *first.of(&mut state.passes) = search.passes as u8;
    is_unfinished
}

/// The sums with what they have lost. It leaves zeros.
#[inline(always)]
fn take_totals<V: Vector, const N: usize>(state: &mut LaneState<N>, first: usize) -> Sums<V> {
    let totals = state.sums.load::<V>(first).plus(state.lost.load(first));
    let zeros = Sums { values: V::splat(0.0), squares: V::splat(0.0) };
    state.sums.store(first, zeros);
    state.lost.store(first, zeros);
    totals
}
