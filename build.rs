//! Names what the target can do, as `cfg` flags.

use std::env;

fn main() {
    let target = var("TARGET");
    let arch = var("CARGO_CFG_TARGET_ARCH");

    // Kernel targets such as `x86_64-unknown-none` have no SSE2.
    let sse2 = has("sse2");
    let is_little_endian = var("CARGO_CFG_TARGET_ENDIAN") == "little";
    let neon = arch == "aarch64" && has("neon") && is_little_endian;
    let core = if arch == "arm" { Core::of(&target) } else { None };
    let uses = core.map(Uses::on).unwrap_or_default();
    if arch == "arm" {
        uses.warn_of_unused_features(&target);
    }
    let uses = if core.is_some() && reserves_r9() { uses.without_r9() } else { uses };
    let microcontroller = core.is_some() || arch == "riscv32";
    let has_riscv_fpu = arch == "riscv32" && has("f")
        || target
            .strip_prefix("riscv32")
            .and_then(|rest| rest.split('-').next())
            .is_some_and(|letters| letters.contains(['f', 'g']));

    // Linux tells a program whether the CPU has these. Elsewhere only a feature can.
    let may_have =
        |feature| matches!(&*var("CARGO_CFG_TARGET_OS"), "linux" | "android") || wants(feature);
    let is_before_v6 =
        ["armv4", "armv5", "thumbv4", "thumbv5"].iter().any(|old| target.starts_with(old));
    let armv7_neon = arch == "arm"
        && core.is_none()
        && !is_before_v6
        && is_little_endian
        && may_have("armv7-neon");
    let rvv = arch == "riscv64" && is_little_endian && may_have("rvv");

    flag("sse2", sse2);
    flag("neon", neon);
    // Stable Rust does not show `strict-align`, which the targets without a family of systems have.
    flag("strict_align", neon && var("CARGO_CFG_TARGET_FAMILY").is_empty());
    flag("simd", sse2 || neon);
    flag("armv7_neon", armv7_neon);
    flag("rvv", rvv);
    flag("edge_vectors", armv7_neon || rvv);
    flag("microcontroller", microcontroller);
    flag("soft_float", microcontroller && !uses.fpu && !has_riscv_fpu);
    flag("riscv_fpu", has_riscv_fpu);
    flag("armv8m_main", core >= Some(Core::V8m));
    flag("thumb1", uses.thumb1);
    flag("hard_float", uses.fpu && is_hard_float());
    flag("fpu", uses.fpu);
    flag("dsp", uses.dsp);
    flag("helium", uses.helium);
    flag("helium_int", uses.helium_int);
    flag("assembly", uses.thumb1 || uses.fpu || uses.dsp || uses.helium_int);
    if let Some(core) = core {
        let (begin, end) = uses.directives(core);
        println!("cargo::rustc-env=DYNORM_ASM_BEGIN={}", begin.join("; "));
        println!("cargo::rustc-env=DYNORM_ASM_END={}", end.join("; "));
    }
    println!("cargo::rerun-if-changed=build.rs");
}

/// The architectures of a Cortex-M. Each can have all that those before it can.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Core {
    /// Armv6-M, and the baseline of Armv8-M.
    Thumb1,
    V7m,
    V7em,
    V8m,
    V81m,
}

impl Core {
    /// Stable Rust shows no target features for a Cortex-M, so the target's name has to tell.
    fn of(target: &str) -> Option<Self> {
        match target.split('-').next()? {
            "thumbv6m" | "thumbv8m.base" => Some(Self::Thumb1),
            "thumbv7m" => Some(Self::V7m),
            "thumbv7em" => Some(Self::V7em),
            "thumbv8m.main" => Some(Self::V8m),
            "thumbv8.1m.main" => Some(Self::V81m),
            // A target file can have any name, but takes a nightly compiler, which shows features.
            // Those do not tell Armv7-M from Armv8-M, so the crate's features are believed.
            _ if !has("mclass") => None,
            _ if !has("thumb2") => Some(Self::Thumb1),
            _ if wants("helium") || wants("helium-int") => Some(Self::V81m),
            _ if has("dsp") => Some(Self::V7em),
            _ if wants("dsp") || wants("fpu") || is_hard_float() => Some(Self::V8m),
            _ => Some(Self::V7m),
        }
    }
}

/// The instruction sets for which the library's own loops are built.
#[derive(Clone, Copy, Default)]
struct Uses {
    thumb1: bool,
    dsp: bool,
    fpu: bool,
    helium_int: bool,
    helium: bool,
}

