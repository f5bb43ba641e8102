//! The Cortex-M4F. The sources:
//!
//! - GCC: `gcc/config/arm/cortex-m4.md` and `cortex-m4-fpu.md`;
//! - jnk0le: `pipeline cycle test/doc/cortex_m3m4.md` of github.com/jnk0le/random, measured on an STM32F407;
//! - question 544886 of electronics.stackexchange.com, on the disagreement about `vfma`.

use super::instruction::{Instruction, Kind::*, Ready, Registers};
use super::pipeline::Pipeline;

/// GCC: a branch takes 3 cycles, of which these refill the pipeline.
const REFILL: u64 = 2;
/// The division's cycles depend on its operands, which a trace lacks. This is its worst case.
pub const DIVISION: u64 = 12;

#[derive(Default)]
pub struct M4 {
    pipelines_fma: bool,
    cycles: u64,
    ready: Ready,
    /// GCC: a multiply-add reads its addend a cycle late.
    ready_to_add: Ready,
    fpu_free: u64,
    last: Last,
}

/// The instruction before.
#[derive(Clone, Copy, Default)]
enum Last {
    /// With what it loaded and the pointer that it advanced.
    Load(Registers),
    QuickStore,
    /// With its results.
    Arithmetic(Registers),
    #[default]
    Other,
}

impl M4 {
    pub fn new(pipelines_fma: bool) -> Self {
        Self { pipelines_fma, ..Self::default() }
    }

    /// The cycles that a transfer gains or loses by the instruction before it.
    fn neighbour(&self, instruction: &Instruction, cycles: u64) -> u64 {
        match (self.last, instruction.kind) {
            // GCC and jnk0le: an address is needed a cycle early.
            (Last::Arithmetic(results), _) if results & instruction.pointers != 0 => cycles + 1,
            // jnk0le: a transfer overlaps a load, unless that gives or advances its pointer.
            (Last::Load(changed), Load | Store) if changed & instruction.pointers == 0 => 1,
            // jnk0le: a load cannot overlap a store.
            (Last::QuickStore, Load | LoadMany) => cycles + 1,
            _ => cycles,
        }
    }
}

impl Pipeline for M4 {
    fn run(&mut self, instruction: &Instruction, next: u32) -> Option<u64> {
        let Instruction { kind, words, writes, .. } = *instruction;
        let is_indexed = instruction.pointers.count_ones() > 1;
        // GCC: the cycles for which it holds the core and the FPU, and until its result is ready.
        let (core, fpu, latency) = match kind {
            Simple | Logic | Shift | Extend | Field | Packed | Saturate | Multiply => (1, 0, 0),
            Hint | Branch => (1, 0, 0),
            Divide => (DIVISION, 0, 0),
            Load | TableBranch => (self.neighbour(instruction, 2), 0, 0),
            Store => (self.neighbour(instruction, 1 + u64::from(is_indexed)), 0, 0),
            LoadMany | StoreMany => (self.neighbour(instruction, 1 + words), 0, 0),
            FloatSign | FloatCompare | FloatCopy | FloatConstant | Status => (1, 1, 1),
            // GCC has 2 for one word as well, where compendium.i-0.nl's page on the FPU has 1.
            ToFloat | FromFloat => (words, words, words),
            FloatAdd | FloatMultiply | FloatConvert => (1, 1, 2),
            Fused | Chained if self.pipelines_fma => (1, 1, 3),
            Fused | Chained => (1, 3, 4),
            FloatDivide | FloatRoot => (1, 14, 15),
            _ => return None,
        };
        let mut start = self.cycles.max(self.ready.of(instruction.reads));
        start = start.max(self.ready_to_add.of(instruction.addend));
        if instruction.uses_fpu() {
            start = start.max(self.fpu_free);
            self.fpu_free = start + fpu;
        }
        self.ready.set(writes, start + latency);
        self.ready_to_add.set(writes, start + fpu);
        self.cycles = start + core + if instruction.jumps_to(next) { REFILL } else { 0 };
        self.last = match kind {
            _ if instruction.jumps_to(next) => Last::Other,
            Load => Last::Load(writes | instruction.advances),
            Store if !is_indexed => Last::QuickStore,
            Store | LoadMany | StoreMany => Last::Other,
            _ => Last::Arithmetic(writes),
        };
        Some(self.cycles)
    }
}

#[test]
fn gccs_reservations() {
    super::Core::M4.assert_cycles(&[
        ("smlal r0, r1, r2, r3; adds r0, r1", 2),
        ("ldr r0, [r1]; adds r0, #1", 3),
        ("ldr r0, [r1]; ldr r2, [r1, #4]; ldr r3, [r1, #8]", 4),
        ("ldr r0, [r1]; ldr r2, [r0]", 4),
        ("adds r1, #4; ldr r0, [r1]", 4),
        ("str r0, [r1, #4]", 1),
        ("str r0, [r1, r2]", 2),
        ("ldrd r0, r1, [r2]", 3),
        ("ldmia r0!, {r1, r2, r3, r4}", 5),
        ("!bne 0", 3),
        ("vmul.f32 s0, s1, s2; vadd.f32 s3, s1, s2", 2),
        ("vmul.f32 s0, s1, s2; vadd.f32 s3, s0, s2", 3),
        ("vmul.f32 s0, s1, s2; vfma.f32 s0, s1, s2", 2),
        ("vfma.f32 s0, s1, s2; adds r0, #1; adds r1, #1; vneg.f32 s3, s3", 4),
        ("vfma.f32 s0, s1, s2; vneg.f32 s0, s0", 5),
        ("vdiv.f32 s0, s1, s2; adds r0, #1; vneg.f32 s3, s3", 15),
        ("vsqrt.f32 s0, s1; vneg.f32 s0, s0", 16),
    ]);
}

#[test]
fn jnk0les_measurements() {
    super::Core::M4.assert_cycles(&[
        ("ldr r0, [r1], #4; ldr r2, [r1], #4", 4),
        ("ldr r0, [r1], #4; ldr r2, [r3], #4", 3),
        ("str r0, [r1]; ldr r2, [r3]", 4),
    ]);
}

#[test]
fn a_chain_of_multiply_adds_takes_three_cycles_each_or_one() {
    let chain = |count| "vfma.f32 s8, s24, s16;".repeat(count);
    for (core, each) in [(super::Core::M4, 3), (super::Core::M4PipelinedFma, 1)] {
        assert_eq!(core.cycles(&chain(9)) - core.cycles(&chain(1)), 8 * each);
    }
}
