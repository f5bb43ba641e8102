//! Counts the instructions of the backends for 32-bit Arm and for RISC-V's vectors.

use super::cost::Cost;
use super::edge::{Calls, System};
use anyhow::Result;
use dynorm_cycles::instructions;

#[derive(Clone, Copy)]
pub struct Backend {
    pub name: &'static str,
    pub title: &'static str,
    system: System,
}

pub const BACKENDS: [Backend; 2] = [
    Backend {
        name: "armv7-neon",
        title: "Armv7 NEON",
        system: System {
            target: "armv7-unknown-linux-gnueabihf",
            toolchain: "arm-linux-gnueabihf",
            qemu: "qemu-arm",
            cpu: "cortex-a7",
        },
    },
    Backend {
        name: "rvv",
        title: "RISC-V, 128 bits",
        system: System {
            target: "riscv64gc-unknown-linux-gnu",
            toolchain: "riscv64-linux-gnu",
            qemu: "qemu-riscv64",
            cpu: "rv64,v=true,vext_spec=v1.0,vlen=128",
        },
    },
];

pub fn costs(backend: Backend, only: &[String], listing: bool) -> Result<Vec<Cost>> {
    let Calls { code, calls, .. } = backend.system.calls(only, listing)?;
    let cost = |(call, ran): (Cost, Vec<u32>)| {
        let instructions = instructions::count(&code, &ran, backend.name == "rvv")?;
        Ok(Cost { board: backend.name.into(), instructions, ..call })
    };
    calls.into_iter().map(cost).collect()
}
