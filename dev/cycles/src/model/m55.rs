//! The Cortex-M55, by LLVM's `llvm/lib/Target/ARM/ARMScheduleM55.td`, unless a rule says otherwise.

use super::instruction::{FLOATS, Instruction, Kind::*, Pipe, Ready};
use super::m4::DIVISION;
use super::pipeline::Pipeline;

/// LLVM's penalty of 3 cycles, taken as the whole of a branch that is taken.
const REFILL: u64 = 2;
/// A vector passes through its pipe in two halves.
const BEATS: u64 = 2;
/// A gather or a scatter needs its offsets this many cycles early.
const OFFSETS_AHEAD: u64 = 4;

#[derive(Default)]
pub struct M55 {
    cycles: u64,
    ready: Ready,
    /// A vector of latency 2 is forwarded to a store a cycle early.
    ready_to_store: Ready,
    pipe_free: [u64; 3],
    /// After a 16-bit instruction that has its cycle to itself: whether it pairs with any other.
    open: Option<bool>,
    /// The `le` that the core remembers, if `CCR.LOB` is set. LLVM has no such rule.
    cached_loop: Option<u32>,
}

impl Pipeline for M55 {
    fn run(&mut self, instruction: &Instruction, next: u32) -> Option<u64> {
        let Instruction { kind, words, reads, pointers, writes, .. } = *instruction;
        let jumps = instruction.jumps_to(next);
        if kind == LoopEnd
            && jumps
            && self.cached_loop.replace(instruction.address) == Some(instruction.address)
        {
            return Some(self.cycles);
        }
        let memory = instruction.uses_fpu().then_some(Pipe::Memory);
        // The cycles until the next may start, its pipe and for how long, and its latency.
        let (issue, pipe, held, latency) = match kind {
            Simple | Logic if instruction.shifted != 0 => (1, None, 0, 2),
            Simple | Logic | Shift | Extend | Hint | Branch => (1, None, 0, 1),
            LoopStart | LoopEnd | Predicate => (1, None, 0, 1),
            Field if instruction.size == 2 => (1, None, 0, 1),
            Field | Packed | Saturate | Multiply | LongShift => (1, None, 0, 2),
            // LLVM leaves these open. They are the M4's, with two words a cycle.
            Divide => (DIVISION, None, 0, DIVISION),
            TableBranch => (2, None, 0, 2),
            LoadMany | StoreMany => {
                (words.div_ceil(2), memory, words.div_ceil(2), words.div_ceil(2) + 1)
            }
            Load | Store => (1, memory, 1, 2),
            FloatCompare | FloatCopy | FloatConstant | FromFloat | Status => {
                (1, Some(Pipe::Float), 1, 1)
            }
            FloatAdd | FloatMultiply | FloatConvert | FloatSign | FloatSelect | Fused | ToFloat => {
                (1, Some(Pipe::Float), 1, 2)
            }
            Chained => (1, Some(Pipe::Float), 1, 4),
            // LLVM gives only the latency. Here a division holds its pipe, as on the other cores.
            FloatDivide | FloatRoot => (1, Some(Pipe::Float), 15, 16),
            Vector(pipe, latency) => (1, Some(pipe), BEATS, latency),
            VectorStore => (1, Some(Pipe::Memory), BEATS, 1),
        };
        let values = if kind == VectorStore { &self.ready_to_store } else { &self.ready };
        let mut start = values.of(reads).max(self.ready.of(pointers | instruction.addend));
        if pointers & FLOATS != 0 {
            start = start.max(self.ready.of(pointers & FLOATS) + OFFSETS_AHEAD);
        }
        // Two 16-bit instructions share a cycle if one of them is among the simplest.
        let is_short = instruction.size == 2 && issue == 1;
        let pairs = matches!(kind, Hint | Branch | Extend)
            || kind == Simple && (instruction.has_constant || reads.count_ones() == 1);
        let is_second =
            is_short && start < self.cycles && self.open.is_some_and(|first| first || pairs);
        start = if is_second { self.cycles - 1 } else { start.max(self.cycles) };
        if let Some(pipe) = pipe {
            start = start.max(self.pipe_free[pipe as usize]);
            self.pipe_free[pipe as usize] = start + held;
        }
        self.ready.set(writes, start + latency);
        self.ready_to_store.set(writes, start + latency - u64::from(matches!(kind, Vector(_, 2))));
        self.ready.set(instruction.advances, start + 1);
        self.open = (is_short && !is_second && !jumps).then_some(pairs);
        self.cycles = start + issue + if jumps { REFILL } else { 0 };
        Some(self.cycles)
    }
}

#[test]
fn llvms_schedule() {
    super::Core::M55.assert_cycles(&[
        // Its two diagrams, up to the cycle in which the store starts.
        ("vldrw.u32 q0, [r0]; vadd.i32 q1, q0, q0; vmul.i32 q2, q1, q1; vstrw.32 q2, [r1]", 4),
        ("vldrw.u32 q0, [r0]; vldrb.u8 q1, [r1]; vadd.i32 q2, q0, q1; vstrw.32 q2, [r2]", 5),
        ("vmul.f32 q0, q1, q1; adds r0, #1; vadd.f32 q2, q1, q1", 3),
        ("vmul.i32 q0, q1, q1; vadd.i32 q2, q0, q1", 3),
        ("vqmovnb.s32 q0, q1; vstrw.32 q0, [r0]", 4),
        ("vadd.i32 q0, q1, q1; vldrw.u32 q2, [r0, q0]", 6),
        ("ldr r0, [r1]; eor r0, r1", 3),
        ("~eors r0, r1; ~adds r2, #1", 1),
        ("~eors r0, r1; ~eors r2, r3", 2),
        ("vdiv.f32 s0, s1, s2; vmov r0, s0", 1 + 16),
    ]);
}

#[test]
fn the_end_of_a_loop_is_free_after_its_first_turn() {
    let turns = |count| super::Core::M55.cycles(&"add r0, r1; !le lr, 0;".repeat(count));
    assert_eq!([turns(1), turns(11)], [4, 14]);
}
