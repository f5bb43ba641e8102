//! `dynorm_archive.h`, which finds the archive from the compiler's macros.

use super::table::{ARCHIVES, Architecture::*, Archive, Extension::*, Floats::*};

pub fn text() -> String {
    let branch = |archive: &Archive| {
        format!(
            "#elif {}\n#define DYNORM_ARCHIVE \"{}\"\n#define DYNORM_ARCHIVE_NUMBER {}\n",
            conditions(*archive).join(" && "),
            archive.name(),
            archive.number()
        )
    };
    let branches: String = ARCHIVES.iter().map(branch).collect();
    format!(
        r#"// Written by `cargo xtask archives`.
//
// DYNORM_ARCHIVE is the folder in the bundle's `lib` that suits the compiler's flags. If none does, it is undefined.
#ifndef DYNORM_ARCHIVE_H
#define DYNORM_ARCHIVE_H

#if defined(__linux__) || defined(__ARM_BIG_ENDIAN) || defined(__ARM_RWPI) || defined(__riscv_abi_rve)
// The archives are for bare metal, are little-endian, and use all the registers.
{branches}#endif

#if defined(DYNORM_LINKED_ARCHIVE) && DYNORM_LINKED_ARCHIVE != DYNORM_ARCHIVE_NUMBER
#error "dynorm's archive was chosen for another core or float ABI than this file's. Give the whole project the same flags, or set DYNORM_TARGET."
#endif

#endif
"#
    )
}

fn conditions(Archive(architecture, floats, extension): Archive) -> Vec<&'static str> {
    let mut conditions = vec![match architecture {
        V6m => "defined(__ARM_ARCH_6M__)",
        V7m => "defined(__ARM_ARCH_7M__)",
        V7em => "defined(__ARM_ARCH_7EM__)",
        V8mBase => "defined(__ARM_ARCH_8M_BASE__)",
        V8mMain => "(defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__))",
        Rv32 => {
            "defined(__riscv_div) && __riscv_xlen == 32 && \
             (defined(__riscv_compressed) || defined(__riscv_zca))"
        }
    }];
    conditions.push(match (architecture, floats) {
        (Rv32, Hard) => "defined(__riscv_float_abi_single) && defined(__riscv_atomic)",
        (Rv32, _) => "defined(__riscv_float_abi_soft)",
        (_, Soft) => "!defined(__ARM_FP) && !defined(__ARM_PCS_VFP)",
        (_, SoftFp) => "defined(__ARM_FP) && !defined(__ARM_PCS_VFP)",
        (_, Hard) => "defined(__ARM_FP) && defined(__ARM_PCS_VFP)",
    });
    conditions.extend((architecture == V8mMain).then_some(match extension {
        Plain => "!defined(__ARM_FEATURE_DSP)",
        Dsp => "defined(__ARM_FEATURE_DSP) && !defined(__ARM_FEATURE_MVE)",
        HeliumInt => "defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 1",
        Helium => "defined(__ARM_FEATURE_MVE) && __ARM_FEATURE_MVE == 3",
    }));
    conditions
}
