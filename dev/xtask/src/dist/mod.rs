//! A bundle of the C library, the operator and the delegate, for those who have no Rust.

mod archives;
mod pack;

use crate::cargo::{cargo, path, run as execute};
use anyhow::{Context, Result};
use archives::ARCHIVES;
use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each file of the repository, and its place in the bundle.
const FILES: [(&str, &str); 12] = [
    ("tools/capi/include/dynorm.h", "include/dynorm.h"),
    ("tools/litert/include/dynorm_litert.h", "include/dynorm_litert.h"),
    ("tools/capi/bundle.cmake", "cmake/dynormConfig.cmake"),
    ("tools/litert-micro/dynorm_operator.h", "litert-micro/dynorm_operator.h"),
    ("tools/litert-micro/dynorm_operator.cc", "litert-micro/dynorm_operator.cc"),
    ("tools/executorch/dynorm_executorch.h", "executorch/dynorm_executorch.h"),
    ("tools/executorch/dynorm_executorch.cc", "executorch/dynorm_executorch.cc"),
    ("docs/executorch.md", "docs/executorch.md"),
    ("docs/c.md", "docs/c.md"),
    ("docs/litert.md", "docs/litert.md"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
];
/// With these CMake finds Arm's `objcopy`, and needs no linker script.
const ARM_TOOLS: [&str; 3] = [
    "-DCMAKE_SYSTEM_NAME=Generic",
    "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
    "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
];

#[derive(clap::Args)]
pub struct Options {
    /// Leave out the archive and the delegate for this computer, which take longest
    #[arg(long)]
    no_host: bool,
}

pub fn run(options: &Options) -> Result<()> {
    // The last bundle stays until the new one is whole.
    let (draft, bundle) = (path("target/c/draft"), path("target/dist"));
    let name = format!("dynorm-{VERSION}");
    let root = draft.join(&name);
    remove(&draft)?;
    for (from, to) in FILES {
        copy(&path(from), &root.join(to))?;
    }
    for archive in &ARCHIVES {
        build(&root, &archive.name(), archive.target, archive.feature)?;
    }
    if !options.no_host {
        let host = format!("{ARCH}-{OS}");
        build(&root, &host, "", "")?;
        build_delegate(&root, &host, "", &format!("{DLL_PREFIX}dynorm_litert{DLL_SUFFIX}"))?;
    }
    build_delegate(&root, "aarch64-linux", "aarch64-unknown-linux-gnu", "libdynorm_litert.so")?;
    fs::write(root.join("dynorm.dynorm.pdsc"), pack::description(VERSION, &ARCHIVES))?;
    fs::write(root.join("cmake/dynormConfigVersion.cmake"), version_file())?;

    // A pack is a zip archive under this name.
    let pack = format!("../dynorm.dynorm.{VERSION}.pack");
    let content = fs::read_dir(&root)?.map(|entry| Ok(entry?.file_name()));
    let content = content.collect::<Result<Vec<_>>>()?;
    execute(
        cmake().current_dir(&root).args(["-E", "tar", "cf", &pack, "--format=zip"]).args(content),
    )?;
    remove(&bundle)?;
    fs::rename(&draft, &bundle)?;
    println!("the bundle is {}, with its pack beside it", bundle.join(name).display());
    Ok(())
}

fn build(root: &Path, name: &str, target: &str, feature: &str) -> Result<()> {
    println!("{name}");
    let folder = path("target/c/archives").join(name);
    let mut configure = cmake();
    configure.arg("-S").arg(path("tools/capi")).arg("-B").arg(&folder);
    configure.arg(format!("-DDYNORM_CARGO_DIR={}", path("target/c/cargo").display()));
    configure.args([format!("-DDYNORM_TARGET={target}"), format!("-DDYNORM_FEATURES={feature}")]);
    if target.starts_with("thumb") {
        configure.args(ARM_TOOLS);
    }
    crate::cargo::stdout(&mut configure)?;
    crate::cargo::stdout(cmake().arg("--build").arg(&folder))?;
    copy(&folder.join("libdynorm.a"), &root.join("lib").join(name).join("libdynorm.a"))
}

/// An empty target is this computer.
fn build_delegate(root: &Path, name: &str, target: &str, file: &str) -> Result<()> {
    println!("{name}: the delegate");
    let (mut build, folder) = (cargo(""), path("target/c/delegate"));
    build.args(["build", "--quiet", "--release", "--locked", "-p", "dynorm-litert"]);
    build.args(["--config", r#"target.aarch64-unknown-linux-gnu.linker="aarch64-linux-gnu-gcc""#]);
    if !target.is_empty() {
        build.args(["--target", target]);
    }
    execute(build.arg("--target-dir").arg(&folder))?;
    copy(&folder.join(target).join("release").join(file), &root.join("lib").join(name).join(file))
}

/// Every later release serves a program that asks for an earlier one.
fn version_file() -> String {
    format!(
        r#"set(PACKAGE_VERSION {VERSION})
if(PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
    set(PACKAGE_VERSION_EXACT TRUE)
endif()
"#
    )
}

fn cmake() -> Command {
    Command::new("cmake")
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("a file has a folder")?)?;
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
