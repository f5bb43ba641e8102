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

impl Damage {
    /// The damaged words.
    pub fn of(&self, mut words: Vec<u32>) -> Vec<u32> {
        match &self.0 {
            Kind::Edits { len, edits } => {
                for &(place, edit) in edits {
                    let Some(word) = words.get_mut(usize::from(place % 32)) else { continue };
                    *word = match edit {
                        Edit::Set(value) => value,
                        Edit::SetSmall(value) => value as u32,
                        Edit::SetNearPower(bit, by) => {
                            (1_u32 << (bit % 32)).wrapping_add_signed((by % 2).into())
                        }
                        Edit::Flip(bit) => *word ^ 1 << (bit % 32),
                    };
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
