//! The Cortex-M7, which starts up to two instructions a cycle. The sources:
//!
//! - jnk0le: `pipeline cycle test/doc/cortex_m7.md` of github.com/jnk0le/random, measured on an STM32H743;
//! - LLVM: `llvm/lib/Target/ARM/ARMScheduleM7.td`.
//!
//! A rule is jnk0le's unless it says otherwise.

use super::instruction::{FLAGS, FLOATS, Instruction, Kind::*, Ready};
use super::pipeline::Pipeline;
use std::collections::HashMap;

/// The cycles that a wrong prediction loses, if the flags were set early.
const MISPREDICTION: u64 = 6;

/// What two instructions of a cycle cannot share.
mod unit {
    pub const MULTIPLIER: u8 = 1;
    pub const STORE: u8 = 2;
    pub const SHIFTER: u8 = 4;
    pub const FPU: u8 = 8;
    pub const BRANCH: u8 = 16;
    pub const CONSTANT: u8 = 32;
}

#[derive(Default)]
pub struct M7 {
    /// The first cycle in which nothing has started.
    cycles: u64,
    /// The units of the instruction in the cycle before, while a second may join it.
    open: Option<u8>,
    ready: Ready,
    /// For an address, the shifter and the early ALU.
    ready_early: Ready,
    ready_to_multiply: Ready,
    ready_to_add: Ready,
    /// The first cycle that the last float multiply-add does not disturb.
    after_fused: u64,
    /// Neither source describes the predictor. This one has a counter of two bits for each branch.
    taken: HashMap<u32, u8>,
}

impl M7 {
    fn mispredicts(&mut self, instruction: &Instruction, next: u32) -> bool {
        let taken = instruction.jumps_to(next);
        let Some(target) = instruction.target else { return taken };
        if !instruction.is_conditional {
            return false;
        }
        let at_first = if target <= instruction.address { 2 } else { 1 };
        let counter = self.taken.entry(instruction.address).or_insert(at_first);
        let predicted = *counter >= 2;
        *counter = if taken { (*counter + 1).min(3) } else { counter.saturating_sub(1) };
        predicted != taken
    }

    /// The first cycle in which its operands let it start.
    fn operands(&self, instruction: &Instruction) -> u64 {
        let Instruction { kind, reads, .. } = *instruction;
        let values = match kind {
            // It is predicted.
            Branch => 0,
            Store => {
                let float = self.ready.of(reads & FLOATS).saturating_sub(2);
                float.max(self.ready.of(reads & !FLOATS).saturating_sub(1))
            }
            Multiply => self.ready_to_multiply.of(reads),
            _ => self.ready.of(reads),
        };
        let early = self.ready_early.of(instruction.pointers | instruction.shifted);
        values.max(early).max(self.ready_to_add.of(instruction.addend))
    }

    fn record(&mut self, instruction: &Instruction, start: u64, latency: u64, is_first: bool) {
        let Instruction { kind, writes, advances, .. } = *instruction;
        let is_early = (kind == Shift || kind == Simple && is_first && instruction.shifted == 0)
            && self.ready_early.of(instruction.reads) <= start;
        let ready = start + latency - u64::from(is_early);
        let is_load = matches!(kind, Load | LoadMany);
        let to_add = match kind {
            _ if writes & FLOATS == 0 => ready.saturating_sub(1),
            _ if is_load => ready + 2,
            Fused | Chained => start + 3,
            _ => ready,
        };
        let to_multiply = if is_load && !instruction.is_narrow { ready + 1 } else { ready };
        for (table, cycle) in [
            (&mut self.ready, ready),
            (&mut self.ready_early, ready + 1),
            (&mut self.ready_to_multiply, to_multiply.max(start + 1)),
            (&mut self.ready_to_add, to_add),
        ] {
            table.set(writes, cycle);
            table.set(writes & FLAGS | advances, start + 1);
        }
    }
}

