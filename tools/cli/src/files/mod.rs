//! The file formats. Every error from here names its file.

mod array;
mod draft;
mod foreign;
pub mod json;
pub mod npy;
mod output;
mod tensors;

pub use array::{Array, Element};
pub use foreign::is_foreign_model;
pub use output::{is_standard_output, refuse_to_replace, write_whole};
pub use tensors::{Header, Tensor, read_header};

use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::Path;

/// Puts the file's name before an error of `work`.
pub fn about<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().with_context(|| path.display().to_string())
}

/// A file at its start, with its length and its first bytes.
struct Opened {
    file: File,
    len: u64,
    start: Vec<u8>,
}

fn open(path: &Path) -> Result<Opened> {
    let metadata = fs::metadata(path)?;
    ensure!(!metadata.is_dir(), "this is a folder, not a file");
    ensure!(metadata.is_file(), "this is not a regular file; save it to one first");
    let (mut file, mut start) = (File::open(path)?, Vec::new());
    (&mut file).take(64).read_to_end(&mut start)?;
    file.rewind()?;
    ensure!(!start.is_empty(), "the file is empty");
    if start.starts_with(b"version https://git-lfs") {
        bail!("this is a Git LFS pointer, not the data; fetch that with `git lfs pull`");
    }
    Ok(Opened { file, len: metadata.len(), start })
}

/// Refuses a header that claims more than the file holds, before anything is allocated for it.
fn check_length(needed: u128, len: u64) -> Result<()> {
    ensure!(
        needed <= len.into(),
        "the file is truncated: its header claims {needed} bytes, and it has {len}"
    );
    Ok(())
}
