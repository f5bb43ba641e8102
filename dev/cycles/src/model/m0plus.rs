//! The Cortex-M0+ with the fast multiplier, by table 3.1 of Arm's technical reference manual (DDI 0484C).

use super::instruction::{Instruction, Kind::*, PC};
use super::pipeline::Pipeline;

#[derive(Default)]
pub struct M0Plus {
    cycles: u64,
}

impl Pipeline for M0Plus {
    fn run(&mut self, instruction: &Instruction, next: u32) -> Option<u64> {
        self.cycles += match instruction.kind {
            // `bl` is the only instruction of 32 bits that a kernel can have.
            Branch if instruction.size == 4 => 3,
            _ if instruction.size == 4 => return None,
            Simple | Logic | Shift | Extend | Field | Multiply | Hint => 1,
            Load | Store => 2,
            LoadMany if instruction.writes & PC != 0 => 3 + instruction.words,
            LoadMany | StoreMany => 1 + instruction.words,
            Branch if instruction.is_conditional && !instruction.jumps_to(next) => 1,
            Branch => 2,
            _ => return None,
        };
        Some(self.cycles)
    }
}

#[test]
fn the_manuals_table() {
    super::Core::M0Plus.assert_cycles(&[
        ("~adds r0, #1; ~muls r0, r1", 2),
        ("~ldr r0, [r1]; ~strh r0, [r2, r3]", 4),
        ("~ldmia r0!, {r1, r2, r3}", 4),
        ("!~pop {r4, pc}", 5),
        ("~bne.n 0", 1),
        ("!~bne.n 0", 2),
        ("!~mov pc, r0", 2),
        ("!bl 0", 3),
    ]);
}
