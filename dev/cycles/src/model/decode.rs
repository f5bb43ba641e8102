//! Reads an instruction as GNU objdump prints it.

use super::instruction::{
    FLAGS, FLOAT_FLAGS, FLOATS, Instruction, Kind, LR, PC, PREDICATE, Pipe, Registers, SP,
};
use super::mnemonics::{Mnemonic, Roles, look_up};

/// Gives `None` for an instruction that the models do not know.
pub fn decode(address: u32, size: u32, text: &str) -> Option<Instruction> {
    let text = text.split(['@', ';', '<']).next()?.trim();
    let (name, rest) = text.split_once([' ', '\t']).unwrap_or((text, ""));
    let (name, types) = name.split_once('.').unwrap_or((name, ""));
    let operands = split(rest);
    let is_vector = words(rest).any(|word| word.starts_with('q'));
    let mnemonic = look_up(name, is_vector)?;
    let mut instruction = Instruction {
        address,
        size,
        kind: mnemonic.kind,
        reads: 0,
        pointers: 0,
        addend: 0,
        shifted: 0,
        writes: 0,
        advances: 0,
        words: 1,
        is_narrow: false,
        is_conditional: mnemonic.is_conditional || mnemonic.stem.starts_with("cb"),
        has_constant: rest.contains('#'),
        target: None,
    };
    use Kind::*;
    match mnemonic.kind {
        Load
        | Store
        | LoadMany
        | StoreMany
        | TableBranch
        | VectorStore
        | Vector(Pipe::Memory, _) => {
            transfer(&mut instruction, &mnemonic, &operands)?;
        }
        // No source gives the cycles of double precision on all cores.
        _ if types.contains("f64") && mnemonic.stem != "vmov" => return None,
        _ => compute(&mut instruction, &mnemonic, &operands),
    }
    flags(&mut instruction, &mnemonic, is_vector);
    match mnemonic.kind {
        Branch | LoopEnd => {
            instruction.target =
                u32::from_str_radix(operands.last()?.trim_start_matches("0x"), 16).ok();
            // An address such as d4 is no register.
            instruction.reads &= !FLOATS;
            instruction.writes = if mnemonic.stem.starts_with("bl") { LR } else { 0 };
        }
        FloatCopy => scalar_move(&mut instruction, &operands),
        Vector(..) => refine_vector(&mut instruction, mnemonic.stem, types, &operands),
        _ => {}
    }
    Some(instruction)
}