impl Pipeline for M7 {
    fn run(&mut self, instruction: &Instruction, next: u32) -> Option<u64> {
        let Instruction { kind, words, .. } = *instruction;
        // Its units, the cycles until its result is ready, and those for which it runs alone.
        let (mut units, latency, alone) = match kind {
            Simple | Logic | Shift | Extend | Field | Packed | Hint => (0, 1, 0),
            // LLVM.
            Saturate => (0, 2, 0),
            Divide => (0, 7, 7),
            TableBranch => (0, 2, 2),
            Status => (0, 1, 1),
            // A multiplication does not pair with a store.
            Multiply => (unit::MULTIPLIER | unit::STORE, 2, 0),
            Load => (0, 1 + u64::from(instruction.is_narrow), 0),
            Store => (unit::STORE, 1, 0),
            LoadMany | StoreMany => (0, words.div_ceil(2), words.div_ceil(2)),
            Branch => (unit::BRANCH, 1, 0),
            FloatAdd | FloatMultiply | FloatConvert | FloatSign | FloatSelect => (unit::FPU, 3, 0),
            FloatCompare => (unit::FPU, 1, 0),
            Fused => (unit::FPU, 5, 0),
            Chained => (unit::FPU, 6, 0),
            FloatDivide => (unit::FPU, 16, 16),
            FloatRoot => (unit::FPU, 14, 14),
            FloatConstant => (unit::CONSTANT, 3, 0),
            FloatCopy | ToFloat => (0, 3, words - 1),
            FromFloat => (0, 1, words - 1),
            _ => return None,
        };
        if instruction.shifted != 0 {
            units |= unit::SHIFTER;
        }
        let mut start = self.operands(instruction);
        // After a multiply-add some float instructions wait, and the moves cannot come second.
        let is_float = instruction.uses_fpu();
        if is_float && matches!(kind, FloatAdd | LoadMany | StoreMany | FloatConstant) {
            start = start.max(self.after_fused);
        }
        let is_move = is_float && matches!(kind, Load | Store | FloatCopy | ToFloat | FromFloat);
        let must_be_first = alone > 0
            || matches!(kind, Extend | Field | Packed | Saturate)
            || is_move && self.cycles <= self.after_fused;
        let is_second = start < self.cycles
            && !must_be_first
            && self.open.is_some_and(|used| used & units == 0);
        start = if is_second { self.cycles - 1 } else { start.max(self.cycles) };

        self.record(instruction, start, latency, !is_second);
        if matches!(kind, Fused | Chained) {
            self.after_fused = start + 4;
        }
        self.cycles = start + alone.max(1);
        self.open = (!is_second && alone == 0 && !instruction.jumps_to(next)).then_some(units);
        if (kind == Branch || instruction.jumps_to(next)) && self.mispredicts(instruction, next) {
            (self.cycles, self.open) = (self.cycles + MISPREDICTION, None);
        }
        Some(self.cycles)
    }
}

#[test]
fn jnk0les_integer_measurements() {
    super::Core::M7.assert_cycles(&[
        ("add r0, r2; eor r6, r0, r6, ror #22; ldr r4, [lr, r0]; ldr r5, [lr, r1]", 2),
        ("eor r0, r1; eor r2, r0", 2),
        ("eor r0, r1, r2, ror #1; eor r3, r1, r2, ror #2", 2),
        ("uxtb r0, r1; uxtb r2, r3", 2),
        ("uxtb r0, r1; ldr r2, [r0]", 3),
        ("mul r0, r1, r2; str r3, [r4]", 2),
        ("mul r0, r1, r2; eor r0, r1", 3),
        ("mla r0, r1, r2, r0; mla r0, r1, r2, r0; mla r0, r1, r2, r0", 3),
        ("ldr r0, [r1]; eor r0, r1", 2),
        ("ldrb r0, [r1]; eor r0, r1", 3),
        ("ldr r0, [r1]; mul r0, r0, r1", 3),
        ("eor r0, r1; str r0, [r2]", 1),
        ("nop; ldmia r0, {r1, r2, r3}; nop", 4),
        ("nop; !bne 0; nop; !bne 0; nop; bne 0", 3 + MISPREDICTION),
    ]);
}

#[test]
fn jnk0les_float_measurements() {
    super::Core::M7.assert_cycles(&[
        ("vadd.f32 s0, s1, s2; vmul.f32 s3, s1, s2", 2),
        ("vadd.f32 s0, s1, s2; vmul.f32 s3, s0, s2", 1 + 3),
        ("vadd.f32 s0, s1, s2; vstr s0, [r0]", 1 + 1),
        ("vfma.f32 s0, s1, s2; vmul.f32 s3, s0, s2", 1 + 5),
        ("vfma.f32 s0, s1, s2; vfma.f32 s0, s1, s2", 1 + 3),
        ("vfma.f32 s0, s1, s2; vstr s0, [r0]", 1 + 3),
        ("vfma.f32 s0, s1, s2; vadd.f32 s3, s1, s2", 1 + 4),
        ("vfma.f32 s0, s1, s2; vldr s3, [r0]", 2),
        ("vldr s0, [r0]; vldr s1, [r0, #4]; vmul.f32 s0, s0, s1", 2),
        ("vldr s0, [r0]; vfma.f32 s0, s1, s2", 1 + 3),
        ("vmov s0, r0; vmul.f32 s0, s0, s1", 1 + 3),
        ("vdiv.f32 s0, s1, s2", 16),
        ("vsqrt.f32 s0, s1", 14),
    ]);
}
