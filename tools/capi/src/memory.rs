//! What can be checked of a pointer from C.

use crate::status::{Status, require};

/// Some bytes of memory.
#[derive(Clone, Copy)]
pub(crate) struct Region {
    start: usize,
    bytes: usize,
}

impl Region {
    /// It overlaps nothing.
    pub(crate) const NONE: Self = Self { start: 0, bytes: 0 };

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

    /// Fails if this starts inside one of the others, or one of them inside this.
    #[inline(always)]
    pub(crate) fn apart_from(self, others: &[Self]) -> Result<(), Status> {
        let holds = |outer: Self, inner: Self| inner.start.wrapping_sub(outer.start) < outer.bytes;
        for &other in others {
            require(!holds(self, other) && !holds(other, self), Status::Overlap)?;
        }
        Ok(())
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
    written: &[Region],
) -> Result<&'a [T], Status> {
    Region::of(pointer, len)?.apart_from(written)?;
    // SAFETY: the region checks the pointer and the size, and the caller vouches for the rest.
    Ok(unsafe { core::slice::from_raw_parts(pointer, len) })
}

/// Borrows values that a call writes while it uses the `others`.
///
/// # Safety
/// A pointer that is aligned and not null must point to `len` values, which nothing else touches.
#[inline(always)]
pub(crate) unsafe fn borrow_mut<'a, T>(
    pointer: *mut T,
    len: usize,
    others: &[Region],
) -> Result<&'a mut [T], Status> {
    Region::of(pointer, len)?.apart_from(others)?;
    // SAFETY: the region checks the pointer and the size, and the caller vouches for the rest.
    Ok(unsafe { core::slice::from_raw_parts_mut(pointer, len) })
}
