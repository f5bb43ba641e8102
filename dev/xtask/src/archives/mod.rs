//! The bundle's archives, and the files of the repository that follow from their table.

mod header;
mod manual;
pub mod table;

use crate::docs;
use anyhow::Result;

const HEADER: &str = "tools/capi/include/dynorm_archive.h";
const PAGE: &str = "docs/c.md";
const SECTION: &str = "archives";

pub fn run() -> Result<()> {
    docs::write(HEADER, &header::text())?;
    docs::fill(PAGE, &[(SECTION, manual::table())])
}

#[test]
fn the_header_and_the_manual_follow_the_table() {
    let advice = "run `cargo xtask archives`";
    let header = std::fs::read_to_string(crate::cargo::path(HEADER)).unwrap();
    assert_eq!(header, header::text(), "{advice}");
    assert_eq!(docs::section(PAGE, SECTION).unwrap(), manual::table(), "{advice}");
}
