//! The boards that QEMU emulates for the firmware.

pub struct Board {
    /// QEMU's name for it.
    pub name: &'static str,
    pub core: &'static str,
    pub target: &'static str,
}

pub const BOARDS: [Board; 1] =
    [Board { name: "mps2-an386", core: "Cortex-M4F", target: "thumbv7em-none-eabihf" }];

pub fn find(name: &str) -> Result<&'static Board, String> {
    let known = || BOARDS.map(|board| board.name).join(", ");
    BOARDS
        .iter()
        .find(|board| board.name == name)
        .ok_or_else(|| format!("the boards are {}", known()))
}
