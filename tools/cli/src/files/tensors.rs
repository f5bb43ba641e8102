//! Safetensors files. Only the header is read here.

use super::array::{Array, Element};
use super::context::about;
use super::foreign::not_a;
use super::input::{Opened, check_length, open};
use super::signature::is_safetensors;
use crate::memory;
use anyhow::{Context, Result, bail, ensure};
use safetensors::Dtype;
use safetensors::tensor::Metadata;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

/// Room for over 100,000 tensors. Parsing takes about ten times the header's size in memory.
const MAX_HEADER: u64 = 16 << 20;

/// Where a tensor is.
pub struct Tensor {
    pub path: Rc<Path>,
    pub dtype: Dtype,
    pub shape: Vec<usize>,
    offset: u64,
}

impl Tensor {
    pub fn floats(&self, name: &str) -> Result<Array> {
        let element = match self.dtype {
            Dtype::F16 => Element::F16,
            Dtype::BF16 => Element::Bf16,
            Dtype::F32 => Element::F32,
            Dtype::F64 => Element::F64,
            other => {
                bail!("{}: `{name}` is {other}, not F32, F16, BF16 or F64", self.path.display())
            }
        };
        let (path, shape) = (self.path.to_path_buf(), self.shape.clone());
        Ok(Array {
            path,
            element,
            shape,
            offset: self.offset,
            big_endian: false,
            fortran_order: false,
        })
    }
}

pub struct Header {
    pub tensors: BTreeMap<String, Tensor>,
    /// What a recording says of its layers: the entry `dynorm` of the file's metadata.
    pub description: Option<String>,
}

pub fn read_header(path: &Path) -> Result<Header> {
    memory::holding(path, "its header", || parse(path))
}

fn parse(path: &Path) -> Result<Header> {
    about(path, || {
        let Opened { mut file, len, start } = open(path)?;
        ensure!(len > 8, "the file is truncated: it has only {len} bytes");
        ensure!(is_safetensors(&start), not_a("a safetensors file", path, &start));
        let mut size = [0; 8];
        file.read_exact(&mut size)?;
        let size = u64::from_le_bytes(size);
        check_length(8 + u128::from(size), len)?;
        ensure!(size <= MAX_HEADER, "the header has {size} bytes, and the limit is {MAX_HEADER}");

        let mut header = vec![0; size as usize];
        file.read_exact(&mut header)?;
        let metadata: Metadata =
            serde_json::from_slice(&header).context("the header is damaged")?;
        check_length(u128::from(8 + size) + metadata.data_len() as u128, len)?;

        let path: Rc<Path> = path.into();
        let tensors = metadata.tensors().into_iter().map(|(name, info)| {
            let offset = 8 + size + info.data_offsets.0 as u64;
            (
                name,
                Tensor { path: path.clone(), dtype: info.dtype, shape: info.shape.clone(), offset },
            )
        });
        let description = metadata.metadata().as_ref().and_then(|all| all.get("dynorm")).cloned();
        Ok(Header { tensors: tensors.collect(), description })
    })
}
