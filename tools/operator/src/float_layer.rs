//! A float layer as words. Models hold these, so a new meaning needs a new version.

use dynorm::Error;
use zerocopy::FromBytes;

pub(crate) const MAGIC: u32 = u32::from_le_bytes(*b"dynf");
const VERSION: u32 = 1;
const HEADER_LEN: usize = 8;
const HAS_WEIGHT: u32 = 1;
const HAS_BIAS: u32 = 2;
/// The layers from this number on have groups.
const FIRST_GROUPED: u32 = 7;

/// An f32 layer that borrows its arrays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloatLayer<'a> {
    /// The layer's number, as in a prepared layer.
    pub kind: u32,
    /// The length of a row.
    pub channels: usize,
    /// eps, α or β.
    pub parameter: f32,
    /// Derf's shift.
    pub shift: f32,
    /// The gain of an element-wise layer.
    pub gain: f32,
    /// The groups of a layer that has them, and 1 for any other.
    pub groups: usize,
    /// The rows of a GroupNorm's sample, and 1 for any other layer.
    pub positions: usize,
    /// One for each channel, or none for weights of 1.
    pub weight: Option<&'a [f32]>,
    /// One for each channel, or none.
    pub bias: Option<&'a [f32]>,
}

impl<'a> FloatLayer<'a> {
    /// The words to store.
    pub fn encode(self) -> impl Iterator<Item = u32> {
        let flags = self.weight.map_or(0, |_| HAS_WEIGHT) | self.bias.map_or(0, |_| HAS_BIAS);
        // A layer with groups has neither a shift nor a gain, and so has room for its shape.
        let [second, third] = match self.kind {
            FIRST_GROUPED.. => [self.groups as u32, self.positions as u32],
            _ => [self.shift, self.gain].map(f32::to_bits),
        };
        let arrays = self.weight.into_iter().chain(self.bias).flatten().copied();
        [
            MAGIC,
            VERSION,
            self.kind,
            self.channels as u32,
            flags,
            self.parameter.to_bits(),
            second,
            third,
        ]
        .into_iter()
        .chain(arrays.map(f32::to_bits))
    }

    /// Borrows what [`encode`](Self::encode) gave. The layer's constructor checks the scalars.
    ///
    /// # Errors
    /// [`Error::NotPrepared`], [`Error::Version`], [`Error::Truncated`], [`Error::Corrupt`].
    #[inline(always)]
    pub fn decode(words: &'a [u32]) -> Result<Self, Error> {
        let truncated = |needed| Error::Truncated { needed, words: words.len() };
        match *words {
            [first_word, ..] if first_word != MAGIC => Err(Error::NotPrepared { first_word }),
            [_, version, ..] if version != VERSION => Err(Error::Version(version)),
            [_, _, _, _, flags, ..] if flags > HAS_WEIGHT | HAS_BIAS => {
                Err(Error::Corrupt { word: 4 })
            }
            [_, _, kind, channels, flags, parameter, shift, gain, ref arrays @ ..] => {
                let channels = channels as usize;
                let len = |flag| if flags & flag == 0 { 0 } else { channels };
                let needed = len(HAS_WEIGHT).saturating_add(len(HAS_BIAS));
                let (weight, bias) = <[f32]>::ref_from_bytes(zerocopy::IntoBytes::as_bytes(arrays))
                    .ok()
                    .and_then(|floats| floats.get(..needed)?.split_at_checked(len(HAS_WEIGHT)))
                    .ok_or(truncated(needed.saturating_add(HEADER_LEN)))?;
                let ([shift, gain], [groups, positions]) = match kind {
                    FIRST_GROUPED.. => ([0.0, 1.0], [shift as usize, gain as usize]),
                    _ => ([shift, gain].map(f32::from_bits), [1, 1]),
                };
                let parameter = f32::from_bits(parameter);
                let weight = (flags & HAS_WEIGHT != 0).then_some(weight);
                let bias = (flags & HAS_BIAS != 0).then_some(bias);
                Ok(Self { kind, channels, parameter, shift, gain, groups, positions, weight, bias })
            }
            _ => Err(truncated(HEADER_LEN)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAYER: FloatLayer = FloatLayer {
        kind: 3,
        channels: 1,
        parameter: 0.5,
        shift: 0.0,
        gain: 1.0,
        groups: 1,
        positions: 1,
        weight: Some(&[2.0]),
        bias: Some(&[-2.0]),
    };
    const VERSION_1: [u32; 10] =
        [0x666e_7964, 1, 3, 1, 3, 0x3f00_0000, 0, 0x3f80_0000, 0x4000_0000, 0xc000_0000];

    #[test]
    fn version_1_is_written_and_read() {
        assert!(LAYER.encode().eq(VERSION_1));
        for layer in
            [LAYER, FloatLayer { weight: None, ..LAYER }, FloatLayer { bias: None, ..LAYER }]
        {
            assert_eq!(FloatLayer::decode(&layer.encode().collect::<Vec<_>>()), Ok(layer));
        }
    }

    #[test]
    fn version_1_with_groups_is_written_and_read() {
        let layer = FloatLayer { kind: 9, positions: 7, bias: None, ..LAYER };
        let words = [0x666e_7964, 1, 9, 1, 1, 0x3f00_0000, 1, 7, 0x4000_0000];
        assert!(layer.encode().eq(words));
        assert_eq!(FloatLayer::decode(&words), Ok(layer));
    }

    #[test]
    fn damage_is_named() {
        let with = |place: usize, word| {
            let mut words = VERSION_1;
            words[place] = word;
            FloatLayer::decode(&words).unwrap_err()
        };
        assert_eq!(with(0, 7), Error::NotPrepared { first_word: 7 });
        assert_eq!(with(1, 2), Error::Version(2));
        assert_eq!(with(3, 2), Error::Truncated { needed: 12, words: 10 });
        assert_eq!(with(4, 4), Error::Corrupt { word: 4 });
        for len in 0..VERSION_1.len() {
            assert!(matches!(FloatLayer::decode(&VERSION_1[..len]), Err(Error::Truncated { .. })));
        }
    }
}
