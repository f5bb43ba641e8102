//! Derives every fitted constant of the library and writes the files that hold them.

mod fixed;
mod float;
mod helium;
mod least_squares;
mod minimax;
mod soft;

use std::path::{Path, PathBuf};
use std::{fs, io};

const HEADER: &str = "//! Written by `cargo run --release -p coefficients`. Do not edit.\n\n";

fn files() -> Vec<(PathBuf, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src");
    [
        ("backend/cortex_m/helium/float/coefficients.rs", helium::source()),
        ("math/coefficients.rs", float::source()),
        ("math/fixed/coefficients.rs", fixed::source()),
        ("backend/scalar/seed.rs", float::rsqrt_seed()),
        ("backend/scalar/soft/coefficients.rs", soft::source()),
    ]
    .map(|(path, text)| (source.join(path), format!("{HEADER}{text}")))
    .into()
}

fn main() -> io::Result<()> {
    for (path, text) in files() {
        fs::write(path, text)?;
    }
    Ok(())
}

#[test]
fn the_committed_files_are_what_this_program_derives() {
    for (path, text) in files() {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
