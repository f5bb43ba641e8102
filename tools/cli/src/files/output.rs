//! Writing a file whole, or not at all.

use super::context::about;
use super::draft;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn is_standard_output(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| path == Path::new(name))
}

/// Writes to a draft beside `path`, which takes its place only once `write` has succeeded.
pub fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let failed = || format!("cannot write {}", path.display());
    if is_standard_output(path) {
        let mut out = Named(io::stdout(), Path::new("the standard output"));
        return match write(&mut out).and_then(|()| out.0.flush().with_context(failed)) {
            // The reader has left, as `head` does.
            Err(error)
                if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
            {
                Ok(())
            }
            result => result,
        };
    }
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not be replaced.
        return write(&mut Named(
            &File::options().write(true).open(path).with_context(failed)?,
            path,
        ));
    }
    // A link keeps pointing where it did.
    let target =
        fs::canonicalize(path).or_else(|_| std::path::absolute(path)).with_context(failed)?;
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder = folder.context("its folder does not exist").with_context(failed)?;
    let draft = draft::create_in(folder).with_context(failed)?;
    write(&mut Named(draft.as_file(), path))?;
    let finish = || {
        old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(io::Error::from)
    };
    finish().with_context(failed)
}

pub fn refuse_to_replace<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let target = fs::canonicalize(output).ok().filter(|_| output != Path::new("-"));
    let Some(target) = target else { return Ok(()) };
    let is_input =
        inputs.into_iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target));
    about(output, || {
        ensure!(!is_input, "this is an input too, and would be lost; choose another output");
        Ok(())
    })
}

/// A file whose errors name it. Those of `write_whole`'s caller may be about an input.
struct Named<'a, W>(W, &'a Path);

impl<W: Write> Write for Named<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let path = self.1.display();
        self.0
            .write(bytes)
            .map_err(|error| io::Error::new(error.kind(), format!("cannot write {path}: {error}")))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
