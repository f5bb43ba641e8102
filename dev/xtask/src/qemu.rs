//! Runs an image under QEMU, and decodes its log.

use crate::image::Image;
use anyhow::{Context, Result, anyhow, bail};
use defmt_decoder::{DecodeError, Table};
use std::io::Read;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::thread;
use std::time::Duration;
use wait_timeout::ChildExt;

pub struct Run {
    pub log: Vec<String>,
    /// An error, unless the firmware finished in time and reported success.
    pub ending: Result<()>,
}

impl Run {
    /// The log of a run that succeeded. That of any other is printed.
    pub fn succeeded(self) -> Result<Vec<String>> {
        self.ending.inspect_err(|_| self.log.iter().for_each(|line| println!("{line}")))?;
        Ok(self.log)
    }
}

impl Image {
    /// Runs in the image's folder, with `task` as the firmware's command line. The clock follows the
    /// instructions, so every run is the same.
    pub fn run(&self, task: &str, qemu_options: &[&str], timeout: Duration) -> Result<Run> {
        let board_options = match self.board.name {
            "virt" => &["-bios", "none", "-cpu", "rv32,f=false,d=false"][..],
            "virt-f" => &["-bios", "none", "-cpu", "rv32,d=false"],
            "microbit" => &["-global", "nrf51-soc.flash-size=0x200000"],
            _ => &[],
        };
        let mut qemu = Command::new(self.board.emulator().0)
            .args([
                "-M",
                self.board.name.trim_end_matches("-f"),
                "-display",
                "none",
                "-monitor",
                "none",
                "-serial",
                "none",
            ])
            .args(board_options)
            .args(["-icount", "shift=7,align=off,sleep=off"])
            .args(["-semihosting-config", "enable=on,target=native"])
            .args(["-kernel", Self::FILE, "-append", task])
            .args(qemu_options)
            .current_dir(&self.folder)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .spawn()?;
        // A full pipe would stall the firmware, so read while it runs.
        let mut pipe = qemu.stdout.take().context("QEMU has no output")?;
        let reader = thread::spawn(move || {
            let mut log = Vec::new();
            pipe.read_to_end(&mut log).map(|_| log)
        });
        let ending = match qemu.wait_timeout(timeout)? {
            Some(status) if status.success() => Ok(()),
            Some(status) => Err(anyhow!("the firmware failed ({status})")),
            None => {
                qemu.kill()?;
                qemu.wait()?;
                Err(anyhow!("the firmware did not finish within {} s", timeout.as_secs()))
            }
        };
        Ok(Run { log: self.decode(&reader.join().expect("reading does not panic")?)?, ending })
    }

    fn decode(&self, log: &[u8]) -> Result<Vec<String>> {
        let Some(table) = Table::parse(&self.elf)? else {
            return Ok(String::from_utf8_lossy(log).lines().map(String::from).collect());
        };
        let (mut decoder, mut lines) = (table.new_stream_decoder(), Vec::new());
        decoder.received(log);
        loop {
            match decoder.decode() {
                Ok(frame) => lines.push(frame.display_message().to_string()),
                Err(DecodeError::UnexpectedEof) => return Ok(lines),
                Err(DecodeError::Malformed) => bail!("the firmware's log is malformed"),
            }
        }
    }
}

/// The words of a line of the log that are numbers.
pub fn numbers<T: FromStr, const N: usize>(text: &str) -> Result<[T; N]> {
    let found: Vec<T> = text.split([' ', ',', ';']).filter_map(|word| word.parse().ok()).collect();
    found.try_into().ok().with_context(|| format!("expected {N} numbers in {text:?}"))
}

/// The name of the backend that wrote a log.
pub fn backend(log: &[String]) -> Result<&str> {
    let name = log.first().and_then(|line| line.strip_prefix("backend ")?.split(',').next());
    name.context("the firmware did not name its backend")
}
