//! GroupNorm with the channels last, a tile at a time. Each lane follows a column down the rows.

use super::search;
use crate::element::Float;
use crate::kernel::float::bands::LaneState;
use crate::kernel::float::loops::FloatLoops;
use crate::kernel::float::stage::{Operands, Stage};
use crate::kernel::float::statistics::GroupNorm;
use crate::lanes::{Dst, Lanes, Spans, Src, Tiles, WIDE_TILE, zeroed};
use core::mem::MaybeUninit;

/// A CPU goes through a band once for each vector of columns, so its first cache must keep the band's lines.
/// A stride of whole kilobytes maps them to few sets. A microcontroller saves calls.
#[inline(always)]
fn band_rows<V: Lanes>(stride_bytes: usize) -> usize {
    match V::WIDTH {
        1 => 128,
        _ if stride_bytes.is_multiple_of(1024) => 8,
        _ => 16,
    }
}

/// A microcontroller's tile is one vector of Helium, or one lane where floats are calls.
#[inline(always)]
pub(super) fn normalize<L: FloatLoops, S: Stage>(norm: GroupNorm, operands: Operands<'_, S>) {
    if const { L::Vector::WIDTH > 1 } {
        in_tiles::<L, S, WIDE_TILE>(norm, operands, L::Vector::WIDTH);
    } else if const { L::COMPACT } {
        in_tiles::<L, S, 1>(norm, operands, 1);
    } else {
        in_tiles::<L, S, 4>(norm, operands, 4);
    }
}

#[inline(always)]
fn in_tiles<L: FloatLoops, S: Stage, const N: usize>(
    GroupNorm { eps_bits, grouping }: GroupNorm,
    Operands { buffers, weights, stage }: Operands<'_, S>,
    width: usize,
) {
    let (state, groups) =
        (&mut MaybeUninit::<LaneState<N>>::uninit(), &mut MaybeUninit::<LaneState<N>>::uninit());
    let state = zeroed(state);
    let mut groups = if L::Vector::WIDTH > 1 { Some(zeroed(groups)) } else { None };
    let tiles = &mut Tiles::new(buffers, (weights.channels(), grouping), N, width);
    let rows = band_rows::<L::Vector>(weights.channels().wrapping_mul(size_of::<S::Input>()));
    while tiles.advance() {
        state.restart();
        groups.iter_mut().for_each(|groups| groups.restart());
        loop {
            while let Some(band) = &tiles.next_band(rows) {
                L::sum_band(band, state);
            }
            let is_unfinished = match &mut groups {
                Some(groups) if const { L::Vector::WIDTH > 1 } => {
                    search::in_vectors::<L::Vector, _, _, N>(tiles, eps_bits, state, groups)
                }
                _ => search::one_by_one::<L::Vector, _, _, N>(tiles, eps_bits, state),
            };
            if !is_unfinished {
                break;
            }
            state.is_rescaled = true;
        }
        while let Some(band) = &tiles.next_band(rows) {
            if let Some(first) = tiles.new_piece(rows) {
                let (weight, bias) = weights.spans().part(first, usize::MAX);
                tiles.for_each_column::<N>(
                    L::Vector::WIDTH,
                    #[inline(always)]
                    |lane, column| {
                        // Adding −0 changes nothing, not even a −0.
                        spread::<L::Vector>(
                            weight.part(column, usize::MAX),
                            1.0,
                            &mut state.weights,
                            lane,
                        );
                        spread::<L::Vector>(
                            bias.part(column, usize::MAX),
                            -0.0,
                            &mut state.biases,
                            lane,
                        );
                    },
                );
            }
            L::write_band(band, state, stage);
        }
    }
}

/// Copies a vector of weights or biases to the lanes from `first` on.
#[inline(always)]
fn spread<V: Lanes>(
    values: Option<Src<'_, impl Float>>,
    otherwise: f32,
    lanes: &mut [f32],
    first: usize,
) {
    let values: V = if let Some(values) = values { values.load() } else { V::splat(otherwise) };
    Dst::new(lanes).part(first, V::WIDTH).store(values);
}
