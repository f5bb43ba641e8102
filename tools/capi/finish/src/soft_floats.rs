//! Keeps the compiler's own software floats in a firmware that redirects them.
//!
//! The Pico SDK links with `--wrap=NAME` for each, and its routines take subnormals for zero and NaN for infinity. So
//! the library calls `__real_NAME`, which is then the compiler's routine. Without that flag the name is an ordinary
//! one, and the archive's second object defines it as a jump to `NAME`.

use object::build::elf::Builder;
use object::elf::{R_ARM_ABS32, R_ARM_THM_JUMP24, R_RISCV_CALL_PLT};
use object::write::{Object, Relocation, Result, Symbol, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, FileFlags, RelocationFlags, SectionKind, SymbolFlags,
    SymbolKind, SymbolScope,
};

/// Renames the library's calls, and returns the object with the jumps.
pub fn unwrap(library: &mut Builder<'_>, target: &str) -> Result<Vec<u8>> {
    let is_arm = target.starts_with("thumb");
    let architecture = if is_arm { Architecture::Arm } else { Architecture::Riscv32 };
    let mut jumps = Object::new(BinaryFormat::Elf, architecture, Endianness::Little);
    jumps.flags = FileFlags::Elf { os_abi: 0, abi_version: 0, e_flags: library.header.e_flags };
    for symbol in &mut library.symbols {
        let name = symbol.name.to_string();
        if symbol.section.is_none() && is_float_routine(&name) {
            let real = format!("__real_{name}");
            add_jump(&mut jumps, &real, &name, Jump::to(&name, target))?;
            symbol.name = real.into_bytes().into();
        }
    }
    jumps.write()
}

/// Arm's names are like `__aeabi_fmul` and `__aeabi_i2d`, and the others like `__mulsf3` and `__floatsidf`.
fn is_float_routine(name: &str) -> bool {
    match name.strip_prefix("__aeabi_") {
        Some(operation) => {
            operation.starts_with(['f', 'd'])
                || operation.ends_with(['f', 'd']) && operation.contains('2')
        }
        None => name.starts_with("__") && (name.contains("sf") || name.contains("df")),
    }
}

struct Jump {
    code: &'static [u16],
    /// The place of the destination in the code, and the kind of its relocation.
    offset: u64,
    r_type: u32,
}

impl Jump {
    fn to(routine: &str, target: &str) -> Self {
        let (code, offset, r_type): (&[u16], _, _) = match target.split('-').next() {
            // ldr r3, =routine; bx r3
            Some("thumbv6m") if routine.starts_with("__aeabi_f") => {
                (&[0x4b00, 0x4718, 0, 0], 4, R_ARM_ABS32)
            }
            // Two doubles leave no low register free: push {r0, r1}; ldr r0, =routine; str r0, [sp, #4]; pop {r0, pc}
            Some("thumbv6m") => (&[0xb403, 0x4801, 0x9001, 0xbd01, 0, 0], 8, R_ARM_ABS32),
            // bti; b.w routine
            Some("thumbv8m.main") => (&[0xf3af, 0x800f, 0xf7ff, 0xbffe], 4, R_ARM_THM_JUMP24),
            // tail routine
            _ => (&[0x0317, 0x0000, 0x0067, 0x0003], 0, R_RISCV_CALL_PLT),
        };
        Self { code, offset, r_type }
    }
}

/// Each jump has a section of its own, so a firmware links only the routines that it calls.
fn add_jump(
    object: &mut Object<'_>,
    name: &str,
    routine: &str,
    Jump { code, offset, r_type }: Jump,
) -> Result<()> {
    let section = object.add_section(Vec::new(), format!(".text.{name}").into(), SectionKind::Text);
    let bytes: Vec<u8> = code.iter().flat_map(|half| half.to_le_bytes()).collect();
    object.append_section_data(section, &bytes, 4);

    let is_thumb = object.architecture() == Architecture::Arm;
    let function = |name: &str, section, value, size| Symbol {
        name: name.into(),
        value,
        size,
        kind: SymbolKind::Text,
        scope: SymbolScope::Dynamic,
        weak: false,
        section,
        flags: SymbolFlags::None,
    };
    // Arm's tools tell code from data by these labels.
    let labels = [("$t", 0, is_thumb), ("$d", offset, r_type == R_ARM_ABS32)];
    for (label, place, _) in labels.into_iter().filter(|&(.., is_needed)| is_needed) {
        let symbol = function(label, SymbolSection::Section(section), place, 0);
        object.add_symbol(Symbol {
            kind: SymbolKind::Label,
            scope: SymbolScope::Compilation,
            ..symbol
        });
    }
    object.add_symbol(function(
        name,
        SymbolSection::Section(section),
        is_thumb.into(),
        bytes.len() as u64,
    ));
    let symbol = object.add_symbol(function(routine, SymbolSection::Undefined, 0, 0));
    object.add_relocation(
        section,
        Relocation { offset, symbol, addend: 0, flags: RelocationFlags::Elf { r_type } },
    )
}
