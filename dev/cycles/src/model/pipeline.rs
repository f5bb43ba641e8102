//! What the model of each core implements.

use super::instruction::Instruction;

/// A core's pipeline, which starts empty.
pub trait Pipeline {
    /// Returns the cycles so far, or `None` if the core has no rule for the instruction.
    /// `next` is the address of the one that ran after it.
    fn run(&mut self, instruction: &Instruction, next: u32) -> Option<u64>;
}
