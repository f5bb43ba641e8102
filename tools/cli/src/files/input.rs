//! Opening a file to read, with the checks that all formats share.

use anyhow::{Result, bail, ensure};
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::Path;

/// A file at its start, with its length and its first bytes.
pub(super) struct Opened {
    pub file: File,
    pub len: u64,
    pub start: Vec<u8>,
}

pub(super) fn open(path: &Path) -> Result<Opened> {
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
pub(super) fn check_length(needed: u128, len: u64) -> Result<()> {
    ensure!(
        needed <= len.into(),
        "the file is truncated: its header claims {needed} bytes, and it has {len}"
    );
    Ok(())
}
