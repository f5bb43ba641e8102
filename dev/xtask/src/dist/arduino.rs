//! The folders in which Arduino's builder looks for a precompiled library.
//!
//! It takes `src/MCU/FPU-ABI`, or else `src/MCU`. Each has a linker script that names an archive in `lib`.

use crate::archives::table::{ARCHIVES, Architecture::*, Archive, Extension::*, Floats::*};

/// The boards' values of `build.mcu`, and the archive for those that do not name their FPU.
const MCUS: [(&[&str], Archive); 8] = [
    (&["cortex-m0", "cortex-m0plus"], Archive(V6m, Soft, Plain)),
    (&["cortex-m23"], Archive(V8mBase, Soft, Plain)),
    (&["cortex-m3"], Archive(V7m, Soft, Plain)),
    (&["cortex-m4", "cortex-m7"], Archive(V7em, Soft, Plain)),
    // The RP2350's flags have an FPU, but no `-mfpu`.
    (&["cortex-m33"], Archive(V8mMain, SoftFp, Dsp)),
    (&["rv32imac"], Archive(Rv32, Soft, Plain)),
    (
        &["esp32c2", "esp32c3", "esp32c5", "esp32c6", "esp32c61", "esp32h2"],
        Archive(Rv32, Soft, Plain),
    ),
    (&["esp32p4"], Archive(Rv32, Hard, Plain)),
];
const FPUS: [&str; 3] = ["fpv4-sp-d16", "fpv5-sp-d16", "fpv5-d16"];

/// Each file's path in the bundle, and its text.
pub fn files() -> impl Iterator<Item = (String, String)> {
    folders().into_iter().map(|(folder, archive)| {
        let path = format!("src/{folder}/libdynorm.a");
        let script = script(&path, archive);
        (path, script)
    })
}

fn folders() -> Vec<(String, Archive)> {
    let mut folders = Vec::new();
    for (mcus, archive @ Archive(architecture, _, extension)) in MCUS {
        for mcu in mcus {
            folders.push((mcu.to_string(), archive));
            for fpu in FPUS.iter().filter(|_| matches!(architecture, V7em | V8mMain)) {
                for (abi, floats) in [("softfp", SoftFp), ("hard", Hard)] {
                    let archive = Archive(architecture, floats, extension);
                    folders.push((format!("{mcu}/{fpu}-{abi}"), archive));
                    // Newer builders take the board's `build.fpu` as it is, which is often a whole flag.
                    folders.push((format!("{mcu}/-mfpu={fpu}--mfloat-abi={abi}"), archive));
                }
            }
        }
    }
    folders
}

/// A folder's name does not tell all about the core. `src/archive.c` tells the linker what the flags ask for.
fn script(path: &str, archive: Archive) -> String {
    let root = "../".repeat(path.matches('/').count());
    let refusal = |other: Archive| {
        let (number, name) = (other.number(), other.name());
        format!(
            "ASSERT(dynorm_archive_number != {number}, \
             \"dynorm: this board needs another archive. Copy lib/{name}/libdynorm.a over {path}\");\n"
        )
    };
    let refusals: String = ARCHIVES.into_iter().filter(|&it| it != archive).map(refusal).collect();
    let name = archive.name();
    format!("/* A linker script. */\nINPUT(\"{root}lib/{name}/libdynorm.a\")\n{refusals}")
}
