//! What `build.rs` makes of targets and features, some of which stable Rust cannot build.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

static SCRIPT: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("build-script.exe");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("build.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc.args(["--edition=2024", "-o"]).args([&program, &source]).status().unwrap().success()
    );
    program
});

/// What a nightly compiler shows of a mainline Cortex-M.
const MAINLINE: (&str, &str) = ("CARGO_CFG_TARGET_FEATURE", "mclass,thumb-mode,thumb2,v6,v7");

struct Output(String);

impl Output {
    fn of(target: &str, features: &[&str], more: &[(&str, &str)]) -> Self {
        let mut script = Command::new(&*SCRIPT);
        script.env_clear().envs([("TARGET", target), ("CARGO_CFG_TARGET_ARCH", "arm")]);
        script.envs(features.iter().map(|feature| (format!("CARGO_FEATURE_{feature}"), "1")));
        let output = script.envs(more.iter().copied()).output().unwrap();
        assert!(output.status.success());
        Self(String::from_utf8(output.stdout).unwrap())
    }

    fn values(&self, key: &str) -> Vec<&str> {
        self.0.lines().filter_map(|line| line.strip_prefix("cargo::")?.strip_prefix(key)).collect()
    }

    /// The instruction sets that get loops of their own.
    fn loops(&self) -> String {
        let mut flags = self.values("rustc-cfg=");
        flags.retain(|flag| {
            ["thumb1", "fpu", "dsp", "helium", "helium_int", "armv7_neon", "rvv"].contains(flag)
        });
        flags.join(" ")
    }

    fn warnings(&self) -> String {
        self.values("warning=").concat()
    }
}

#[test]
fn each_target_gets_its_loops_without_a_warning() {
    let cases: [(_, &[_], _); 11] = [
        ("thumbv6m-none-eabi", &[], "thumb1"),
        ("thumbv8m.base-none-eabi", &[], "thumb1"),
        ("thumbv7m-none-eabi", &[], ""),
        ("thumbv7em-none-eabi", &["FPU"], "fpu dsp"),
        ("thumbv7em-none-eabihf", &[], "fpu dsp"),
        ("thumbv8m.main-none-eabihf", &["DSP"], "fpu dsp"),
        ("thumbv8m.main-none-eabi", &["HELIUM_INT"], "helium_int"),
        ("thumbv8m.main-none-eabihf", &["HELIUM", "DSP"], "fpu helium helium_int"),
        ("thumbv8.1m.main-none-eabihf", &[], "fpu"),
        ("thumbv8.1m.main-none-eabihf", &["HELIUM"], "fpu helium helium_int"),
        ("thumbv8.1m.main-none-eabi", &["HELIUM_INT"], "helium_int"),
    ];
    for (target, features, loops) in cases {
        let output = Output::of(target, features, &[]);
        assert_eq!((&*output.loops(), &*output.warnings()), (loops, ""), "{target} {features:?}");
    }
}

#[test]
fn linux_may_have_vectors_and_bare_metal_needs_a_promise() {
    for (target, system, features, expected) in [
        ("armv7-unknown-linux-gnueabihf", "linux", &[][..], "armv7_neon"),
        ("arm-unknown-linux-gnueabihf", "linux", &[], "armv7_neon"),
        ("armv5te-unknown-linux-gnueabi", "linux", &[], ""),
        ("armv7a-none-eabihf", "none", &["RVV"], ""),
        ("armv7a-none-eabihf", "none", &["ARMV7_NEON"], "armv7_neon"),
        ("thumbv7m-none-eabi", "none", &["ARMV7_NEON"], ""),
        ("riscv64gc-unknown-linux-gnu", "linux", &[], "rvv"),
        ("riscv64gc-unknown-none-elf", "none", &[], ""),
        ("riscv64gc-unknown-none-elf", "none", &["RVV"], "rvv"),
    ] {
        let arch = if target.starts_with("riscv") { "riscv64" } else { "arm" };
        let more = [
            ("CARGO_CFG_TARGET_ARCH", arch),
            ("CARGO_CFG_TARGET_OS", system),
            ("CARGO_CFG_TARGET_ENDIAN", "little"),
        ];
        assert_eq!(Output::of(target, features, &more).loops(), expected, "{target} {features:?}");
    }
}

#[test]
fn a_target_file_is_known_by_its_features() {
    let loops = |features: &[&str], more: &[_]| Output::of("my-board", features, more).loops();
    let hard_float = ("CARGO_CFG_TARGET_ABI", "eabihf");
    assert_eq!(loops(&["HELIUM"], &[MAINLINE, hard_float]), "fpu helium helium_int");
    assert_eq!(loops(&["DSP"], &[MAINLINE]), "dsp");
    assert_eq!(loops(&[], &[MAINLINE, hard_float]), "fpu");
    assert_eq!(loops(&[], &[(MAINLINE.0, "dsp,mclass,thumb2")]), "dsp");
    assert_eq!(loops(&[], &[(MAINLINE.0, "mclass,thumb-mode,v6")]), "thumb1");
}

#[test]
fn a_feature_that_an_arm_target_drops_is_named() {
    for target in ["my-board", "thumbv7em-none-eabihf", "armv7-unknown-linux-gnueabihf"] {
        let warnings = Output::of(target, &["HELIUM"], &[]).warnings();
        assert!(warnings.contains("`helium`") && warnings.contains(target), "{warnings}");
    }
    // A firmware's build script may use the library on the host, with the firmware's features.
    let on_host = [("CARGO_CFG_TARGET_ARCH", "x86_64")];
    assert_eq!(Output::of("x86_64-unknown-linux-gnu", &["HELIUM"], &on_host).warnings(), "");
}

#[test]
fn loops_that_need_r9_give_way_to_rwpi() {
    for flags in ["-Crelocation-model=rwpi", "-C\x1frelocation-model=ropi-rwpi"] {
        let flags = [("CARGO_ENCODED_RUSTFLAGS", flags)];
        let output = Output::of("thumbv8m.main-none-eabihf", &["HELIUM"], &flags);
        assert!(output.loops() == "fpu" && output.warnings().contains("r9"), "{}", output.0);
    }
}

#[test]
fn assembly_ends_with_the_cpu_and_fpu_that_it_found() {
    let end = |target, feature, more: &[_]| {
        Output::of(target, &[feature], more).values("rustc-env=DYNORM_ASM_END=").concat()
    };
    let v8m = "thumbv8m.main-none-eabihf";
    assert!(end(v8m, "HELIUM", &[]).starts_with(".cpu cortex-m33; .fpu fpv5-sp-d16"));
    let m85 = [("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-cpu=cortex-m85")];
    assert!(end(v8m, "HELIUM", &m85).starts_with(".cpu cortex-m85; .eabi"));
    assert!(end("thumbv7em-none-eabi", "FPU", &[]).starts_with(".fpu softvfp"));
    assert_eq!(end("thumbv7em-none-eabihf", "FPU", &[]), ".fpu fpv4-sp-d16");
}
