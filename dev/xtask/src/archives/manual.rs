//! The rows of the archives in docs/c.md.

use super::table::{ARCHIVES, Architecture::*, Archive, Extension::*, Floats::*};

pub fn table() -> String {
    let head = "| Core | With | `-mfloat-abi` or `-mabi` | `DYNORM_TARGET` | `DYNORM_FEATURES` |\n";
    ARCHIVES
        .into_iter()
        .map(row)
        .fold(format!("{head}|---|---|---|---|---|\n"), |all, row| all + &row)
}

fn row(archive: Archive) -> String {
    let Archive(architecture, floats, extension) = archive;
    let cores = archive.cores().into_iter().filter_map(|core| core.strip_prefix("Cortex-"));
    let cores = match (architecture, floats) {
        (Rv32, Hard) => "RV32IMAFC".into(),
        (Rv32, _) => "RV32IMC, RV32IMAC".into(),
        _ => cores.collect::<Vec<_>>().join(", "),
    };
    let abi = match (architecture, floats, extension) {
        (Rv32, Hard, _) => "ilp32f",
        (Rv32, ..) => "ilp32",
        (_, Hard, _) => "hard",
        // With `soft` a compiler leaves Helium off.
        (_, SoftFp, _) | (_, Soft, HeliumInt) => "softfp",
        (_, Soft, _) => "soft",
    };
    let extension = match extension {
        Plain => None,
        Dsp => Some("DSP"),
        HeliumInt => Some("integer Helium"),
        Helium => Some("Helium"),
    };
    let parts: Vec<_> = (floats != Soft).then_some("FPU").into_iter().chain(extension).collect();
    let features = match archive.features().join(",") {
        list if list.is_empty() => list,
        list => format!("`{list}`"),
    };
    format!("| {cores} | {} | `{abi}` | `{}` | {features} |\n", parts.join(", "), archive.target())
}
