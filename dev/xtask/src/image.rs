//! Builds a binary of `dev/firmware` for a board.

use crate::board::Board;
use crate::cargo;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Image {
    pub board: Board,
    /// Holds the ELF file, and what a run of it writes.
    pub folder: PathBuf,
    pub elf: Vec<u8>,
}

impl Image {
    pub const FILE: &str = "image.elf";

    pub fn build(board: Board, bin: &str, features: &str) -> Result<Self> {
        Self::build_with(
            board,
            bin,
            cargo::cargo("dev/firmware").args(["build", "--features", features]),
        )
    }

    /// Builds the counts of the kernels whose names hold one of `only`, or of all.
    pub fn build_counts(board: Board, only: &[String]) -> Result<Self> {
        let mut cargo = cargo::cargo("dev/firmware");
        Self::build_with(
            board,
            "count",
            cargo.args(["build", "--no-default-features"]).env("ONLY", only.join("\n")),
        )
    }

    /// Takes a program that was built elsewhere.
    pub fn open(board: Board, file: &Path) -> Result<Self> {
        let elf = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        Self::place(board, "foreign", elf)
    }

    fn build_with(board: Board, bin: &str, cargo: &mut Command) -> Result<Self> {
        check_installed(&board)?;
        let target_dir = cargo::path("target/firmware");
        let library =
            (!board.feature.is_empty()).then(|| format!("--features=dynorm/{}", board.feature));
        cargo::run(
            cargo
                .args(["--quiet", "--release", "--bin", bin, "--target", board.target])
                .args(library)
                .env("CARGO_TARGET_DIR", &target_dir)
                // These names keep their type arguments, which tell an integer layer from a float one.
                .env("RUSTFLAGS", "-Csymbol-mangling-version=v0")
                .env("BOARD", board.memory_map()),
        )?;
        let elf = fs::read(target_dir.join(board.target).join("release").join(bin))?;
        Self::place(board, bin, elf)
    }

    fn place(board: Board, name: &str, elf: Vec<u8>) -> Result<Self> {
        let folder = cargo::path("target/firmware").join(board.name).join(name);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(Self::FILE), &elf)?;
        Ok(Self { board, folder, elf })
    }
}

fn check_installed(board: &Board) -> Result<()> {
    let (target, (qemu, package)) = (board.target, board.emulator());
    let libraries = cargo::rustc(&["--print", "target-libdir", "--target", target])?;
    let mut missing = String::new();
    if !Path::new(&libraries).is_dir() {
        missing += &format!("\nthe target {target}:\n    rustup target add {target}");
    }
    if Command::new(qemu).arg("--version").output().is_err() {
        missing += &format!(
            "\n{qemu}:\n    sudo apt-get install {package}    # Debian, Ubuntu\
             \n    brew install qemu    # macOS"
        );
    }
    ensure!(missing.is_empty(), "please install{missing}");
    Ok(())
}
