//! Runs a traced call through a core's model, and shows where its cycles go.

use super::code::Code;
use super::trace::Trace;
use crate::model::{self, Core, Instruction};
use anyhow::{Context, Result};
use std::collections::BTreeMap;

pub struct Profile {
    pub instructions: u64,
    pub cycles: u64,
    /// The runs and the cycles of each address. A stall counts for the instruction that waits.
    by_address: BTreeMap<u32, (u64, u64)>,
}

impl Profile {
    /// `call` is one of the trace's.
    pub fn new(core: Core, code: &Code, trace: &Trace, call: &[u32]) -> Result<Self> {
        let describe = |address: u32| match code.lines.get(&address) {
            Some(line) => {
                format!("`{}` at {address:#x}, in {}", line.text, code.functions[line.function])
            }
            None => format!("what ran at {address:#x}"),
        };
        let unknown = |address| {
            format!("the model of the {} does not know {}", core.name(), describe(address))
        };
        let decode = |&address: &u32| {
            let line = code.lines.get(&address);
            let instruction = line.and_then(|line| model::decode(address, line.size, &line.text));
            Ok((instruction.with_context(|| unknown(address))?, 0, 0))
        };
        let mut blocks: Vec<Vec<(Instruction, u64, u64)>> = vec![Vec::new(); trace.blocks.len()];
        let (mut pipeline, mut cycles) = (core.pipeline(), 0);
        for (place, &block) in call.iter().enumerate() {
            let (addresses, decoded) = (&trace.blocks[block as usize], &mut blocks[block as usize]);
            if decoded.is_empty() {
                *decoded = addresses.iter().map(decode).collect::<Result<_>>()?;
            }
            // The last instruction of a call jumps out of the trace.
            let after = call.get(place + 1).map_or(0, |&next| trace.blocks[next as usize][0]);
            for ((instruction, runs, spent), &next) in
                decoded.iter_mut().zip(addresses[1..].iter().chain([&after]))
            {
                let now = pipeline
                    .run(instruction, next)
                    .with_context(|| unknown(instruction.address))?;
                (*runs, *spent, cycles) = (*runs + 1, *spent + now - cycles, now);
            }
        }
        let mut by_address = BTreeMap::<_, (u64, u64)>::new();
        for (instruction, runs, spent) in blocks.into_iter().flatten() {
            let total = by_address.entry(instruction.address).or_default();
            *total = (total.0 + runs, total.1 + spent);
        }
        Ok(Self {
            instructions: by_address.values().map(|total| total.0).sum(),
            cycles,
            by_address,
        })
    }

    pub fn listing(&self, code: &Code) -> String {
        let (mut text, mut function) = (" address    runs  cycles   each\n".to_owned(), None);
        for (address, &(runs, cycles)) in &self.by_address {
            let line = &code.lines[address];
            if function.replace(line.function) != Some(line.function) {
                text += &format!("{}:\n", code.functions[line.function]);
            }
            let each = cycles as f64 / runs as f64;
            text += &format!("{address:8x} {runs:7} {cycles:7} {each:6.2}  {}\n", line.text);
        }
        text
    }
}

#[test]
fn a_loop_is_charged_to_its_instructions_and_an_unknown_one_is_an_error() {
    let code = Code::parse(
        "2 <f>:\n 2:\t3801\tsubs\tr0, #1\n 4:\td1fd\tbne.n\t2 <f>\n 6:\t4770\tbx\tlr\n 8:\tbf30\twfi\n",
    );
    let trace = Trace { blocks: vec![vec![2, 4], vec![6], vec![8]], calls: Vec::new() };
    let profile = Profile::new(Core::M4, &code, &trace, &[0, 0, 0, 1]).unwrap();
    assert_eq!((profile.instructions, profile.cycles, profile.by_address[&4]), (7, 13, (3, 7)));
    let error = Profile::new(Core::M4, &code, &trace, &[2]).err().unwrap();
    assert!(error.to_string().contains("`wfi` at 0x8, in f"));
}
