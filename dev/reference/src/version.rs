//! The versions of the prepared layers' format.

use dynorm::quant::Recipe;

/// A version that preparing can write.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Version {
    One,
    Two,
}

impl Version {
    /// The oldest first.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The recipe that writes this version.
    pub fn of(self, recipe: Recipe<'_>) -> Recipe<'_> {
        if self == Self::Two { recipe.version_2() } else { recipe }
    }

    /// The codes of the arithmetics of `Precise` and of `Fast`, in words of either version.
    pub fn codes(words: &[u32]) -> [u8; 2] {
        match words[8].to_le_bytes() {
            [.., 0, 0] => [words[10] as u8, words[16] as u8],
            [.., precise, fast] => [precise, fast],
        }
    }
}
