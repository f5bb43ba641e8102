//! What can be checked of a pointer from C.

use crate::status::{Status, require};

/// Some bytes of memory.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    start: usize,
    bytes: usize,
}

impl Region {
    /// Succeeds if `len` values at `pointer` could be a slice.
    #[inline(always)]
    pub(crate) fn of<T>(pointer: *const T, len: usize) -> Result<Self, Status> {
        require(!pointer.is_null(), Status::NullPointer)?;
        require(pointer.is_aligned(), Status::Misaligned)?;
        require(len <= isize::MAX as usize / size_of::<T>(), Status::Length)?;
        Ok(Self { start: pointer.addr(), bytes: len * size_of::<T>() })
    }

    #[inline(always)]
    pub(crate) fn holding<T>(values: &[T]) -> Self {
        Self { start: values.as_ptr().addr(), bytes: size_of_val(values) }
    }

    /// Fails if either starts inside the other.
    #[inline(always)]
    pub(crate) fn apart_from(self, other: Self) -> Result<(), Status> {
        let holds = |outer: Self, inner: Self| inner.start.wrapping_sub(outer.start) < outer.bytes;
        require(!holds(self, other) && !holds(other, self), Status::Overlap)
    }
}

/// # Safety
/// A pointer that is aligned and not null must point to a `T`.
#[inline(always)]
pub(crate) unsafe fn read<T: Copy>(pointer: *const T) -> Result<T, Status> {
    // SAFETY: the region checks the pointer, and the caller vouches for the rest.
    Region::of(pointer, 1).map(|_| unsafe { pointer.read() })
}

/// Borrows values that a call reads while it has `written` to write.
///
/// # Safety
/// A pointer that is aligned and not null must point to `len` values, which nothing else changes.
#[inline(always)]
pub(crate) unsafe fn borrow<'a, T>(
    pointer: *const T,
    len: usize,
    written: Region,
) -> Result<&'a [T], Status> {
    written.apart_from(Region::of(pointer, len)?)?;
    // SAFETY: the region checks the pointer and the size, and the caller vouches for the rest.
    Ok(unsafe { core::slice::from_raw_parts(pointer, len) })
}
