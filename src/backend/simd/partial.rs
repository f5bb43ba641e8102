//! Reads and writes of up to 16 bytes that touch nothing beyond them.
//!
//! A tail moves in pieces of 8, 4, 2 and 1 bytes. That beats a buffer on the stack, whose load
//! must wait for its stores, and AVX2's masked stores, which AMD runs in microcode. The pieces are
//! volatile, so that the compiler cannot merge one into an instruction that accesses more.

use wide::u32x4;

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Unaligned<T>(T);

/// # Safety
/// The bytes of a `T` at `from` are readable.
#[inline(always)]
pub(in crate::backend) unsafe fn piece<T: Copy>(from: *const u8) -> T {
    // SAFETY: passed on from the caller.
    unsafe { from.cast::<Unaligned<T>>().read_volatile().0 }
}

/// # Safety
/// The bytes of a `T` at `to` are writable.
#[inline(always)]
unsafe fn put<T: Copy>(to: *mut u8, piece: T) {
    // SAFETY: passed on from the caller.
    unsafe { to.cast::<Unaligned<T>>().write_volatile(Unaligned(piece)) }
}

/// The `len` bytes at `from`, or the first 16, padded with zeros.
///
/// # Safety
/// Those bytes are readable.
#[inline(always)]
pub(in crate::backend) unsafe fn read(from: *const u8, len: usize) -> u32x4 {
    // SAFETY: passed on from the caller.
    unsafe {
        match len {
            16.. => from.cast::<u32x4>().read_unaligned(),
            // 8 and 4 bytes are four lanes of a 16-bit and of an 8-bit type.
            8 => wide::bytemuck::cast([piece::<u64>(from), 0]),
            4 => u32x4::from_array([piece::<u32>(from), 0, 0, 0]),
            _ => wide::bytemuck::cast(read_pieces(from, len)),
        }
    }
}

/// Writes the first `len` bytes of `bits`, or all 16.
///
/// # Safety
/// Those bytes are writable.
#[inline(always)]
pub(in crate::backend) unsafe fn write(bits: u32x4, to: *mut u8, len: usize) {
    // SAFETY: passed on from the caller.
    unsafe {
        match len {
            16.. => to.cast::<u32x4>().write_unaligned(bits),
            8 => put(to, wide::bytemuck::cast::<_, [u64; 2]>(bits)[0]),
            4 => put(to, bits.to_array()[0]),
            _ => write_pieces(wide::bytemuck::cast(bits), to, len),
        }
    }
}

/// This stays out of line: a copy in every tail would be most of a kernel's code.
///
/// # Safety
/// `len` is below 16, and that many bytes are readable.
#[cold]
#[inline(never)]
unsafe fn read_pieces(from: *const u8, len: usize) -> u128 {
    let mut word = 0;
    // SAFETY: each set bit of `len` is one piece, which starts at the sum of the higher bits.
    unsafe {
        if len & 1 != 0 {
            word = u64::from(piece::<u8>(from.add(len & 14)));
        }
        if len & 2 != 0 {
            word = word << 16 | u64::from(piece::<u16>(from.add(len & 12)));
        }
        if len & 4 != 0 {
            word = word << 32 | u64::from(piece::<u32>(from.add(len & 8)));
        }
        if len < 8 { word.into() } else { u128::from(word) << 64 | u128::from(piece::<u64>(from)) }
    }
}

/// # Safety
/// `len` is below 16, and that many bytes are writable.
#[cold]
#[inline(never)]
unsafe fn write_pieces(bits: u128, to: *mut u8, len: usize) {
    let mut word = bits as u64;
    // SAFETY: each set bit of `len` is one piece, which starts at the sum of the higher bits.
    unsafe {
        if len & 8 != 0 {
            put(to, word);
            word = (bits >> 64) as u64;
        }
        if len & 4 != 0 {
            put(to.add(len & 8), word as u32);
            word >>= 32;
        }
        if len & 2 != 0 {
            put(to.add(len & 12), word as u16);
            word >>= 16;
        }
        if len & 1 != 0 {
            put(to.add(len & 14), word as u8);
        }
    }
}
