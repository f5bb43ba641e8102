//! The program under an operating system.

use crate::bench::Shape;
use crate::kernels;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub fn run() -> ExitCode {
    // This also keeps the one question to the system out of the first call.
    let backend = dynorm::Backend::detect();
    match std::env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "--once" => kernels::all(&mut |name, shape, repeat| {
            repeat(1);
            println!("{name} | {} | {}", shape.name, shape.values());
        }),
        "" if cfg!(debug_assertions) => {
            eprintln!("error: times of a debug build mean nothing; add --release");
            return ExitCode::FAILURE;
        }
        "" => {
            println!("Measured nanoseconds per element, on the {backend} backend\n");
            kernels::all(&mut print_time);
        }
        _ => {
            eprintln!("usage: dynorm-edge [--once]");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// The best of many short runs, since whatever else the board does only adds time.
fn print_time(name: &str, shape: Shape, repeat: &mut dyn FnMut(u32)) {
    const CALLS: u32 = 500;
    let (start, mut best) = (Instant::now(), Duration::MAX);
    while start.elapsed() < Duration::from_millis(150) {
        let run = Instant::now();
        repeat(CALLS);
        best = best.min(run.elapsed());
    }
    let each = best.as_secs_f64() * 1e9 / (f64::from(CALLS) * shape.values() as f64);
    println!("{name:36}{:26}{each:8.3}", shape.name);
}
