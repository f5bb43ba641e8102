//! What the models need to know of an instruction.

/// A set of registers: r0 to r15, s0 to s31, and the three below.
pub type Registers = u64;
pub const SP: Registers = 1 << 13;
pub const LR: Registers = 1 << 14;
pub const PC: Registers = 1 << 15;
pub const FLOATS: Registers = 0xffff_ffff << 16;
pub const FLAGS: Registers = 1 << 48;
pub const FLOAT_FLAGS: Registers = 1 << 49;
pub const PREDICATE: Registers = 1 << 50;

/// Helium's pipes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pipe {
    Memory,
    Integer,
    /// Also multiplies integers.
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// `add`, `sub` and `mov`.
    Simple,
    Logic,
    Shift,
    /// Extensions, `clz` and `sel`.
    Extend,
    /// Bit fields, reversals, packing, and extensions that add.
    Field,
    /// Sums of halves or bytes.
    Packed,
    Saturate,
    Multiply,
    Divide,
    /// Armv8.1-M's shifts of 64 bits, and those that round or saturate.
    LongShift,
    Load,
    Store,
    /// Of a list, a pair or a double.
    LoadMany,
    StoreMany,
    Branch,
    TableBranch,
    /// `it` and `nop`.
    Hint,
    LoopStart,
    LoopEnd,
    FloatAdd,
    FloatMultiply,
    FloatConvert,
    /// `vabs` and `vneg`.
    FloatSign,
    /// `vsel`, `vmaxnm`, `vins` and the like.
    FloatSelect,
    FloatCompare,
    Fused,
    /// `vmla`, which rounds twice.
    Chained,
    FloatDivide,
    FloatRoot,
    FloatCopy,
    FloatConstant,
    ToFloat,
    FromFloat,
    /// `vmrs` and `vmsr`.
    Status,
    /// With the cycles until its result is ready.
    Vector(Pipe, u64),
    VectorStore,
    /// `vpst`, `vpnot` and `vctp`.
    Predicate,
}

#[derive(Clone, Debug)]
pub struct Instruction {
    pub address: u32,
    /// In bytes.
    pub size: u32,
    pub kind: Kind,
    /// All that it reads, but for `pointers` and `addend`.
    pub reads: Registers,
    /// What its address is made of.
    pub pointers: Registers,
    /// What a multiplication adds to.
    pub addend: Registers,
    /// Those of `reads` that pass through the shifter first.
    pub shifted: Registers,
    pub writes: Registers,
    /// The pointer that it advances.
    pub advances: Registers,
    /// The words that it moves, to or from memory or between the two kinds of register.
    pub words: u64,
    /// Whether it moves a byte or a halfword.
    pub is_narrow: bool,
    pub is_conditional: bool,
    pub has_constant: bool,
    /// Where a branch goes, unless a register says.
    pub target: Option<u32>,
}

impl Instruction {
    pub fn jumps_to(&self, next: u32) -> bool {
        next != self.address + self.size
    }

    pub fn uses_fpu(&self) -> bool {
        let all = self.reads | self.writes | self.addend;
        all & (FLOATS | FLOAT_FLAGS) != 0 || self.kind == Kind::Status
    }
}

/// The cycle from which each register can be read.
pub struct Ready([u64; 64]);

impl Default for Ready {
    fn default() -> Self {
        Self([0; 64])
    }
}

impl Ready {
    pub fn of(&self, registers: Registers) -> u64 {
        each(registers).map(|register| self.0[register]).max().unwrap_or(0)
    }

    pub fn set(&mut self, registers: Registers, cycle: u64) {
        each(registers).for_each(|register| self.0[register] = cycle);
    }
}

fn each(mut registers: Registers) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (registers != 0).then_some(registers.trailing_zeros() as usize);
        registers &= registers.wrapping_sub(1);
        lowest
    })
}
