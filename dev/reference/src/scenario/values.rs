//! Numbers and rows from a few bytes each, so that a short input can describe a long, awkward row.

use crate::{Number, Random, Step};
use arbitrary::{Arbitrary, Result, Unstructured};

/// A finite f32: an everyday one, an edge of the format, or any at all.
#[derive(Clone, Copy, Debug)]
pub struct Finite(pub f32);

impl Arbitrary<'_> for Finite {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        const EDGES: [f32; 8] =
            [1.0, 0.0, 1e-45, f32::MIN_POSITIVE, 1e-5, 65_504.0, 1e38, f32::MAX];
        // Every kind takes as many bytes, so that a mutation does not shift the fields after it.
        let (kind, bits): (u8, u32) = bytes.arbitrary()?;
        let any = f32::from_bits(bits);
        Ok(Self(match kind % 4 {
            0 => EDGES[bits as usize % EDGES.len()].copysign(any),
            1 => bits as i32 as f32 / (1 << 28) as f32,
            _ if any.is_finite() => any,
            _ => f32::from_bits(bits ^ 1 << 23),
        }))
    }

    fn size_hint(_: usize) -> (usize, Option<usize>) {
        (5, Some(5))
    }
}

/// The values of a row, or of a layer's weights or biases.
#[derive(Arbitrary, Clone, Debug)]
pub struct Pattern {
    kind: Kind,
    level: Finite,
    other: Finite,
    /// How many binades the spread is below the level.
    quietness: u8,
    seed: u8,
    /// A place and the value that replaces it.
    spike: Option<(u16, Finite)>,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Kind {
    /// Bell-shaped around 0, with the level as its spread.
    Bell,
    Constant,
    /// Bell-shaped around the level.
    Around,
    /// The level and the floats next to it.
    LastPlaces,
    /// The level or the other value.
    TwoValues,
    /// Any size between the level and the other value, with either sign.
    Binades,
    /// From the level to the other value, so that rounding errors do not cancel.
    Ramp,
}

impl Pattern {
    /// Finite values of `T`. `salt` tells rows of one pattern apart.
    pub fn floats<T: Number>(&self, len: usize, salt: usize) -> Vec<T> {
        let largest = [f32::MAX, 3.38e38, 65_504.0]
            .into_iter()
            .find(|&largest| T::narrow(largest).widen().is_finite())
            .unwrap();
        self.reals(len, salt).map(|x| T::narrow(x.clamp(-largest, largest))).collect()
    }

    /// Steps of `T`, in which the everyday values span the whole type.
    pub fn steps<T: Step>(&self, len: usize, salt: usize) -> Vec<T> {
        self.reals(len, salt).map(|x| T::clamped((x / 7.0 * T::MAX as f32) as i32)).collect()
    }

    /// They may overflow to ±∞, but are never NaN.
    fn reals(&self, len: usize, salt: usize) -> impl Iterator<Item = f32> {
        let mut random = Random::new(u64::from(self.seed) | (salt as u64) << 8);
        let (Finite(level), Finite(other)) = (self.level, self.other);
        let spread = level / (1_u32 << (self.quietness % 28)) as f32;
        let [least, most] = {
            let sizes = [level, other].map(|value| value.abs().to_bits());
            [sizes[0].min(sizes[1]), sizes[0].max(sizes[1])]
        };
        (0..len).map(move |index| match (self.spike, self.kind) {
            (Some((place, Finite(spike))), _) if usize::from(place) % len == index => spike,
            (_, Kind::Bell) => level * random.bell(),
            (_, Kind::Constant) => level,
            (_, Kind::Around) => level + spread * random.bell(),
            (_, Kind::LastPlaces) => {
                [level, level.next_up(), level.next_down()][random.bits() as usize % 3]
            }
            (_, Kind::TwoValues) if random.bits() as u8 <= self.quietness => other,
            (_, Kind::TwoValues) => level,
            (_, Kind::Binades) => {
                f32::from_bits((least + random.bits() % (most - least + 1)) | random.bits() << 31)
            }
            (_, Kind::Ramp) => {
                let share = index as f32 / len as f32;
                level * (1.0 - share) + other * share
            }
        })
    }
}

/// An input: rows of one pattern, with some of another among them.
#[derive(Arbitrary, Clone, Debug)]
pub struct Rows {
    usual: Pattern,
    rare: Pattern,
    /// The first of the rare rows, and the distance between them.
    rare_rows: Option<(u8, u8)>,
    /// A place that gets NaN or ±∞, in a float input.
    not_finite: Option<(u16, u8)>,
}

impl Rows {
    /// For a float layer.
    pub fn floats<T: Number>(&self, rows: usize, channels: usize) -> Vec<T> {
        let mut x: Vec<T> = (0..rows).flat_map(|row| self.of(row).floats(channels, row)).collect();
        if let Some((place, which)) = self.not_finite {
            let values = [f32::NAN, f32::from_bits(u32::MAX), f32::INFINITY, f32::NEG_INFINITY];
            x[usize::from(place) % (rows * channels)] = T::narrow(values[usize::from(which) % 4]);
        }
        x
    }

    /// For an integer layer.
    pub fn steps<T: Step>(&self, rows: usize, channels: usize) -> Vec<T> {
        (0..rows).flat_map(|row| self.of(row).steps(channels, row)).collect()
    }

    fn of(&self, row: usize) -> &Pattern {
        let is_rare = self.rare_rows.is_some_and(|(first, gap)| {
            let since_first = row.checked_sub(usize::from(first % 40));
            since_first.is_some_and(|rows| rows.is_multiple_of(1 + usize::from(gap % 40)))
        });
        if is_rare { &self.rare } else { &self.usual }
    }
}
