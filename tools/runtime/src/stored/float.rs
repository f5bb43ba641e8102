//! A float layer as words. Models hold these, so a new meaning needs a new version.

use crate::describe::checked;
use dynorm::{Description, Error, Formula, Kind};
use zerocopy::{FromBytes, IntoBytes};

pub(super) const MAGIC: u32 = u32::from_le_bytes(*b"dynf");
const VERSION: u32 = 1;
const HEADER_LEN: usize = 8;
const HAS_WEIGHT: u32 = 1;
const HAS_BIAS: u32 = 2;

/// The words that store an f32 layer.
///
/// # Errors
/// Those of the layer's constructors.
pub fn encode_floats(description: Description<'_>) -> Result<impl Iterator<Item = u32>, Error> {
    let Description { formula, channels, weight, bias } = checked(description)?;
    let flags = weight.map_or(0, |_| HAS_WEIGHT) | bias.map_or(0, |_| HAS_BIAS);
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
        [_, _, _, _, flags, ..] if flags > HAS_WEIGHT | HAS_BIAS => Err(Error::Corrupt { word: 4 }),
        [_, _, kind, channels, flags, parameter, second, third, ref arrays @ ..] => {
            let channels = channels as usize;
            let len = |flag| if flags & flag == 0 { 0 } else { channels };
            let needed = len(HAS_WEIGHT).saturating_add(len(HAS_BIAS));
            let (weight, bias) = <[f32]>::ref_from_bytes(arrays.as_bytes())
                .ok()
                .and_then(|floats| floats.get(..needed)?.split_at_checked(len(HAS_WEIGHT)))
                .ok_or(truncated(needed.saturating_add(HEADER_LEN)))?;
            let unknown = Error::WrongLayer { expected: "a layer", found: "something unknown" };
            let plain =
                Formula::new(Kind::from_number(kind).ok_or(unknown)?, f32::from_bits(parameter));
            let formula = match plain.kind.has_groups() {
                true => Formula { groups: second as usize, positions: third as usize, ..plain },
                false => Formula {
                    shift: f32::from_bits(second),
                    gain: Some(f32::from_bits(third)),
                    ..plain
                },
            };
            let weight = (flags & HAS_WEIGHT != 0).then_some(weight);
            Ok(Description {
                formula,
                channels,
                weight,
                bias: (flags & HAS_BIAS != 0).then_some(bias),
            })
        }
        _ => Err(truncated(HEADER_LEN)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAYER: Description = Description {
        formula: Formula { gain: Some(1.0), ..Formula::new(Kind::Dyt, 0.5) },
        channels: 1,
        weight: Some(&[2.0]),
        bias: Some(&[-2.0]),
    };
    const VERSION_1: [u32; 10] =
        [0x666e_7964, 1, 3, 1, 3, 0x3f00_0000, 0, 0x3f80_0000, 0x4000_0000, 0xc000_0000];

    #[test]
    fn version_1_is_written_and_read() {
        assert!(encode_floats(LAYER).unwrap().eq(VERSION_1));
        for layer in
            [LAYER, Description { weight: None, ..LAYER }, Description { bias: None, ..LAYER }]
        {
            assert_eq!(
                decode_floats(&encode_floats(layer).unwrap().collect::<Vec<_>>()),
                Ok(layer)
            );
        }
    }

    #[test]
    fn version_1_with_groups_is_written_and_read() {
        let formula = Formula { positions: 7, ..Formula::new(Kind::GroupNorm, 0.5) };
        let layer = Description { formula, bias: None, ..LAYER };
        let words = [0x666e_7964, 1, 9, 1, 1, 0x3f00_0000, 1, 7, 0x4000_0000];
        assert!(encode_floats(layer).unwrap().eq(words));
        assert_eq!(decode_floats(&words), Ok(layer));
    }

    #[test]
    fn damage_is_named() {
        let with = |place: usize, word| {
            let mut words = VERSION_1;
            words[place] = word;
            decode_floats(&words).unwrap_err()
        };
        assert_eq!(with(0, 7), Error::NotPrepared { first_word: 7 });
        assert_eq!(with(1, 2), Error::Version(2));
        assert!(matches!(with(2, 6), Error::WrongLayer { .. }));
        assert_eq!(with(3, 2), Error::Truncated { needed: 12, words: 10 });
        assert_eq!(with(4, 4), Error::Corrupt { word: 4 });
        for len in 0..VERSION_1.len() {
            assert!(matches!(decode_floats(&VERSION_1[..len]), Err(Error::Truncated { .. })));
        }
    }
}
