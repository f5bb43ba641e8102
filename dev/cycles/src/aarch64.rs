//! An AArch64 trace, as straight code for llvm-mca.

use crate::code::Code;
use anyhow::{Context, Result, ensure};

/// An instruction's mnemonic, and the text before and the value of the address that ends it, if one does.
fn parts(text: &str) -> (&str, Option<(&str, u32)>) {
    let mnemonic = text.split(' ').next().unwrap_or(text);
    let names_address = mnemonic.starts_with("b.")
        || ["b", "bl", "cbz", "cbnz", "tbz", "tbnz", "adr", "adrp"].contains(&mnemonic)
        || mnemonic.starts_with("ldr") && !text.contains('[');
    let split = text.rsplit_once(' ').filter(|_| names_address);
    (
        mnemonic,
        split.and_then(|(before, address)| Some((before, u32::from_str_radix(address, 16).ok()?))),
    )
}

/// The instructions at these addresses, in turn. Calls and returns become branches, since the
/// callee follows, and llvm-mca would charge a call 100 cycles.
pub fn source(code: &Code, ran: &[u32]) -> Result<String> {
    let mut source = String::new();
    for (place, address) in ran.iter().enumerate() {
        let line = code
            .lines
            .get(address)
            .with_context(|| format!("no instruction is at {address:#x}"))?;
        let next = ran.get(place + 1).and_then(|next| code.lines.get(next));
        source += &match parts(&line.text) {
            ("bl" | "ret", _) => "b .".into(),
            (_, Some((before, _))) => format!("{before} ."),
            (mnemonic, None) => {
                let stays = next.is_some_and(|next| next.function == line.function);
                let is_lost = mnemonic == "blr" || mnemonic == "br" && !stays;
                ensure!(
                    !is_lost,
                    "{} calls through a pointer, which is not traced",
                    code.functions[line.function]
                );
                line.text.clone()
            }
        };
        source.push('\n');
    }
    Ok(source)
}

/// The same source with an `ld1` for each 128-bit register that it loads, to be timed and not run.
///
/// A Cortex-A55 reads 64 bits a cycle, whatever the instruction. llvm-mca knows that only of `ld1`: it
/// charges one cycle for `ldr q`, and six for `ldp q`.
pub fn with_loads_as_ld1(source: &str) -> String {
    source.lines().map(|line| as_ld1(line).unwrap_or_else(|| format!("{line}\n"))).collect()
}

fn as_ld1(line: &str) -> Option<String> {
    let (mnemonic, operands) = line.split_once(' ')?;
    let (registers, address) = operands.split_once(", [")?;
    ["ldr", "ldur", "ldp", "ldnp"].contains(&mnemonic).then_some(())?;
    let base = address.split([',', ']']).next()?;
    let step = if address.ends_with(']') { "" } else { ", #16" };
    let load =
        |register: &str| Some(format!("ld1 {{v{}.16b}}, [{base}]", register.strip_prefix('q')?));
    let loads: Vec<_> = registers.split(", ").map(load).collect::<Option<_>>()?;
    Some(format!("{}{step}\n", loads.join("\n")))
}

#[test]
fn calls_are_followed_and_one_through_a_pointer_is_an_error() {
    let code = Code::parse(
        "0 <f>:\n 0:\t94000004\tbl\t10 <g>\n 4:\td63f0100\tblr\tx8\n8 <h>:\n 8:\td65f03c0\tret\n\
         10 <g>:\n 10:\tb4000020\tcbz\tx0, 14 <g+0x4>\n 14:\td65f03c0\tret\n",
    );
    assert_eq!(code.reached(|name| name == "f"), [0..=7, 16..=23]);
    assert_eq!(source(&code, &[0, 16, 20]).unwrap(), "b .\ncbz x0, .\nb .\n");
    assert!(source(&code, &[4, 8]).unwrap_err().to_string().starts_with("f calls through"));
}

#[test]
fn only_loads_of_128_bits_become_ld1() {
    for (line, timed) in [
        ("ldr q3, [x1, #32]", "ld1 {v3.16b}, [x1]\n"),
        ("ldur q3, [sp, #-8]!", "ld1 {v3.16b}, [sp], #16\n"),
        ("ldp q0, q7, [x2], #64", "ld1 {v0.16b}, [x2]\nld1 {v7.16b}, [x2], #16\n"),
        ("ldr d3, [x1]", "ldr d3, [x1]\n"),
        ("str q3, [x1]", "str q3, [x1]\n"),
    ] {
        assert_eq!(with_loads_as_ld1(line), timed);
    }
}
