//! Signals, pipes, limits on memory, and what this process leaves to another.

use crate::support::*;
use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const RUN: &str = "run --weights model --layer norm --input large.npy --output";

/// With `large.npy`: 2^26 zeros, which take no room on the disk.
fn with_large_array() -> Folder {
    let folder = Folder::with_norm();
    let header = "{'descr': '<f4', 'fortran_order': False, 'shape': (1, 16777216, 4)}\n";
    let start = [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes()]
        .concat();
    folder.write("large.npy", &start);
    let file = File::options().write(true).open(folder.path("large.npy")).unwrap();
    file.set_len(start.len() as u64 + (4 << 26)).unwrap();
    folder
}

/// `$0` is the command.
fn shell(folder: &Folder, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_dynorm")]).current_dir(folder.path(""));
    shell
}

fn has_output(folder: &Folder) -> bool {
    let mut names = fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    names.any(|name| name == "y.npy" || name.to_string_lossy().starts_with(".dynorm-"))
}

#[test]
fn a_signal_leaves_no_file() {
    let folder = with_large_array();
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let script = format!(r#"exec "$0" {RUN} y.npy --op rmsnorm --eps 1e-5"#);
        let (mut child, start) =
            (shell(&folder, &script).stderr(Stdio::null()).spawn().unwrap(), Instant::now());
        while !has_output(&folder) && start.elapsed().as_secs() < 60 {
            std::thread::sleep(Duration::from_millis(5));
        }
        shell(&folder, &format!("kill -{name} {}", child.id())).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(!has_output(&folder));
    }
}

#[test]
fn the_standard_output_gets_the_file_alone() {
    let folder = with_large_array();
    let export = "export model --op rmsnorm --eps 1e-5 --format rust -o";
    folder.ok(&format!("{export} norms.rs"));
    for name in ["-", "/dev/stdout"] {
        let Output { stdout, stderr } = folder.ok(&format!("{export} {name}"));
        assert_eq!(stdout, folder.text("norms.rs"));
        assert_has(&stderr, &["1 layer"]);
        folder.write("both.rs", "// mine\n");
        shell(&folder, &format!(r#""$0" {export} {name} >>both.rs"#)).output().unwrap();
        assert_eq!(folder.text("both.rs"), format!("// mine\n{stdout}"));
    }
    let run = "run --weights model --layer norm --op rmsnorm --eps 1e-5 --input clean.npy --output";
    folder.ok(&format!("{run} y.npy"));
    assert_eq!(
        shell(&folder, &format!(r#""$0" {run} -"#)).output().unwrap().stdout,
        folder.read("y.npy")
    );
    let cut = shell(&folder, &format!(r#""$0" {RUN} - --op rmsnorm --eps 1e-5 | head -c 1"#))
        .output()
        .unwrap();
    assert!(!String::from_utf8(cut.stderr).unwrap().contains("error"));
    assert!(!folder.path("-").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error_that_names_its_cause() {
    let folder = with_large_array();
    for line in [
        "fit model --layer norm --op rmsnorm --eps 1e-5 --samples large.npy",
        &format!("{RUN} y.npy --op groupnorm --eps 1e-5 --groups 4"),
        "export model -o y.npy --format c --op groupnorm --eps 1e-5 --groups 4 --samples large.npy",
    ] {
        let output =
            shell(&folder, &format!(r#"ulimit -v 200000 && exec "$0" {line}"#)).output().unwrap();
        assert_has(
            &String::from_utf8(output.stderr).unwrap(),
            &["error: large.npy: there is not enough memory for"],
        );
        assert!(output.status.code() == Some(1) && !has_output(&folder));
    }
}

#[test]
fn rewriting_says_where_to_find_it() {
    Folder::new().fails("rewrite model.tflite -o new.tflite", &["pip install 'dynorm[litert]'"]);
}
