//! Naming the file that an error is about.

use anyhow::{Context, Result};
use std::path::Path;

/// Puts the file's name before an error of `work`.
pub fn about<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    work().with_context(|| path.display().to_string())
}
