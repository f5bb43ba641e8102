//! A bundle of the C library, the operator and the delegate, for those who have no Rust.

mod arduino;
mod pack;

use crate::archives::table::ARCHIVES;
use crate::cargo::{cargo, path, run as execute};
use anyhow::{Context, Result};
use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Each file of the repository, and its place in the bundle.
const FILES: &[(&str, &str)] = &[
    ("tools/capi/include/dynorm.h", "include/dynorm.h"),
    ("tools/capi/include/dynorm_archive.h", "include/dynorm_archive.h"),
    ("tools/litert/include/dynorm_litert.h", "include/dynorm_litert.h"),
    ("tools/capi/bundle.cmake", "cmake/dynormConfig.cmake"),
    ("tools/capi/choose.cmake", "cmake/choose.cmake"),
    ("tools/litert-micro/dynorm_operator.h", "litert-micro/dynorm_operator.h"),
    ("tools/litert-micro/dynorm_operator.cc", "litert-micro/dynorm_operator.cc"),
    ("tools/executorch/dynorm_executorch.h", "executorch/dynorm_executorch.h"),
    ("tools/executorch/dynorm_executorch.cc", "executorch/dynorm_executorch.cc"),
    ("docs/executorch.md", "docs/executorch.md"),
    ("docs/c.md", "docs/c.md"),
    ("docs/sdks.md", "docs/sdks.md"),
    ("docs/litert.md", "docs/litert.md"),
    ("LICENSE-APACHE", "LICENSE-APACHE"),
    ("LICENSE-MIT", "LICENSE-MIT"),
];
/// The SDKs' manifests and examples, laid out as in the bundle.
const PACKAGES: &str = "tools/sdks";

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
    copy_with_version(&path(PACKAGES), &root)?;
    for (file, text) in arduino::files() {
        write(&root.join(file), &text)?;
    }
    for archive in ARCHIVES {
        build(&root, &archive.name(), &archive.target(), &archive.features().join(","))?;
    }
    if !options.no_host {
        let host = format!("{ARCH}-{OS}");
        build(&root, &host, "", "")?;
        build_delegate(&root, &host, "", &format!("{DLL_PREFIX}dynorm_litert{DLL_SUFFIX}"))?;
    }
    build_delegate(&root, "aarch64-linux", "aarch64-unknown-linux-gnu", "libdynorm_litert.so")?;
    fs::write(root.join("dynorm.dynorm.pdsc"), pack::description(VERSION))?;
    fs::write(root.join("cmake/dynormConfigVersion.cmake"), version_file())?;

    // A pack is a zip archive under this name.
    let pack = format!("../dynorm.dynorm.{VERSION}.pack");
    let content = fs::read_dir(&root)?.map(|entry| Ok(entry?.file_name()));
    let content = content.collect::<Result<Vec<_>>>()?;
    execute(
        cmake().current_dir(&root).args(["-E", "tar", "cf", &pack, "--format=zip"]).args(content),
    )?;
    // Arduino and PlatformIO install a zip archive of the folder.
    let zip = format!("{name}.zip");
    execute(cmake().current_dir(&draft).args(["-E", "tar", "cf", &zip, "--format=zip", &name]))?;
    remove(&bundle)?;
    fs::rename(&draft, &bundle)?;
    println!("the bundle is {}, with its zip and its pack beside it", bundle.join(name).display());
    Ok(())
}

fn build(root: &Path, name: &str, target: &str, features: &str) -> Result<()> {
    println!("{name}");
    let folder = path("target/c/archives").join(name);
    let mut configure = cmake();
    configure.arg("-S").arg(path("tools/capi")).arg("-B").arg(&folder);
    configure.arg(format!("-DDYNORM_CARGO_DIR={}", path("target/c/cargo").display()));
    configure.args([format!("-DDYNORM_TARGET={target}"), format!("-DDYNORM_FEATURES={features}")]);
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

/// Copies a folder of texts, in which `@VERSION@` stands for the release.
fn copy_with_version(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return write(to, &fs::read_to_string(from)?.replace("@VERSION@", VERSION));
    }
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy_with_version(&from.join(&name), &to.join(name))
    })
}

fn write(file: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(file.parent().context("a file has a folder")?)?;
    Ok(fs::write(file, text)?)
}

fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
