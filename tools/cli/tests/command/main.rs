//! Runs the `dynorm` command as a user does. `.ci/packages` and `.ci/c-interface` compile what it exports.

mod architectures;
mod bad_files;
mod calibration;
mod export;
mod fit;
mod folders;
mod grouped;
mod guesses;
mod inspect;
#[cfg(unix)]
mod process;
mod recordings;
mod rules;
mod run;
mod support;