/// At the commas outside brackets.
fn split(operands: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = operands.split(|letter| {
        depth += i32::from("[{".contains(letter)) - i32::from("]}".contains(letter));
        letter == ',' && depth == 0
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_#-".contains(letter))
}

fn register(name: &str) -> Option<Registers> {
    let named = ["sb", "sl", "fp", "ip", "sp", "lr", "pc"].iter().position(|&known| known == name);
    match name.to_ascii_lowercase().as_str() {
        "apsr_nzcv" => return Some(FLAGS),
        "fpscr" => return Some(FLOAT_FLAGS),
        "p0" | "vpr" => return Some(PREDICATE),
        _ if named.is_some() => return named.map(|place| 1 << (9 + place)),
        _ => {}
    }
    let (bank, number) = name.split_at_checked(1)?;
    let (first, width, count) = match bank {
        "r" => (0, 1, 16),
        "s" => (16, 1, 32),
        "d" => (16, 2, 16),
        "q" => (16, 4, 8),
        _ => return None,
    };
    let number = number.parse::<u32>().ok().filter(|&number| number < count)?;
    Some(((1 << width) - 1) << (first + number * width))
}

fn registers(operand: &str) -> Registers {
    let range = |word: &str| {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last) = (register(first)?, register(last)?);
        Some((2 << last.ilog2()) - (1 << first.trailing_zeros()))
    };
    words(operand).filter_map(range).fold(0, |all, more: Registers| all | more)
}

fn union(operands: &[&str]) -> Registers {
    operands.iter().fold(0, |all, operand| all | registers(operand))
}

fn transfer(instruction: &mut Instruction, mnemonic: &Mnemonic, operands: &[&str]) -> Option<()> {
    let stem = mnemonic.stem;
    let data;
    if let Some(place) = operands.iter().position(|operand| operand.starts_with('[')) {
        data = union(&operands[..place]);
        instruction.pointers = registers(operands[place]);
        if operands[place].ends_with('!') || place + 1 < operands.len() {
            instruction.advances = instruction.pointers;
        }
    } else if let [base, list] = operands {
        (data, instruction.pointers) = (registers(list), registers(base));
        instruction.advances = if base.ends_with('!') { instruction.pointers } else { 0 };
    } else {
        (data, instruction.pointers, instruction.advances) = (registers(operands.first()?), SP, SP);
    }
    *if mnemonic.roles == Roles::Reads {
        &mut instruction.reads
    } else {
        &mut instruction.writes
    } = data;
    instruction.words = if matches!(stem, "ldrd" | "strd") { 2 } else { data.count_ones().into() };
    instruction.is_narrow =
        matches!(mnemonic.kind, Kind::Load | Kind::Store) && stem.ends_with(['b', 'h']);
    instruction.kind = match mnemonic.kind {
        Kind::Load if instruction.words == 2 => Kind::LoadMany,
        Kind::Store if instruction.words == 2 => Kind::StoreMany,
        kind => kind,
    };
    Some(())
}

fn compute(instruction: &mut Instruction, mnemonic: &Mnemonic, operands: &[&str]) {
    let written = match mnemonic.roles {
        Roles::Compare | Roles::Reads => 0,
        Roles::Pair | Roles::AccumulatePair => 2,
        _ => 1,
    };
    let (results, sources) = operands.split_at(written.min(operands.len()));
    (instruction.writes, instruction.reads) = (union(results), union(sources));
    match (mnemonic.roles, sources) {
        (Roles::Merge, _) | (Roles::Binary, [_]) => instruction.reads |= instruction.writes,
        (Roles::Accumulate | Roles::AccumulatePair, _) => instruction.addend = instruction.writes,
        (Roles::AddFourth, [factors @ .., addend]) => {
            (instruction.reads, instruction.addend) = (union(factors), registers(addend));
        }
        _ => {}
    }
    let is_shift = |operand: &str| {
        ["lsl", "lsr", "asr", "ror", "rrx"].iter().any(|shift| operand.starts_with(shift))
    };
    instruction.shifted = match (mnemonic.kind, sources) {
        (Kind::Simple, [_, shift]) if mnemonic.stem == "mov" && is_shift(shift) => {
            instruction.kind = Kind::Shift;
            0
        }
        (_, [.., value, shift]) if is_shift(shift) => registers(value),
        (Kind::Field, _) => {
            sources.iter().rev().map(|source| registers(source)).find(|&set| set != 0).unwrap_or(0)
        }
        (Kind::Saturate, _) if mnemonic.stem.contains("sat") => instruction.reads,
        _ => 0,
    };
    if instruction.writes & PC != 0 {
        instruction.kind = Kind::Branch;
    }
}

fn flags(instruction: &mut Instruction, mnemonic: &Mnemonic, is_vector: bool) {
    let Mnemonic { stem, kind, .. } = *mnemonic;
    let condition = if is_vector || kind == Kind::Predicate { PREDICATE } else { FLAGS };
    let selects = ["adc", "sbc", "rrx", "sel", "vpsel", "vpst", "vpnot", "cs", "ci", "cneg"];
    if mnemonic.is_conditional || selects.iter().any(|start| stem.starts_with(start)) {
        instruction.reads |= condition;
    }
    if kind == Kind::FloatCompare {
        instruction.writes |= FLOAT_FLAGS;
    } else if mnemonic.sets_flags || mnemonic.roles == Roles::Compare {
        instruction.writes |= condition;
    }
}

/// `vmov` has many meanings.
fn scalar_move(instruction: &mut Instruction, operands: &[&str]) {
    let is_float = |operand: &&str| registers(operand) & FLOATS != 0;
    let to_float = operands.first().is_some_and(is_float);
    let sources = operands.iter().position(|operand| is_float(operand) != to_float);
    instruction.kind = match (sources, to_float) {
        _ if instruction.has_constant => Kind::FloatConstant,
        (None, _) => Kind::FloatCopy,
        (Some(_), true) => Kind::ToFloat,
        (Some(_), false) => Kind::FromFloat,
    };
    if let Some(first) = sources {
        (instruction.writes, instruction.reads) =
            (union(&operands[..first]), instruction.reads & FLAGS | union(&operands[first..]));
        instruction.words = if operands.len() > 2 { 2 } else { 1 };
    }
}

/// The pipe or the latency of some instructions depends on their types and operands.
fn refine_vector(instruction: &mut Instruction, stem: &str, types: &str, operands: &[&str]) {
    let takes_scalar = instruction.reads & 0xffff != 0;
    let (pipe, latency) = match stem {
        "vadd" | "vsub" | "vabd" | "vabs" | "vneg" | "vcadd" if types.starts_with('f') => {
            (Pipe::Float, 1 + u64::from(takes_scalar))
        }
        "vmov" if instruction.has_constant => (Pipe::Float, 2),
        "vmov" if operands.iter().any(|operand| operand.contains('[')) => {
            scalar_move(instruction, operands);
            (if instruction.kind == Kind::FromFloat { Pipe::Float } else { Pipe::Integer }, 1)
        }
        "vcvtb" | "vcvtt" if types.starts_with("f16") => (Pipe::Float, 3),
        "vmaxv" | "vminv" | "vmaxav" | "vminav" if types.ends_with('8') => (Pipe::Integer, 2),
        "vmaxv" | "vminv" | "vmaxav" | "vminav" if types.ends_with("16") => (Pipe::Integer, 3),
        _ if instruction.pointers & FLOATS != 0 => (Pipe::Memory, 2),
        _ => return,
    };
    instruction.kind = Kind::Vector(pipe, latency);
}

#[test]
fn operands_get_their_roles() {
    for (text, kind, writes, reads) in [
        ("adds r0, #1", Kind::Simple, "r0 apsr_nzcv", "r0"),
        ("bls.n d4 <f+0x4>", Kind::Branch, "", "apsr_nzcv"),
        ("lsls r0, r1, #2", Kind::Shift, "r0 apsr_nzcv", "r1"),
        ("vmovlt.f32 s0, s1", Kind::FloatCopy, "s0", "s1 apsr_nzcv"),
        ("vmovlt.s8 q0, q1", Kind::Vector(Pipe::Integer, 1), "s0-s3", "d2 d3"),
        ("vmult.f32 q0, q1, ip", Kind::Vector(Pipe::Float, 2), "q0", "q1 r12 p0"),
        ("vmov r0, r1, d1", Kind::FromFloat, "r0 r1", "s2 s3"),
        ("vpop {d8-d9}", Kind::LoadMany, "s16-s19", ""),
        ("vstr d0, [r1, #-8] @ 0xfffffff8", Kind::StoreMany, "", "s0 s1"),
    ] {
        let found = decode(0, 4, text).unwrap();
        assert_eq!(
            (found.kind, found.writes, found.reads),
            (kind, registers(writes), registers(reads)),
            "{text}"
        );
    }
    assert_eq!(registers("{r4, r5, sl, pc}"), 0x8430);
}

#[test]
fn an_unknown_instruction_is_not_guessed() {
    for text in ["wfi", "vadd.f64 d0, d1, d2", "vcmla.f32 q0, q1, q2, #0", ".word 0x12345678", ""] {
        assert!(decode(0, 4, text).is_none(), "{text}");
    }
}
