//! Counts the instructions of a trace of Armv7 or of RISC-V.

use crate::code::Code;
use anyhow::{Context, Result, ensure};

/// With `by_registers`, a vector instruction of RISC-V counts once for each register of its largest group.
pub fn count(code: &Code, ran: &[u32], by_registers: bool) -> Result<u64> {
    let (mut total, mut vtype) = (0, 0);
    for (place, address) in ran.iter().enumerate() {
        let line = code
            .lines
            .get(address)
            .with_context(|| format!("no instruction is at {address:#x}"))?;
        let is_call =
            ["bl ", "blx ", "jal ", "jalr "].iter().any(|call| line.text.starts_with(call));
        ensure!(
            !is_call || ran.get(place + 1) != Some(&(address + line.size)),
            "{} calls through a pointer, which is not traced",
            code.functions[line.function]
        );
        total += if by_registers { registers(line.bits, &mut vtype) } else { 1 };
    }
    Ok(total)
}

/// This reads the encoding, since binutils lists vector instructions only for a file that declares them.
fn registers(bits: u32, vtype: &mut u32) -> u64 {
    let (opcode, funct3, funct6) = (bits & 0x7f, bits >> 12 & 7, bits >> 26);
    // Both are logarithms: of a group's registers, which may be a fraction, and of an element's bytes.
    let (group, element) = ((*vtype as i32) << 29 >> 29, (*vtype >> 3 & 7) as i32);
    let is_integer = matches!(funct3, 0 | 3 | 4);
    let group = match (opcode, funct3) {
        (0x57, 7) => {
            *vtype = bits >> 20;
            0
        }
        // Narrowing and widening have a group of twice the size, but for a reduction's single result.
        (0x57, _) if is_integer && funct6 >> 2 == 0b1011 => group + 1,
        (0x57, 1) if funct6 & !2 == 0b110001 => group,
        (0x57, _) if !is_integer && funct6 >= 0b110000 => group + 1,
        (0x57, _) => group,
        // A load or a store has its own size of element.
        (0x07 | 0x27, 0 | 5..=7) => group + (funct3 & 3) as i32 - element,
        _ => 0,
    };
    1 << group.max(0)
}

#[test]
fn a_vector_instruction_counts_for_its_group() {
    let mut vtype = 0;
    for (text, bits, count) in [
        ("vsetvli a7, a4, e16, m4, ta, mu", 0x04a7_78d7, 1),
        ("vle8.v v2, (a0)", 0x0205_0107, 2),
        ("vle16.v v4, (a0)", 0x0205_5207, 4),
        ("flw ft0, 0(a5)", 0x0007_a007, 1),
        ("vmulh.vx v12, v4, t0", 0x9e42_e657, 4),
        ("vwmacc.vv v16, v4, v4", 0xf642_2857, 8),
        ("vsetvli zero, zero, e8, m2, ta, ma", 0x0c10_7057, 1),
        ("vnclip.wx v2, v12, t5", 0xbecf_4157, 4),
        ("vse8.v v2, (a1)", 0x0205_8127, 2),
        ("vsetvli t0, a1, e32, m8, tu, ma", 0x0935_f2d7, 1),
        ("vfwredusum.vs v0, v16, v0", 0xc700_1057, 8),
        ("vwredsum.vs v1, v24, v1", 0xc780_80d7, 8),
        ("vsetivli zero, 1, e64, m1, ta, ma", 0xcd80_f057, 1),
        ("vfmv.f.s ft0, v0", 0x4200_1057, 1),
    ] {
        assert_eq!(registers(bits, &mut vtype), count, "{text}");
    }
}

#[test]
fn a_call_that_was_not_traced_is_an_error() {
    let code = Code::parse("0 <f>:\n 0:\t9682\tjalr\ta3\n 2:\t8082\tret\n4 <g>:\n 4:\t8082\tret\n");
    assert_eq!(count(&code, &[0, 4, 2], true).unwrap(), 3);
    assert!(count(&code, &[0, 2], true).unwrap_err().to_string().starts_with("f calls through"));
}
