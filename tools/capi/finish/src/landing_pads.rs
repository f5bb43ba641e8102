//! Starts each function with `bti`, which Rust cannot do for a Cortex-M.
//!
//! With branch target identification on, a call through a pointer or a linker's veneer faults unless it lands on
//! that instruction. Other cores take it for a `nop`.
//!
//! Each function has a section of its own, and is independent of its position there. So its code can move up as
//! a whole, if all that points into it moves too.

use object::build::elf::{Builder, Section, SectionData, SectionId, Symbol};
use object::elf::{R_ARM_ABS32, R_ARM_PREL31, SHF_EXECINSTR, STT_FUNC, STT_SECTION};

const BTI: [u8; 4] = [0xaf, 0xf3, 0x0f, 0x80];
const WIDE_NOP: [u8; 4] = [0xaf, 0xf3, 0x00, 0x80];

pub fn add(object: &mut Builder<'_>) -> Result<(), String> {
    move_addends(object)?;
    for symbol in &mut object.symbols {
        move_symbol(symbol, symbol.section.map_or(0, |id| pad_len(object.sections.get(id))))?;
    }
    let ids: Vec<SectionId> = object.sections.iter().map(Section::id).collect();
    for id in ids {
        let section = object.sections.get(id);
        let own_len = pad_len(section) as usize;
        let code_shift = section.sh_info_section.map_or(0, |id| pad_len(object.sections.get(id)));
        match &mut object.sections.get_mut(id).data {
            SectionData::Data(code) if own_len > 0 => {
                *code = [&BTI[..], &WIDE_NOP.repeat(own_len / 4 - 1), code].concat().into();
            }
            SectionData::Relocation(relocations) => {
                relocations.iter_mut().for_each(|relocation| relocation.r_offset += code_shift);
            }
            _ => {}
        }
    }
    Ok(())
}

/// The bytes that go before a section's code. They keep the alignment of its literals.
fn pad_len(section: &Section<'_>) -> u64 {
    let has_code = section.sh_flags & u64::from(SHF_EXECINSTR) != 0 && section.sh_size > 0;
    if has_code { section.sh_addralign.max(4) } else { 0 }
}

/// What names the start of the function stays there, and so names the pad.
fn move_symbol(symbol: &mut Symbol<'_>, shift: u64) -> Result<(), String> {
    // The lowest bit of a function's address says that it is Thumb code.
    match (symbol.st_type(), symbol.st_value & !1) {
        (STT_FUNC, 0) => symbol.st_size += shift,
        (STT_FUNC, _) => return Err(format!("{} needs a section of its own", symbol.name)),
        (STT_SECTION, _) => {}
        (_, 0) if symbol.name.starts_with(b"$t") => {}
        _ => symbol.st_value += shift,
    }
    Ok(())
}

/// A debugger's tables give places in the code as offsets from the start of its section.
fn move_addends(object: &mut Builder<'_>) -> Result<(), String> {
    let mut words = Vec::new();
    for section in &object.sections {
        let (SectionData::Relocation(relocations), Some(table)) =
            (&section.data, section.sh_info_section)
        else {
            continue;
        };
        for relocation in relocations {
            let symbol = relocation.symbol.map(|id| object.symbols.get(id));
            let code = symbol.filter(|symbol| symbol.st_type() == STT_SECTION);
            let shift =
                code.and_then(|it| it.section).map_or(0, |id| pad_len(object.sections.get(id)));
            match (shift, relocation.r_type) {
                // An entry of the unwinder's index covers the whole section.
                (0, _) | (_, R_ARM_PREL31) => {}
                (_, R_ARM_ABS32) => words.push((table, relocation.r_offset as usize, shift as u32)),
                (_, kind) => return Err(format!("{} has the unknown kind {kind}", section.name)),
            }
        }
    }
    for (table, offset, shift) in words {
        let SectionData::Data(bytes) = &mut object.sections.get_mut(table).data else {
            return Err("a relocation is outside any data".into());
        };
        let word = bytes.to_mut()[offset..].first_chunk_mut().ok_or("a relocation is cut off")?;
        *word = (u32::from_le_bytes(*word) + shift).to_le_bytes();
    }
    Ok(())
}
