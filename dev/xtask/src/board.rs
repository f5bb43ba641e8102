//! The boards that QEMU emulates for the firmware.

use dynorm_cycles::Core;

#[derive(Clone, Copy)]
pub struct Board {
    /// QEMU's name for it, but for `virt-f`, which is `virt` with an FPU.
    pub name: &'static str,
    pub core: &'static str,
    pub target: &'static str,
    /// The library's feature for what the core has and its target does not tell.
    pub feature: &'static str,
    /// Of the firmware's clock, when QEMU takes 128 ns an instruction.
    pub ticks_an_instruction: f64,
    /// The core whose cycles are modelled on its trace.
    pub model: Option<Core>,
}

const fn board(
    name: &'static str,
    core: &'static str,
    target: &'static str,
    feature: &'static str,
    ticks_an_instruction: f64,
) -> Board {
    Board { name, core, target, feature, ticks_an_instruction, model: None }
}

pub const BOARDS: [Board; 8] = [
    board("microbit", "Cortex-M0", "thumbv6m-none-eabi", "", 2.048).modelled(Core::M0Plus),
    board("mps2-an385", "Cortex-M3", "thumbv7m-none-eabi", "", 3.2),
    board("mps2-an386", "Cortex-M4F", "thumbv7em-none-eabihf", "", 3.2).modelled(Core::M4),
    board("mps2-an500", "Cortex-M7", "thumbv7em-none-eabihf", "", 3.2).modelled(Core::M7),
    board("mps2-an505", "Cortex-M33", "thumbv8m.main-none-eabihf", "dsp", 2.56),
    board("mps3-an547", "Cortex-M55", "thumbv8m.main-none-eabihf", "helium", 4.096)
        .modelled(Core::M55),
    board("virt", "RV32IMC", "riscv32imc-unknown-none-elf", "", 128.0),
    board("virt-f", "RV32IMAFC", "riscv32imafc-unknown-none-elf", "", 128.0),
];

pub fn find(name: &str) -> Result<Board, String> {
    let known = || BOARDS.map(|board| board.name).join(", ");
    BOARDS
        .into_iter()
        .find(|board| board.name == name)
        .ok_or_else(|| format!("the boards are {}", known()))
}

impl Board {
    const fn modelled(self, core: Core) -> Self {
        Self { model: Some(core), ..self }
    }

    pub fn is_riscv(&self) -> bool {
        self.target.starts_with("riscv")
    }

    /// The emulator, and its Debian package.
    pub fn emulator(&self) -> (&'static str, &'static str) {
        match self.is_riscv() {
            true => ("qemu-system-riscv32", "qemu-system-misc"),
            false => ("qemu-system-arm", "qemu-system-arm"),
        }
    }

    /// The board whose memory map this one has. Boards that share it can share a build.
    pub fn memory_map(&self) -> &'static str {
        if self.name == "mps2-an500" { "mps2-an386" } else { self.name }
    }

    pub fn instructions(&self, ticks: u64) -> u64 {
        (ticks as f64 / self.ticks_an_instruction).round() as u64
    }
}
