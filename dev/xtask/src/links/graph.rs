//! Which function of a linked program refers to which, read from its relocations.

use anyhow::{Context, Result};
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionKind,
    SymbolKind, elf,
};
use std::collections::{BTreeMap, BTreeSet};

/// A function or a static.
#[derive(Default)]
pub struct Item {
    /// The linker gives equal functions one address.
    pub names: Vec<String>,
    pub size: u64,
    pub in_ram: bool,
    refers_to: BTreeSet<u64>,
}

/// The items of a program, by address.
pub struct Graph(BTreeMap<u64, Item>);

impl Graph {
    /// The program must be linked with `--emit-relocs`.
    pub fn new(elf: &[u8]) -> Result<Self> {
        let file = object::File::parse(elf)?;
        let mut graph = Self(BTreeMap::new());
        for symbol in file
            .symbols()
            .filter(|symbol| matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Data))
        {
            let Some(section) = symbol.section_index() else { continue };
            let kind = file.section_by_index(section)?.kind();
            if kind == SectionKind::Other {
                continue;
            }
            // The lowest bit of a function's address marks Thumb code.
            let thumb_bit = u64::from(symbol.kind() == SymbolKind::Text);
            let item = graph.0.entry(symbol.address() & !thumb_bit).or_default();
            item.names.push(format!("{:#}", rustc_demangle::demangle(symbol.name()?)));
            item.size = item.size.max(symbol.size());
            item.in_ram = matches!(kind, SectionKind::Data | SectionKind::UninitializedData);
        }
        for section in file.sections().filter(|section| section.kind() == SectionKind::Text) {
            for (place, relocation) in section.relocations() {
                let RelocationTarget::Symbol(symbol) = relocation.target() else { continue };
                let target = match relocation.flags() {
                    // Arm keeps the addend in the word, so the word is the address.
                    RelocationFlags::Elf { r_type: elf::R_ARM_ABS32 }
                        if relocation.has_implicit_addend() =>
                    {
                        let word = section
                            .data_range(place, 4)?
                            .context("a relocation is outside its section")?;
                        u32::from_le_bytes(word.try_into()?).into()
                    }
                    _ => file
                        .symbol_by_index(symbol)?
                        .address()
                        .wrapping_add_signed(relocation.addend()),
                };
                if let (Some(from), Some(to)) = (graph.start_of(place), graph.start_of(target)) {
                    graph.0.entry(from).or_default().refers_to.insert(to);
                }
            }
        }
        Ok(graph)
    }

    /// The start of the item that holds an address.
    pub fn start_of(&self, address: u64) -> Option<u64> {
        let (&start, item) = self.0.range(..=address).next_back()?;
        (address < start + item.size.max(2)).then_some(start)
    }

    pub fn items(&self) -> impl Iterator<Item = (u64, &Item)> {
        self.0.iter().map(|(&start, item)| (start, item))
    }

    /// The starts of the items that have a name for which `matches` holds.
    pub fn find(&self, matches: impl Fn(&str) -> bool) -> Vec<u64> {
        let found = self.items().filter(|(_, item)| item.names.iter().any(|name| matches(name)));
        found.map(|(start, _)| start).collect()
    }

    /// The roots and all that they lead to, without entering what `avoid` names.
    pub fn reached(&self, roots: &[u64], avoid: impl Fn(&str) -> bool) -> Vec<(u64, &Item)> {
        let (mut seen, mut to_visit) = (BTreeMap::new(), roots.to_vec());
        while let Some(start) = to_visit.pop() {
            let item = &self.0[&start];
            if !item.names.iter().any(|name| avoid(name)) && seen.insert(start, item).is_none() {
                to_visit.extend(&item.refers_to);
            }
        }
        seen.into_iter().collect()
    }
}
