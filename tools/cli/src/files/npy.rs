//! NumPy's `.npy` files.

use super::array::{Array, Element};
use super::context::about;
use super::foreign::not_a;
use super::input::{Opened, check_length, open};
use super::signature::NPY_MAGIC;
use anyhow::{Result, anyhow, bail, ensure};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, WriteOptions, WriterBuilder};
use std::io::{Read, Write};
use std::path::Path;

const TRUNCATED: &str = "the file is truncated inside its header";
/// NumPy's own limit.
const MAX_HEADER: u64 = 10_000;

/// Whether the file starts as an array does.
pub fn is_array(path: &Path) -> Result<bool> {
    about(path, || Ok(open(path)?.start.starts_with(NPY_MAGIC)))
}

/// Reads the header only.
pub fn open_array(path: &Path) -> Result<Array> {
    about(path, || {
        let Opened { mut file, len, start } = open(path)?;
        ensure!(!NPY_MAGIC.starts_with(&start), TRUNCATED);
        let offset = match *start
            .strip_prefix(NPY_MAGIC)
            .ok_or_else(|| not_a("a NumPy array", path, &start))?
        {
            [1, 0, a, b, ..] => 10 + u64::from(u16::from_le_bytes([a, b])),
            [2 | 3, 0, a, b, c, d, ..] => 12 + u64::from(u32::from_le_bytes([a, b, c, d])),
            [major, minor, _, _, _, _, ..] => bail!("format version {major}.{minor} is unknown"),
            _ => bail!(TRUNCATED),
        };
        check_length(offset.into(), len)?;
        ensure!(
            offset <= MAX_HEADER,
            "the header has {offset} bytes, and the limit is {MAX_HEADER}"
        );
        let mut text = vec![0; offset as usize];
        file.read_exact(&mut text)?;
        screen(&text[if start[6] == 1 { 10 } else { 12 }..])?;
        let header = NpyHeader::from_reader(text.as_slice());
        let header = header.map_err(|error| {
            anyhow!("the header is damaged: {}", error.to_string().lines().next().unwrap_or(""))
        })?;

        let (element, big_endian) = element(&header.dtype())?;
        check_length(u128::from(offset) + u128::from(header.len()) * element.size() as u128, len)?;
        let shape = header.shape().iter().map(|&axis| axis.try_into()).collect::<Result<_, _>>()?;
        let fortran_order = header.order() == Order::Fortran;
        Ok(Array { path: path.into(), element, shape, offset, big_endian, fortran_order })
    })
}

/// `npyz` recurses and backtracks at each bracket, and multiplies the axes unchecked. This leaves it
/// few brackets, and only lists of decimal numbers whose product fits.
fn screen(header: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(header);
    ensure!(
        text.matches(['{', '[', '(']).count() <= 3 && !text.contains('['),
        "it holds records, not plain numbers"
    );
    for list in text.split('(').skip(1).filter_map(|rest| rest.split(')').next()) {
        let mut count = 1.0;
        for axis in list.split(',').map(str::trim).filter(|axis| !axis.is_empty()) {
            let axis: u128 = axis
                .parse()
                .map_err(|_| anyhow!("the header is damaged: an axis is `{axis:.20}`"))?;
            count *= axis.max(1) as f64;
        }
        ensure!(count < 1e18, "the header claims {count:e} values, more than a file can hold");
    }
    Ok(())
}

fn element(dtype: &DType) -> Result<(Element, bool)> {
    let DType::Plain(plain) = dtype else { bail!("it holds records, not plain numbers") };
    let element = match (plain.type_char(), plain.size_field()) {
        (TypeChar::Float, 2) => Element::F16,
        (TypeChar::Float, 4) => Element::F32,
        (TypeChar::Float, 8) => Element::F64,
        (TypeChar::Int, 1) => Element::I8,
        (TypeChar::Int, 2) => Element::I16,
        _ => bail!("its type is `{plain}`; convert it with `astype` to float32, int16 or int8"),
    };
    Ok((element, plain.endianness() == Endianness::Big))
}

/// Writes an array of f32, i16 or i8, in chunks.
pub struct Writer<W>(W, Element);

impl<W: Write> Writer<W> {
    pub fn new(mut out: W, element: Element, shape: &[usize]) -> Result<Self> {
        let code = match element {
            Element::I8 => "|i1",
            Element::I16 => "<i2",
            _ => "<f4",
        };
        let shape: Vec<u64> = shape.iter().map(|&axis| axis as u64).collect();
        let options = WriteOptions::new_header_only().dtype(DType::Plain(code.parse()?));
        options.shape(&shape).writer(&mut out).write_header_only()?;
        Ok(Self(out, element))
    }

    pub fn push(&mut self, values: &[f32]) -> Result<()> {
        let values = values.iter();
        let bytes: Vec<u8> = match self.1 {
            Element::I8 => values.flat_map(|&q| (q as i8).to_le_bytes()).collect(),
            Element::I16 => values.flat_map(|&q| (q as i16).to_le_bytes()).collect(),
            _ => values.flat_map(|x| x.to_le_bytes()).collect(),
        };
        Ok(self.0.write_all(&bytes)?)
    }
}
