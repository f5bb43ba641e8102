//! The bundle's archives: one for each row of the table in docs/c.md.

/// A build of the C library for a microcontroller.
pub struct Archive {
    pub target: &'static str,
    pub feature: &'static str,
    /// The cores for which a CMSIS-Pack tool picks it. Those tools have no softfp and no RISC-V.
    pub cores: &'static [&'static str],
    /// What else such a core must have, as the elements of a pack's condition.
    pub condition: &'static str,
}

impl Archive {
    /// Its folder in `lib`.
    pub fn name(&self) -> String {
        format!("{}+{}", self.target, self.feature).trim_end_matches('+').to_owned()
    }
}

const M4_M7: &[&str] = &["Cortex-M4", "Cortex-M7"];
const M55_M85: &[&str] = &["Cortex-M55", "Cortex-M85"];
const V8M: &str = "thumbv8m.main-none-eabihf";

pub const ARCHIVES: [Archive; 10] = [
    Archive {
        target: "thumbv6m-none-eabi",
        feature: "",
        cores: &["Cortex-M0", "Cortex-M0+"],
        condition: "",
    },
    Archive { target: "thumbv7m-none-eabi", feature: "", cores: &["Cortex-M3"], condition: "" },
    Archive {
        target: "thumbv7em-none-eabi",
        feature: "",
        cores: M4_M7,
        condition: r#"<require Dfpu="NO_FPU"/>"#,
    },
    Archive { target: "thumbv7em-none-eabi", feature: "fpu", cores: &[], condition: "" },
    Archive {
        target: "thumbv7em-none-eabihf",
        feature: "",
        cores: M4_M7,
        condition: r#"<deny Dfpu="NO_FPU"/>"#,
    },
    Archive {
        target: V8M,
        feature: "",
        cores: &["Cortex-M33"],
        condition: r#"<deny Dfpu="NO_FPU"/><deny Ddsp="DSP"/>"#,
    },
    Archive {
        target: V8M,
        feature: "dsp",
        cores: &["Cortex-M33", "Cortex-M55", "Cortex-M85"],
        condition: r#"<deny Dfpu="NO_FPU"/><require Ddsp="DSP"/><deny Dmve="MVE"/><deny Dmve="FP_MVE"/>"#,
    },
    Archive {
        target: V8M,
        feature: "helium-int",
        cores: M55_M85,
        condition: r#"<deny Dfpu="NO_FPU"/><require Dmve="MVE"/>"#,
    },
    Archive {
        target: V8M,
        feature: "helium",
        cores: M55_M85,
        condition: r#"<deny Dfpu="NO_FPU"/><require Dmve="FP_MVE"/>"#,
    },
    Archive { target: "riscv32imc-unknown-none-elf", feature: "", cores: &[], condition: "" },
];

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn they_are_the_rows_of_the_manual() {
        let mut documented = BTreeSet::new();
        for row in include_str!("../../../../docs/c.md").lines() {
            let ["", _, _, target, features, ""] = *row.split('|').collect::<Vec<_>>() else {
                continue;
            };
            let Some(target) = target.split('`').nth(1).filter(|name| name.contains("-none-"))
            else {
                continue;
            };
            let named = features.split('`').skip(1).step_by(2);
            let none = (features.trim().is_empty() || features.contains(" if ")).then_some("");
            documented.extend(named.chain(none).map(|feature| (target, feature)));
        }
        assert_eq!(documented, ARCHIVES.iter().map(|each| (each.target, each.feature)).collect());
    }
}
