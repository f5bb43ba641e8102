//! A valid layer, and the shape of its input.

use super::{Finite, Pattern};
use crate::{Case, Formula, Heap, Memory, Number, Tier};
use arbitrary::{Arbitrary, Result, Unstructured};

/// At least one row of 1 to 65,536 channels. Most are small, since those run fastest.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub struct Shape {
    pub rows: usize,
    pub channels: usize,
}

impl Arbitrary<'_> for Shape {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let (size, width, rows): (u8, u16, u8) = bytes.arbitrary()?;
        let width = usize::from(width);
        // The elements that the rows may have, if one row has no more.
        let (channels, elements) = match size {
            0..160 => (1 + width % 130, 512),
            160..200 => (1 + width % 8, 512),
            // The norms take short rows of whole vectors in batches.
            200..230 => (16 * (1 + width % 8), 2048),
            230..254 => (1 + width % 4096, 4096),
            254.. => (1 + width, 0),
        };
        Ok(Self { rows: 1 + usize::from(rows) % (elements / channels).max(1), channels })
    }
}

/// A layer that its constructor accepts.
#[derive(Arbitrary, Clone, Debug)]
pub struct Layer {
    /// Of its input.
    pub shape: Shape,
    kind: u8,
    fast: bool,
    scalars: [Finite; 3],
    weight: Pattern,
    bias: Pattern,
    unweighted: bool,
    unbiased: bool,
}

impl Layer {
    fn formula(&self) -> Formula {
        let [first, shift, gain] = self.scalars.map(|scalar| scalar.0);
        if let Some(choice) = usize::from(self.kind).checked_sub(160) {
            let Shape { rows, channels } = self.shape;
            let groups = divisor(channels, choice / 3);
            let positions = rows / divisor(rows, choice / 5 % 3);
            // GroupNorm has the most loops.
            return Formula::grouped(first.abs(), groups, positions)[(choice % 4).min(2)];
        }
        match Formula::of_kind(usize::from(self.kind) % Formula::UNGROUPED, [first, shift, gain]) {
            Formula::RmsNorm { eps } => Formula::RmsNorm { eps: eps.abs() },
            Formula::LayerNorm { eps } => Formula::LayerNorm { eps: eps.abs() },
            Formula::DyIsru { beta, gain } => Formula::DyIsru { beta: beta.abs().max(1e-45), gain },
            sigmoid => sigmoid,
        }
    }

    /// The case, with its weights and biases in `memory`.
    pub fn case<'a, W: Number>(&self, memory: &'a mut [Heap; 2]) -> Case<'a, W> {
        let ([for_weight, for_bias], channels) = (memory, self.shape.channels);
        let weighted = !(self.unweighted && may_be_unweighted::<W>());
        Case {
            formula: self.formula(),
            tier: if self.fast { Tier::Fast } else { Tier::Precise },
            channels,
            weight: weighted.then(|| &*for_weight.hold(&self.weight.floats(channels, 0))),
            bias: (!self.unbiased).then(|| &*for_bias.hold(&self.bias.floats(channels, 1))),
        }
    }
}

/// The divisors in ascending order, counted around.
fn divisor(number: usize, place: usize) -> usize {
    let divisors: Vec<_> = (1..=number).filter(|&it| number.is_multiple_of(it)).collect();
    divisors[place % divisors.len()]
}

/// Whether a layer with parameters of this type can do without weights.
pub fn may_be_unweighted<W: Number>() -> bool {
    W::NAME == "f32"
}
