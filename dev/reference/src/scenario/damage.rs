//! Arrays that no release wrote.

use arbitrary::Arbitrary;

/// What happens to a prepared array.
#[derive(Arbitrary, Debug)]
pub struct Damage(Kind);

#[derive(Arbitrary, Debug)]
enum Kind {
    Edits {
        len: Option<u8>,
        edits: Vec<(u8, Edit)>,
    },
    /// Keeps this many words, and goes on with any.
    Tail(u8, Vec<u32>),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Edit {
    Set(u32),
    /// Shifts, exponents and codes are small.
    SetSmall(i8),
    /// The limits of the fields lie at powers of two.
    SetNearPower(u8, i8),
    Flip(u8),
}

impl Edit {
    fn apply(self, words: &mut [u32], place: usize) {
        let Some(word) = words.get_mut(place) else { return };
        *word = match self {
            Self::Set(value) => value,
            Self::SetSmall(value) => value as u32,
            Self::SetNearPower(bit, by) => {
                let value = (1_u32 << (bit % 32)).wrapping_add_signed((by % 2).into());
                // Version 2 has fields of 16 bits.
                match bit / 64 {
                    0 => *word & 0xffff | value << 16,
                    1 => *word & !0xffff | value & 0xffff,
                    _ => value,
                }
            }
            Self::Flip(bit) => *word ^ 1 << (bit % 32),
        };
    }
}

/// Damage that loading does not notice, and that therefore reaches the kernels.
#[derive(Arbitrary, Debug)]
pub struct HiddenDamage([(u8, Edit); 12]);

impl HiddenDamage {
    /// The first word after the channel count, which must stay for the rows to fit.
    const FIRST_WORD: usize = 8;

    /// The words, with each edit after which they still load.
    pub fn of(&self, mut words: Vec<u32>, loads: impl Fn(&[u32]) -> bool) -> Vec<u32> {
        for &(place, edit) in &self.0 {
            let mut edited = words.clone();
            edit.apply(&mut edited, Self::FIRST_WORD + usize::from(place % 16));
            if loads(&edited) {
                words = edited;
            }
        }
        words
    }
}

impl Damage {
    /// The damaged words.
    pub fn of(&self, mut words: Vec<u32>) -> Vec<u32> {
        match &self.0 {
            Kind::Edits { len, edits } => {
                for &(place, edit) in edits {
                    edit.apply(&mut words, usize::from(place % 32));
                }
                words.resize(len.map_or(words.len(), usize::from), u32::MAX);
            }
            Kind::Tail(kept, tail) => {
                words.truncate(usize::from(kept % 32));
                words.extend(tail);
            }
        }
        words
    }
}
