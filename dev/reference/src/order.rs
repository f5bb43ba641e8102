//! How the host has a board make one call, and what the board answers.
//!
//! An order is followed by the memory that the call works in, and the answer by that memory again.

use crate::{Activation, Form, Formula, Tier};

/// The input with the weights for floats, and with the output for integers.
pub const TYPES: [[&str; 2]; 8] = [
    ["f32", "f32"],
    ["f16", "f16"],
    ["bf16", "bf16"],
    ["f16", "f32"],
    ["bf16", "f32"],
    ["i8", "i8"],
    ["i16", "i16"],
    ["i16", "i8"],
];

/// What a call runs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub enum Subject {
    Layer(Formula),
    Activation(Activation),
}

impl Subject {
    /// A GroupNorm's. All others take any number.
    pub fn positions(self) -> Option<usize> {
        if let Self::Layer(formula) = self { formula.positions() } else { None }
    }
}

/// One call.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub struct Order {
    /// One of [`TYPES`].
    pub types: [&'static str; 2],
    pub subject: Subject,
    pub tier: Tier,
    pub channels: usize,
    pub form: Form,
    /// Where the weights or prepared words, the biases, the input, the residual and the output lie,
    /// as their first byte and the byte after. They ascend, and one that is absent is empty.
    pub buffers: [[usize; 2]; 5],
    /// The length of the memory.
    pub bytes: usize,
}

/// The first byte of an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// The call was made.
    Done,
    /// The layer did not load, or did not accept the call.
    Refused,
    /// The call changed a callee-saved register, or the FPU's mode.
    Clobbered,
}

impl Order {
    /// The length of the encoded form.
    pub const WORDS: usize = 20;

    /// The words that [`decode`](Self::decode) reads.
    pub fn encode(&self) -> [u32; Self::WORDS] {
        let (kind, parameters) = match self.subject {
            Subject::Layer(formula) => formula.to_kind(),
            Subject::Activation(activation) => (Formula::COUNT + activation as usize, [0.0; 3]),
        };
        let first = self.form.first_channel().unwrap_or(0);
        let types = TYPES.iter().position(|&types| types == self.types).expect("no such layer");
        let form = Form::all(first).iter().position(|&form| form == self.form).expect("it has all");
        let start = [types, kind, self.tier as usize, self.channels, form, first, self.bytes];
        let numbers = start.iter().chain(self.buffers.as_flattened()).map(|&number| number as u32);
        let mut words = parameters.map(f32::to_bits).into_iter().chain(numbers);
        core::array::from_fn(|_| words.next().expect("the length is right"))
    }

    /// Takes what [`encode`](Self::encode) gave.
    pub fn decode([a, b, c, numbers @ ..]: [u32; Self::WORDS]) -> Self {
        let [types, kind, tier, channels, form, first, bytes, ends @ ..] =
            numbers.map(|word| word as usize);
        Self {
            types: TYPES[types],
            subject: match kind.checked_sub(Formula::COUNT) {
                None => Subject::Layer(Formula::of_kind(kind, [a, b, c].map(f32::from_bits))),
                Some(place) => Subject::Activation(Activation::ALL[place]),
            },
            tier: Tier::ALL[tier],
            channels,
            form: Form::all(first)[form],
            buffers: core::array::from_fn(|buffer| [ends[2 * buffer], ends[2 * buffer + 1]]),
            bytes,
        }
    }
}
