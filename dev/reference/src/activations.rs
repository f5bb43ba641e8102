//! Layers of real models, with their inputs on English text. `tests/data/README.md` has the credits.

use crate::Formula;
use safetensors::SafeTensors;

/// A norm of a trained model.
pub struct RealLayer {
    /// The model's short name.
    pub model: &'static str,
    /// The layer's name in the checkpoint.
    pub name: &'static str,
    /// What the model computes here.
    pub formula: Formula,
    /// One for each channel.
    pub weight: Vec<f32>,
    /// One for each channel, for LayerNorm.
    pub bias: Option<Vec<f32>>,
    /// One row for each token.
    pub input: Vec<f32>,
    /// The layer's output, as computed in f64 when the input was recorded.
    pub output: Vec<f64>,
}

/// Three RMSNorm layers of SmolLM2-135M-Instruct.
pub fn smollm2() -> [RealLayer; 3] {
    let file = include_bytes!("../../../tests/data/smollm2-rmsnorm.safetensors");
    ["model.layers.0.input_layernorm", "model.layers.12.input_layernorm", "model.norm"]
        .map(|name| load(file, "SmolLM2", name, Formula::RmsNorm { eps: 1e-5 }))
}

/// Three LayerNorm layers of all-MiniLM-L6-v2.
pub fn minilm() -> [RealLayer; 3] {
    let file = include_bytes!("../../../tests/data/minilm-layernorm.safetensors");
    [
        "embeddings.LayerNorm",
        "encoder.layer.2.output.LayerNorm",
        "encoder.layer.5.attention.output.LayerNorm",
    ]
    .map(|name| load(file, "MiniLM", name, Formula::LayerNorm { eps: 1e-12 }))
}

/// The layers of both models.
pub fn all() -> impl Iterator<Item = RealLayer> {
    smollm2().into_iter().chain(minilm())
}

impl RealLayer {
    /// The model's own formula, and the other four with their usual parameters.
    pub fn formulas(&self) -> [Formula; Formula::UNGROUPED] {
        Formula::usual(self.weight.len())
            .map(|usual| if usual.name() == self.formula.name() { self.formula } else { usual })
    }
}

fn load(file: &[u8], model: &'static str, name: &'static str, formula: Formula) -> RealLayer {
    let tensors = SafeTensors::deserialize(file).unwrap();
    let bytes = |part: &str| Some(tensors.tensor(&format!("{name}.{part}")).ok()?.data());
    let floats = |part: &str| Some(decode(bytes(part)?, f32::from_le_bytes));
    RealLayer {
        model,
        name,
        formula,
        weight: floats("weight").unwrap(),
        bias: floats("bias"),
        input: floats("input").unwrap(),
        output: decode(bytes("output").unwrap(), f64::from_le_bytes),
    }
}

fn decode<T, const N: usize>(bytes: &[u8], from_bytes: fn([u8; N]) -> T) -> Vec<T> {
    bytes.as_chunks().0.iter().copied().map(from_bytes).collect()
}
