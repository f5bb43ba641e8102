//! A float layer as words. Models hold these, so a new meaning needs a new version.

use crate::describe::checked;
use dynorm::{Description, Error, Formula, Kind};
use zerocopy::{FromBytes, IntoBytes};

pub(super) const MAGIC: u32 = u32::from_le_bytes(*b"dynf");
const VERSION: u32 = 1;
pub(crate) const HEADER_LEN: usize = 8;
const HAS_WEIGHT: u32 = 1;
const HAS_BIAS: u32 = 2;
const IS_FLOOR: u32 = 4;

/// The words that store an f32 layer.
///
/// # Errors
/// Those of the layer's constructors.
pub fn encode_floats(description: Description<'_>) -> Result<impl Iterator<Item = u32>, Error> {
    let Description { formula, channels, weight, bias } = checked(description)?;
    let flags = weight.map_or(0, |_| HAS_WEIGHT)
        | bias.map_or(0, |_| HAS_BIAS)
        | if formula.is_floor { IS_FLOOR } else { 0 };
    // A layer with groups has neither a shift nor a gain, and so has room for its shape.
    let [second, third] = match formula.kind.has_groups() {
        true => [formula.groups as u32, formula.positions as u32],
        false => [formula.shift, formula.gain.unwrap_or(1.0)].map(f32::to_bits),
    };
    let (kind, parameter) = (formula.kind as u32, formula.parameter.to_bits());
    let header = [MAGIC, VERSION, kind, channels as u32, flags, parameter, second, third];
    Ok(header
        .into_iter()
        .chain(weight.into_iter().chain(bias).flatten().copied().map(f32::to_bits)))
}

/// Borrows what [`encode_floats`] gave. Building the layer checks its scalars.
///
/// # Errors
/// [`Error::NotPrepared`], [`Error::Version`], [`Error::Truncated`], [`Error::Corrupt`], [`Error::WrongLayer`].
#[inline(always)]
pub fn decode_floats(words: &[u32]) -> Result<Description<'_>, Error> {
    let truncated = |needed| Error::Truncated { needed, words: words.len() };
    match *words {
        [first_word, ..] if first_word != MAGIC => Err(Error::NotPrepared { first_word }),
        [_, version, ..] if version != VERSION => Err(Error::Version(version)),
        [_, _, kind, _, flags, ..]
            if flags
                > HAS_WEIGHT
                    | HAS_BIAS
                    | if kind == Kind::RmsNorm as u32 { IS_FLOOR } else { 0 } =>
        {
            Err(Error::Corrupt { word: 4 })
        }
        [_, _, kind, channels, flags, parameter, second, third, ref arrays @ ..] => {
            let channels = channels as usize;
            let needed = channels.saturating_mul((flags & !IS_FLOOR).count_ones() as usize);
            let too_few = truncated(needed.saturating_add(HEADER_LEN));
            let mut floats = <[f32]>::ref_from_bytes(arrays.as_bytes()).unwrap_or_default();
            let mut take = |flag| match flags & flag {
                0 => Ok(None),
                _ => floats.split_off(..channels).map(Some).ok_or(too_few),
            };
            let (weight, bias) = (take(HAS_WEIGHT)?, take(HAS_BIAS)?);
            let unknown = Error::WrongLayer { expected: "a layer", found: "something unknown" };
            let plain =
                Formula::new(Kind::from_number(kind).ok_or(unknown)?, f32::from_bits(parameter));
            let formula = match plain.kind.has_groups() {
                true => Formula { groups: second as usize, positions: third as usize, ..plain },
                false => Formula {
                    is_floor: flags & IS_FLOOR != 0,
                    shift: f32::from_bits(second),
                    gain: Some(f32::from_bits(third)),
                    ..plain
                },
            };
            Ok(Description { formula, channels, weight, bias })
        }
        _ => Err(truncated(HEADER_LEN)),
    }
}
