//! What the program `sweep` prints. `dynorm_reference::sweep::Finding` explains the fields.

use anyhow::{Context, Result};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Finding {
    pub subject: String,
    pub tier: String,
    pub backend: String,
    pub unit: Unit,
    pub limit: Option<f64>,
    pub error: Peak,
    pub reversal: Peak,
    pub fault: Option<String>,
    /// The start of each band of inputs, and its largest error.
    pub profile: Vec<(f64, f64)>,
}

#[derive(Deserialize, PartialEq)]
pub struct Peak {
    pub size: f64,
    pub at: String,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Unit {
    Ulp,
    Relative,
    Absolute,
    Steps,
    OfTheInput,
}

impl Finding {
    pub fn parse_all(json: &str) -> Result<Vec<Self>> {
        serde_json::from_str(json).context("cannot read the sweep's findings")
    }

    pub fn title(&self) -> String {
        if self.tier == "Fast" { format!("{} Fast", self.subject) } else { self.subject.clone() }
    }

    pub fn is_of_f32(&self) -> bool {
        !self.profile.is_empty()
    }

    /// An activation falls before it rises, so it has no reversal.
    pub fn is_of_an_activation(&self) -> bool {
        ["GELU", "SiLU"].iter().any(|name| self.subject.starts_with(name))
    }
}

impl Unit {
    /// Three digits, rounded up, so that a printed bound is still a bound.
    pub fn number(self, size: f64) -> String {
        let digit = 10_f64.powf(size.log10().floor() - 2.0);
        let rounded: f64 = format!("{:.2e}", (size / digit - 1e-9).ceil() * digit).parse().unwrap();
        match self {
            _ if size == 0.0 => "0".to_owned(),
            Self::Ulp | Self::Steps if size < 1e6 => rounded.to_string(),
            _ => format!("{rounded:e}"),
        }
    }

    pub fn quantity(self, size: f64) -> String {
        let name = match self {
            _ if size == 0.0 => "",
            Self::Ulp => " ULP",
            Self::Relative => ", relative",
            Self::Absolute => "",
            Self::OfTheInput => " of the input",
            Self::Steps if size == 1.0 => " step",
            Self::Steps => " steps",
        };
        self.number(size) + name
    }
}
