//! The command as it is typed.

use std::process::Command;

#[test]
fn an_unknown_board_gets_the_list_of_boards() {
    let output =
        Command::new(env!("CARGO_BIN_EXE_xtask")).args(["firmware", "pico"]).output().unwrap();
    assert!(!output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("the boards are microbit, mps2-an385")
    );
}
