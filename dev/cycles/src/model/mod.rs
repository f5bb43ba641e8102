//! Models of the cycles that Cortex-M cores take for a stream of instructions, without wait states.
//!
//! Each core's file names its sources. `docs/reference/counts.md` says what the models leave out.

mod decode;
mod instruction;
mod m0plus;
mod m4;
mod m55;
mod m7;
mod mnemonics;
mod pipeline;

pub use decode::decode;
pub use instruction::Instruction;
pub use pipeline::Pipeline;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Core {
    M0Plus,
    M4,
    /// The M4, if those are right who say that it can start a `vfma` in every cycle.
    M4PipelinedFma,
    M7,
    M55,
}

impl Core {
    pub fn name(self) -> &'static str {
        match self {
            Self::M0Plus => "M0+",
            Self::M4 | Self::M4PipelinedFma => "M4F",
            Self::M7 => "M7",
            Self::M55 => "M55",
        }
    }

    pub fn pipeline(self) -> Box<dyn Pipeline> {
        match self {
            Self::M0Plus => Box::<m0plus::M0Plus>::default(),
            Self::M4 => Box::new(m4::M4::new(false)),
            Self::M4PipelinedFma => Box::new(m4::M4::new(true)),
            Self::M7 => Box::<m7::M7>::default(),
            Self::M55 => Box::<m55::M55>::default(),
        }
    }

    /// The same core under the kinder rule, where its sources disagree.
    pub fn at_best(self) -> Option<Self> {
        (self == Self::M4).then_some(Self::M4PipelinedFma)
    }

    /// The cycles of instructions between semicolons. `!` at the start marks a branch that is taken
    /// back to the first, and `~` an instruction of 16 bits.
    #[cfg(test)]
    fn cycles(self, code: &str) -> u64 {
        let (mut pipeline, mut address, mut cycles) = (self.pipeline(), 0, 0);
        for text in code.split(';').map(str::trim).filter(|text| !text.is_empty()) {
            let size = if text.contains('~') { 2 } else { 4 };
            let instruction = decode(address, size, text.trim_start_matches(['!', '~'])).unwrap();
            address = if text.starts_with('!') { 0 } else { address + size };
            cycles = pipeline.run(&instruction, address).unwrap();
        }
        cycles
    }

    #[cfg(test)]
    fn assert_cycles(self, cases: &[(&str, u64)]) {
        for &(code, cycles) in cases {
            assert_eq!(self.cycles(code), cycles, "{code}");
        }
    }
}

#[test]
fn a_core_refuses_what_it_has_no_rule_for() {
    let vector = decode(0, 4, "vadd.i32 q0, q1, q2").unwrap();
    for core in [Core::M0Plus, Core::M4, Core::M7] {
        assert_eq!(core.pipeline().run(&vector, 4), None);
    }
}
