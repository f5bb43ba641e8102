//! A layer in the form in which it is written.

use super::names;
use crate::norm::{Norm, Prepared};
use dynorm::{bf16, f16};

/// How a float layer stores its weights and biases.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum WeightType {
    #[default]
    F32,
    F16,
    Bf16,
}

impl WeightType {
    pub fn name(self) -> &'static str {
        match self {
            Self::F32 => "f32",
            Self::F16 => "f16",
            Self::Bf16 => "bf16",
        }
    }

    pub fn round(self, value: f32) -> f32 {
        match self {
            Self::F32 => value,
            Self::F16 => f16::from_f32(value).into(),
            Self::Bf16 => bf16::from_f32(value).into(),
        }
    }

    pub(super) fn half_bits(self, value: f32) -> Option<u16> {
        match self {
            Self::F32 => None,
            Self::F16 => Some(f16::from_f32(value).to_bits()),
            Self::Bf16 => Some(bf16::from_f32(value).to_bits()),
        }
    }
}

pub enum Form {
    Float(WeightType),
    Integer(Prepared),
}

pub struct Exported {
    /// In lower case.
    pub identifier: String,
    pub norm: Norm,
    pub form: Form,
}

impl Exported {
    /// The bytes of its arrays.
    pub fn flash(&self) -> usize {
        match &self.form {
            Form::Integer(prepared) => size_of_val(&*prepared.words),
            Form::Float(stored) => {
                self.arrays().count()
                    * self.norm.channels
                    * if *stored == WeightType::F32 { 4 } else { 2 }
            }
        }
    }

    /// Those that the float layer has.
    pub(super) fn arrays(&self) -> impl Iterator<Item = (&'static str, &[f32])> {
        let arrays = [("weight", &self.norm.weight), ("bias", &self.norm.bias)];
        arrays.into_iter().filter_map(|(name, values)| Some((name, values.as_deref()?)))
    }

    /// One line for a comment.
    pub(super) fn summary(&self) -> String {
        let Norm { name, op, channels, groups, positions, .. } = &self.norm;
        let groups = if *groups > 1 { format!(" in {groups} groups") } else { String::new() };
        let positions = positions.map(|count| format!(", {count} positions")).unwrap_or_default();
        let scalars: String =
            self.norm.scalars().map(|(name, value)| format!(", {name} {value:?}")).collect();
        let scales = match &self.form {
            Form::Integer(Prepared { input, output, .. }) => format!(", from {input} to {output}"),
            Form::Float(_) => String::new(),
        };
        format!(
            "Layer \"{}\": {op}, {channels} channels{groups}{positions}{scalars}{scales}.",
            names::for_comment(name)
        )
    }
}
