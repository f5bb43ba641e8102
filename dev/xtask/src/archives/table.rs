//! The one table of the bundle's archives.

/// A build of the C library for a microcontroller. No core and flags have two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Archive(pub Architecture, pub Floats, pub Extension);

/// The instructions that each core of a family has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Architecture {
    V6m,
    V7m,
    V7em,
    V8mBase,
    /// This includes Armv8.1-M.
    V8mMain,
    Rv32,
}

/// What computes with floats, and how calls pass them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Floats {
    /// Software.
    Soft,
    /// An FPU, with arguments in the integer registers.
    SoftFp,
    /// An FPU, with arguments in its own registers.
    Hard,
}

/// The most that a core of Armv8-M's mainline has. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extension {
    Plain,
    Dsp,
    HeliumInt,
    Helium,
}

use {Architecture::*, Extension::*, Floats::*};

pub const ARCHIVES: [Archive; 19] = [
    Archive(V6m, Soft, Plain),
    Archive(V7m, Soft, Plain),
    Archive(V7em, Soft, Plain),
    Archive(V7em, SoftFp, Plain),
    Archive(V7em, Hard, Plain),
    Archive(V8mBase, Soft, Plain),
    Archive(V8mMain, Soft, Plain),
    Archive(V8mMain, SoftFp, Plain),
    Archive(V8mMain, Hard, Plain),
    Archive(V8mMain, Soft, Dsp),
    Archive(V8mMain, SoftFp, Dsp),
    Archive(V8mMain, Hard, Dsp),
    Archive(V8mMain, Soft, HeliumInt),
    Archive(V8mMain, SoftFp, HeliumInt),
    Archive(V8mMain, Hard, HeliumInt),
    Archive(V8mMain, SoftFp, Helium),
    Archive(V8mMain, Hard, Helium),
    Archive(Rv32, Soft, Plain),
    Archive(Rv32, Hard, Plain),
];

impl Archive {
    /// Rust's name for its target.
    pub fn target(self) -> String {
        let abi = if self.1 == Hard { "eabihf" } else { "eabi" };
        match self.0 {
            V6m => format!("thumbv6m-none-{abi}"),
            V7m => format!("thumbv7m-none-{abi}"),
            V7em => format!("thumbv7em-none-{abi}"),
            V8mBase => format!("thumbv8m.base-none-{abi}"),
            V8mMain => format!("thumbv8m.main-none-{abi}"),
            Rv32 if self.1 == Hard => "riscv32imafc-unknown-none-elf".into(),
            Rv32 => "riscv32imc-unknown-none-elf".into(),
        }
    }

    /// The library's features for what the target does not tell, sorted as choose.cmake sorts them.
    pub fn features(self) -> Vec<&'static str> {
        let mut features = match self.2 {
            Plain => vec![],
            Dsp => vec!["dsp"],
            HeliumInt => vec!["helium-int"],
            Helium => return vec!["helium"],
        };
        features.extend((self.1 == SoftFp).then_some("fpu"));
        features.sort_unstable();
        features
    }

    /// Its folder in `lib`.
    pub fn name(self) -> String {
        self.features().iter().fold(self.target(), |name, feature| name + "+" + feature)
    }

    /// What stands for it in the preprocessor and in a linker script, which cannot compare names.
    pub fn number(self) -> usize {
        1 + ARCHIVES.iter().position(|&each| each == self).expect("the table has this archive")
    }

    /// The cores that may take it, as a CMSIS-Pack names them.
    pub fn cores(self) -> Vec<&'static str> {
        match (self.0, self.2) {
            (V6m, _) => vec!["Cortex-M0", "Cortex-M0+", "Cortex-M1", "SC000"],
            (V7m, _) => vec!["Cortex-M3", "SC300"],
            (V7em, _) => vec!["Cortex-M4", "Cortex-M7"],
            (V8mBase, _) => vec!["Cortex-M23", "ARMV8MBL"],
            (V8mMain, Plain) => V8M_CORES.into(),
            (V8mMain, Dsp) => [&V8M_CORES[..], &V81M_CORES].concat(),
            (V8mMain, HeliumInt | Helium) => V81M_CORES.into(),
            (Rv32, _) => vec![],
        }
    }
}

const V8M_CORES: [&str; 4] = ["Cortex-M33", "Cortex-M35P", "Star-MC1", "ARMV8MML"];
/// Each of these has the DSP instructions.
pub const V81M_CORES: [&str; 5] =
    ["Cortex-M52", "Cortex-M55", "Cortex-M85", "Star-MC3", "ARMV81MML"];
