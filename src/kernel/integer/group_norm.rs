//! The driver of GroupNorm, in both layouts. It has the constants of a LayerNorm whose row is one group.

use super::bands::{BAND_ROWS, LaneState, LaneSums};
use super::driver::{Kernel, Operands};
use super::loops::IntegerLoops;
use super::normalizer::Normalizer;
use super::row_scale::Norm;
use super::stage::Channel;
use super::sums::MOST_SUMMED;
use crate::element::StoredInteger as Int;
use crate::lanes::{
    Grouping, Lane, Lanes, Place, Repeat, Spans, Src, Tiles, Vector, WIDE_TILE, Walk,
    with_features, zeroed,
};
use core::hint::black_box;
use core::mem::MaybeUninit;

/// The kernel of GroupNorm.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct GroupNorm<N = Norm<true>>(pub(crate) N);

impl<N: Normalizer> Kernel for GroupNorm<N> {
    type Weight = N::Weight;

    /// `[samples, positions, C]`
    #[inline(always)]
    fn rows<L: IntegerLoops, In: Int, Out: Int>(&self, operands: Operands<'_, In, Out, N::Weight>) {
        if const { L::Vector::WIDTH > 1 } {
            let &Grouping { width, positions } = operands.grouping;
            match width >= WIDE_TILE.min(positions.saturating_mul(4)) {
                true => by_rows::<N, L, In, Out>(&self.0, operands),
                false => by_tiles::<N, L, In, Out, WIDE_TILE, WIDE_TILE>(&self.0, &operands),
            }
        } else if const { L::TILE_LANES == 1 } {
            by_tiles::<N, L, In, Out, 1, 1>(&self.0, &operands);
        } else if const { L::TILE_LANES == 4 } {
            by_tiles::<N, L, In, Out, 4, 4>(&self.0, &operands);
        } else if const { size_of::<N::Weight>() == 4 } {
            by_tiles::<N, L, In, Out, 4, 8>(&self.0, &operands);
        } else {
            by_tiles::<N, L, In, Out, 8, 8>(&self.0, &operands);
        }
    }

    /// `[samples, C, positions]`
    #[inline(always)]
    fn channels_first<L: IntegerLoops, In: Int, Out: Int>(
        &self,
        _: usize,
        Operands { buffers, stage, arithmetic, grouping }: Operands<'_, In, Out, N::Weight>,
    ) {
        for (group, first) in grouping.walk(stage.channels(), buffers) {
            let sums = add_sums::<L, In>((0, 0), group.0);
            let scale = self.0.scale_out_of_line::<L::OneLane, In>(grouping.len(), sums);
            if let Some(planes) =
                stage.part(first, grouping.width).planes(group, grouping.positions)
            {
                N::write_planes::<L, In, Out>(&scale, arithmetic, &planes);
            }
        }
    }
}

/// Adds the sums of contiguous values. Only a group of i8 can be too long for one call.
#[inline(always)]
fn add_sums<L: IntegerLoops, In: Int>(mut sums: (i32, u64), values: Src<'_, In>) -> (i32, u64) {
    let mut chunks = Walk::new(values);
    let most = if size_of::<In>() == 1 { MOST_SUMMED } else { usize::MAX };
    while let Some(chunk) = chunks.up_to(most) {
        let (values, squares) = L::sums::<In, true>(chunk);
        sums = (values.wrapping_add(sums.0), squares + sums.1);
    }
    sums
}

/// Normalizes each group with the row loops, which suit one that is wide or has few rows.
#[inline(always)]
fn by_rows<N: Normalizer, L: IntegerLoops, In: Int, Out: Int>(
    norm: &N,
    Operands { buffers, stage, arithmetic, grouping }: Operands<'_, In, Out, N::Weight>,
) {
    let (channels, width) = (stage.channels(), grouping.width.max(1));
    let mut samples = Walk::new(buffers);
    while let Some(sample) = samples.up_to(channels * grouping.positions) {
        for first in (0..channels).step_by(width) {
            let (part, buffers) = (stage.part(first, width), sample.part(first, usize::MAX));
            let (mut rows, mut sums) = (Walk::new(buffers.0), (0, 0));
            while let Some(row) = rows.up_to(channels) {
                sums = add_sums::<L, In>(sums, row.part(0, width));
            }
            let scale = norm.scale_out_of_line::<L::OneLane, In>(grouping.len(), sums);
            let mut rows = Walk::new(buffers);
            while let Some(row) = rows.up_to(channels).and_then(|row| part.first_row(row)) {
                N::write_row::<L, In, Out>(&scale, arithmetic, &row);
            }
        }
    }
}

/// Normalizes a tile at a time. Each lane follows a column down the rows. The sums have room for `SUMMED`
/// lanes, so that both widths of lanes share their code.
#[inline(always)]
fn by_tiles<
    N: Normalizer,
    L: IntegerLoops,
    In: Int,
    Out: Int,
    const LANES: usize,
    const SUMMED: usize,
>(
    norm: &N,
    &Operands { buffers, stage, arithmetic, grouping }: &Operands<'_, In, Out, N::Weight>,
) {
    let state = &mut MaybeUninit::uninit();
    let LaneState::<N::Weight, LANES, SUMMED> { maps, sums } = zeroed(state);
    maps.shift = stage.requantize().shift;
    let width = if L::Vector::WIDTH > 1 { L::Vector::I16_WIDTH } else { LANES };
    let tiles = &mut Tiles::new(buffers, (stage.channels(), *grouping), LANES, width);
    while tiles.advance() {
        while let Some(band) = &tiles.next_band(BAND_ROWS) {
            with_features!(L::Vector, L::sum_band(band, sums));
        }
        if LANES > 1 && tiles.shares_lanes() {
            join_groups(tiles, sums);
        }
        tiles.for_each_lane(|Place { lane, leader }| {
            let parts = if lane == leader {
                let sums = sums.take(Lane(lane.index()));
                N::parts(norm.scale_out_of_line::<L::OneLane, In>(tiles.group_len(), sums))
            } else {
                maps.scales.get(leader)
            };
            maps.scales.set(lane, parts);
        });
        while let Some(band) = &tiles.next_band(BAND_ROWS) {
            if let Some(first) = tiles.new_piece(BAND_ROWS) {
                tiles.for_each_column::<LANES>(1, |lane, column| {
                    let Repeat(Channel { weight, bias }) =
                        black_box(stage).for_channel(first + column);
                    *Lane(lane).of(&mut maps.weights) = N::Weight::saturate(weight);
                    *Lane(lane).of(&mut maps.biases) = N::Weight::saturate(bias);
                });
            }
            N::write_band::<L, In, Out, LANES>(maps, arithmetic, band);
        }
    }
}

/// Moves each group's sums to its first lane.
#[inline(never)]
fn join_groups<In: Int, Out: Int, const N: usize>(
    tiles: &Tiles<'_, In, Out>,
    sums: &mut LaneSums<N>,
) {
    tiles.for_each_lane(|Place { lane, leader }| {
        let taken = sums.take(lane);
        sums.add(leader, taken);
    });
}
