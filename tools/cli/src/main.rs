//! The `dynorm` command, as a program of its own.

#[global_allocator]
static ALLOCATOR: dynorm_cli::Allocator = dynorm_cli::Allocator;

fn main() -> std::process::ExitCode {
    dynorm_cli::run(std::env::args_os().skip(1)).into()
}
