//! The boards that QEMU emulates for the firmware.

pub struct Board {
    /// QEMU's name for it.
    pub name: &'static str,
    pub core: &'static str,
    pub target: &'static str,
    /// Without one, the firmware runs the integer layers only, and must hold no float code.
    pub fpu: bool,
}

pub const BOARDS: [Board; 2] = [
    Board { name: "microbit", core: "Cortex-M0", target: "thumbv6m-none-eabi", fpu: false },
    Board { name: "mps2-an386", core: "Cortex-M4F", target: "thumbv7em-none-eabihf", fpu: true },
];

pub fn find(name: &str) -> Result<&'static Board, String> {
    let known = || BOARDS.map(|board| board.name).join(", ");
    BOARDS
        .iter()
        .find(|board| board.name == name)
        .ok_or_else(|| format!("the boards are {}", known()))
}
