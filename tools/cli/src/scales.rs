//! The integer types and scales that the user asks for.

use crate::files::{self, Element};
use crate::norm::Scale;
use anyhow::{Context, Error, Result, bail};
use dynorm::quant::{Calibrator, Quantization};
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

/// `TYPE:SCALE:ZP`. The zero point may be left out if it is 0.
impl FromStr for Scale {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse()? {
            Request::Given(scale) => Ok(scale),
            Request::Calibrated(element) => {
                bail!("give the scale and zero point too, as in {element}:0.01:0")
            }
        }
    }
}

/// A scale, or only a type.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum Request {
    Given(Scale),
    Calibrated(Element),
}

impl FromStr for Request {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.splitn(3, ':').map(str::trim);
        let element = match parts.next().unwrap_or("").to_lowercase().as_str() {
            "i8" => Element::I8,
            "i16" => Element::I16,
            _ => bail!("`{text}` does not start with i8 or i16, as i16:0.01:0 does"),
        };
        let Some(scale) = parts.next() else { return Ok(Self::Calibrated(element)) };
        let scale =
            scale.parse().ok().with_context(|| format!("the scale `{scale}` is not a number"))?;
        let zero = parts.next().unwrap_or("0");
        let zero = zero
            .parse()
            .ok()
            .with_context(|| format!("the zero point `{zero}` is not an integer"))?;
        Ok(Self::Given(match element {
            Element::I8 => Scale::I8(Quantization::new(scale, zero)?),
            _ => Scale::I16(Quantization::new(scale, zero)?),
        }))
    }
}

impl TryFrom<String> for Request {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl Request {
    /// `seen` has the samples' range, if there are any.
    pub fn resolve(self, seen: Option<&Calibrator>) -> Result<Scale> {
        Ok(match (self, seen) {
            (Self::Given(scale), _) => scale,
            (Self::Calibrated(Element::I8), Some(seen)) => Scale::I8(seen.asymmetric()?),
            (Self::Calibrated(_), Some(seen)) => Scale::I16(seen.symmetric()?),
            (Self::Calibrated(element), None) => {
                bail!(
                    "`{element}` has no scale; give one, as in {element}:0.01:0, or --samples to calibrate from"
                )
            }
        })
    }
}

/// What one layer reads and writes.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"an entry such as {"in": "i16:0.01:0", "out": "i8:0.05:0"}"#
)]
pub struct Requests {
    #[serde(rename = "in")]
    pub input: Request,
    #[serde(rename = "out")]
    pub output: Request,
}

/// Reads a JSON object with an entry for each layer.
pub fn read(path: &Path) -> Result<BTreeMap<String, Requests>> {
    files::json::read(path).map(|Entries(entries)| entries)
}

/// A map that refuses a second entry for a layer, where a plain one keeps the last.
#[derive(Default)]
struct Entries(BTreeMap<String, Requests>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with an entry for each layer")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((layer, requests)) = map.next_entry::<String, _>()? {
            if self.0.insert(layer.clone(), requests).is_some() {
                return Err(de::Error::custom(format!("`{layer}` has a second entry")));
            }
        }
        Ok(self)
    }
}
