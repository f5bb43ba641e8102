//! Numbers in a file, read a few rows at a time.

use super::context::about;
use crate::memory;
use anyhow::{Result, bail};
use dynorm::{bf16, f16};
use std::fmt;
use std::fs::File;
use std::io::{Cursor, Read, Seek, SeekFrom};
use std::path::PathBuf;

/// The values that are read together, unless one row or sample is longer.
const CHUNK: usize = 1 << 16;

/// The number types that can be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    F16,
    Bf16,
    F32,
    F64,
    I8,
    I16,
}

impl Element {
    pub fn size(self) -> usize {
        match self {
            Self::I8 => 1,
            Self::F16 | Self::Bf16 | Self::I16 => 2,
            Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    pub fn is_float(self) -> bool {
        !matches!(self, Self::I8 | Self::I16)
    }

    /// From little-endian bytes. f32 holds every type but f64 exactly.
    fn decode(self, bytes: &[u8]) -> Result<Vec<f32>> {
        fn each<T, const N: usize>(bytes: &[u8], value: impl Fn([u8; N]) -> T) -> Vec<T> {
            bytes.as_chunks().0.iter().copied().map(value).collect()
        }
        Ok(match self {
            Self::F16 => each(bytes, |b| f16::from_le_bytes(b).into()),
            Self::Bf16 => each(bytes, |b| bf16::from_le_bytes(b).into()),
            Self::F32 => each(bytes, f32::from_le_bytes),
            Self::I8 => each(bytes, |b| i8::from_le_bytes(b).into()),
            Self::I16 => each(bytes, |b| i16::from_le_bytes(b).into()),
            Self::F64 => {
                let wide = each(bytes, f64::from_le_bytes);
                if let Some(x) = wide.iter().find(|&&x| x.is_finite() && (x as f32).is_infinite()) {
                    bail!("{x:e} is beyond f32, in which the layers work");
                }
                wide.into_iter().map(|x| x as f32).collect()
            }
        })
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// An array whose file is known to be long enough for it.
pub struct Array {
    pub path: PathBuf,
    pub element: Element,
    pub shape: Vec<usize>,
    pub(super) offset: u64,
    pub(super) big_endian: bool,
    pub(super) fortran_order: bool,
}

impl Array {
    pub fn len(&self) -> usize {
        self.shape.iter().product()
    }

    /// The last axis, which is the channels.
    pub fn width(&self) -> usize {
        self.shape.last().copied().unwrap_or(1)
    }

    pub fn read(&self) -> Result<Vec<f32>> {
        Ok(self.chunks(self.len())?.next().transpose()?.unwrap_or_default())
    }

    /// The values in C order, in whole multiples of `unit`.
    pub fn chunks(&self, unit: usize) -> Result<impl Iterator<Item = Result<Vec<f32>>>> {
        let mut reader = about(&self.path, || self.in_c_order())?;
        let (size, len, unit) = (self.element.size(), self.len(), unit.max(1));
        let step = (CHUNK / unit).max(1) * unit;
        Ok((0..len).step_by(step).map(move |start| {
            about(&self.path, || {
                let mut bytes = vec![0; step.min(len - start) * size];
                reader.read_exact(&mut bytes)?;
                if self.big_endian {
                    bytes.chunks_mut(size).for_each(<[u8]>::reverse);
                }
                self.element.decode(&bytes)
            })
        }))
    }

    fn in_c_order(&self) -> Result<Box<dyn Read>> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(self.offset))?;
        if !self.fortran_order {
            return Ok(Box::new(file));
        }
        // Each row is spread over the whole file.
        let size = self.element.size();
        let what = "an array in Fortran order; save it in C order";
        let mut rows = memory::holding(&self.path, what, || vec![0; self.len() * size]);
        let mut file = std::io::BufReader::new(file);
        for stored in 0..self.len() {
            let step = |(rest, place), &axis| (rest / axis, place * axis + rest % axis);
            let (_, place) = self.shape.iter().fold((stored, 0), step);
            file.read_exact(&mut rows[place * size..][..size])?;
        }
        Ok(Box::new(Cursor::new(rows)))
    }
}
