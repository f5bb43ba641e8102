//! `dynorm-finish TARGET OBJECT [JUMPS]` rewrites the compiler's object for a bare-metal target. `JUMPS` names the
//! second object of [`soft_floats`], for the targets that need one.

mod landing_pads;
mod soft_floats;

use object::build::elf::{Builder, SectionData};
use object::elf::{SHT_STRTAB, STB_LOCAL, STV_HIDDEN};
use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, target, file, jumps @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: dynorm-finish TARGET OBJECT [JUMPS]".into());
    };
    let bytes = fs::read(file)?;
    let mut object = Builder::read(&*bytes)?;

    // If one object says that its stack is not executable, GNU ld warns of all others that do not.
    for section in &mut object.sections {
        section.delete |= *section.name == *b".note.GNU-stack";
    }
    // The functions in assembly are hidden, and LTO cannot make them local.
    for symbol in &mut object.symbols {
        if symbol.st_other & 3 == STV_HIDDEN && symbol.section.is_some() {
            symbol.set_st_info(STB_LOCAL, symbol.st_type());
        }
    }
    // A Cortex-M85 or M52 may run any archive of these targets, with BTI on.
    if ["thumbv8m.main-", "thumbv8.1m.main-"].iter().any(|start| target.starts_with(start)) {
        landing_pads::add(&mut object)?;
    }
    if let [file] = jumps {
        fs::write(file, soft_floats::unwrap(&mut object, target)?)?;
    }

    // LLVM keeps the names of sections with those of symbols, but the writer wants a table for each.
    let names = object.sections.add();
    (names.name, names.sh_type) = (".shstrtab".into(), SHT_STRTAB);
    names.data = SectionData::SectionString;

    let mut finished = Vec::new();
    object.write(&mut finished)?;
    Ok(fs::write(file, finished)?)
}
