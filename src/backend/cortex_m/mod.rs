//! The Cortex-M's instruction sets, in assembly, since stable Rust has no intrinsics for them.
//!
//! A core takes its float loops from one folder and its integer loops from another. What it has no
//! assembly for, it takes from `compact`, as RISC-V does without an FPU.

#[cfg(assembly)]
mod assembly;
mod detect;
#[cfg(dsp)]
mod dsp;
#[cfg(fpu)]
mod fpu;
#[cfg(helium_int)]
mod helium;
#[cfg(any(dsp, helium_int, thumb1))]
mod integer;
#[cfg(any(dsp, helium_int, thumb1))]
mod polynomial;
#[cfg(thumb1)]
mod thumb1;

pub use detect::Helium;

cfg_select! {
    fpu => { pub(crate) use fpu::FpuLane as OneLane; }
    _ => {
        /// The best way to work on one float.
        pub(crate) type OneLane = f32;
    }
}

#[cfg(all(microcontroller, not(riscv_fpu)))]
pub(super) type PlainFloat = super::compact::CompactFloat<OneLane>;
#[cfg(assembly)]
pub(super) type PlainInteger = super::compact::CompactInteger;

cfg_select! {
    helium => { pub(super) use helium::HeliumFloat as BestFloat; }
    fpu => { pub(super) use fpu::Fpu as BestFloat; }
    riscv_fpu => { pub(super) use super::riscv::RiscvFloat as BestFloat; }
    microcontroller => { pub(super) type BestFloat = PlainFloat; }
    _ => {}
}

cfg_select! {
    any(dsp, helium_int, thumb1) => { pub(super) use integer::AssemblyInteger as BestInteger; }
    target_arch = "riscv32" => { pub(super) use super::riscv::RiscvInteger as BestInteger; }
    microcontroller => { pub(super) use super::compact::CompactInteger as BestInteger; }
    _ => {}
}

#[cfg(microcontroller)]
pub(super) const NAME: &str = match (cfg!(fpu), cfg!(helium_int), cfg!(dsp)) {
    _ if cfg!(helium) => "helium",
    _ if cfg!(thumb1) => "thumb1",
    (true, true, _) => "fpu+helium-int",
    (false, true, _) => "helium-int",
    (true, _, true) => "fpu+dsp",
    (true, _, false) => "fpu",
    (false, _, true) => "dsp",
    (false, _, false) => "scalar",
};