impl Uses {
    fn on(core: Core) -> Self {
        let helium = core >= Core::V8m && wants("helium");
        let helium_int = helium || core >= Core::V8m && wants("helium-int");
        let has_dsp = core == Core::V7em || core >= Core::V8m && (wants("dsp") || has("dsp"));
        let fpu = helium || core >= Core::V7em && (is_hard_float() || wants("fpu"));
        Self { thumb1: core == Core::Thumb1, dsp: has_dsp && !helium_int, fpu, helium_int, helium }
    }

    fn warn_of_unused_features(self, target: &str) {
        let used = [
            ("dsp", self.dsp || self.helium_int),
            ("fpu", self.fpu),
            ("helium-int", self.helium_int),
            ("helium", self.helium),
        ];
        for (feature, _) in used.into_iter().filter(|&(feature, used)| wants(feature) && !used) {
            println!(
                "cargo::warning=the feature `{feature}` does nothing for the target `{target}`, \
                 which is not a Cortex-M that can have it"
            );
        }
    }

    /// Only the FPU's loops leave the choice of registers to the compiler.
    fn without_r9(self) -> Self {
        if self.thumb1 || self.dsp || self.helium_int {
            println!(
                "cargo::warning=the Thumb-1, DSP and Helium loops need r9, which RWPI reserves, \
                 so slower ones take their place"
            );
        }
        Self { fpu: self.fpu, ..Self::default() }
    }

    /// What a block of assembly starts with, to have instructions that the target lacks, and what
    /// it ends with, to undo that. The object's attributes still name them, for the linker.
    ///
    /// Only `.cpu` can do this: LLVM has no name for the DSP extension alone, and answers `.arch`
    /// with a second block of attributes.
    fn directives(self, core: Core) -> (Vec<String>, Vec<String>) {
        let (mut begin, mut end, mut attributes) = (Vec::new(), Vec::new(), Vec::new());
        let switches_cpu = self.helium_int || self.dsp && core >= Core::V8m;
        let switches_fpu = self.fpu && !is_hard_float();
        let own_fpu = match is_hard_float() {
            true if core >= Core::V8m => ".fpu fpv5-sp-d16",
            true => ".fpu fpv4-sp-d16",
            false => ".fpu softvfp",
        };
        if self.helium_int {
            begin.push(".cpu cortex-m55".into());
            attributes.extend([("CPU_arch", 21), ("MVE_arch", if self.helium { 2 } else { 1 })]);
        } else if switches_cpu {
            begin.push(".cpu cortex-m33".into());
            attributes.push(("DSP_extension", 1));
        } else if self.fpu {
            // Under link-time optimization, a naked function lacks even the target's own FPU.
            begin.push(if switches_fpu { ".fpu fpv4-sp-d16" } else { own_fpu }.into());
        }
        if switches_fpu {
            attributes.push(("FP_arch", 6));
        }

        match codegen_option("target-cpu") {
            _ if begin.is_empty() => {}
            Some(cpu) if cpu.starts_with("cortex-") => end.push(format!(".cpu {cpu}")),
            _ if !switches_cpu => end.push(own_fpu.into()),
            _ if core == Core::V81m => end.push(format!(".cpu cortex-m55; {own_fpu}")),
            _ => end.push(format!(".cpu cortex-m33; {own_fpu}")),
        }
        if self.helium_int {
            end.push(r#".eabi_attribute Tag_CPU_name, "8.1-M.MAIN""#.into());
        }
        let set = |(name, value)| format!(".eabi_attribute Tag_{name}, {value}");
        end.extend(attributes.into_iter().map(set));
        (begin, end)
    }
}

fn var(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Whether the compiler shows this feature of the target.
fn has(feature: &str) -> bool {
    var("CARGO_CFG_TARGET_FEATURE").split(',').any(|present| present == feature)
}

/// Whether this feature of the crate is on.
fn wants(feature: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{}", feature.to_uppercase().replace('-', "_"))).is_some()
}

fn is_hard_float() -> bool {
    var("CARGO_CFG_TARGET_ABI") == "eabihf" || var("TARGET").ends_with("eabihf")
}

fn reserves_r9() -> bool {
    codegen_option("relocation-model").is_some_and(|model| model.ends_with("rwpi"))
}

/// The value of `-C name=value` among the user's flags. As for the compiler, the last counts.
fn codegen_option(name: &str) -> Option<String> {
    let flags = var("CARGO_ENCODED_RUSTFLAGS");
    flags.rsplit('\x1f').find_map(|flag| {
        let option = flag.trim_start_matches("-C").trim_start_matches("--codegen=");
        let (key, value) = option.split_once('=')?;
        (key.replace('_', "-") == name).then(|| value.to_owned())
    })
}

fn flag(name: &str, set: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if set {
        println!("cargo::rustc-cfg={name}");
    }
}
