//! Layers as source code. Text from a file gets in only through `names`.

mod c;
mod exported;
mod names;
mod rust;
mod text;

pub use exported::{Exported, Form, WeightType};
pub use names::{check_prefix, identifiers};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

impl Language {
    /// `stem` is the file's name without its ending.
    pub fn write(self, stem: &str, layers: &[Exported]) -> String {
        match self {
            Self::Rust => rust::module(layers),
            Self::C => c::header(stem, layers),
        }
    }

    /// What the user's code calls the layer.
    pub fn name(self, layer: &Exported) -> String {
        match self {
            Self::Rust => rust::name(layer),
            Self::C => format!("{}_forward", layer.identifier),
        }
    }
}
