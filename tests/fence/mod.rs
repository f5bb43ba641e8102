//! Memory between two pages that cannot be read or written, for both test programs.
//!
//! An access outside a buffer ends the program with SIGSEGV; `--test-threads 1` shows in which test.
#![allow(unsafe_code, reason = "only the operating system can protect a page")]

use dynorm_reference::{Form, Formula, Memory};
use std::{io, ptr, slice};

/// The end of a buffer that touches a protected page.
#[derive(Clone, Copy, Debug)]
pub enum Side {
    Start,
    End,
}

pub struct Fenced {
    /// The first of `len` usable bytes, with a protected page on either side.
    start: *mut u8,
    len: usize,
    side: Side,
}

fn page() -> usize {
    // SAFETY: the call has no preconditions.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

impl Fenced {
    pub fn new(side: Side, bytes: usize) -> Self {
        let (len, flags) = (bytes.next_multiple_of(page()), libc::MAP_PRIVATE | libc::MAP_ANON);
        // SAFETY: a new anonymous mapping overlaps nothing, and the pages opened lie within it.
        unsafe {
            let mapping =
                libc::mmap(ptr::null_mut(), len + 2 * page(), libc::PROT_NONE, flags, -1, 0);
            assert_ne!(mapping, libc::MAP_FAILED, "{}", io::Error::last_os_error());
            let start = mapping.byte_add(page());
            assert_eq!(libc::mprotect(start, len, libc::PROT_READ | libc::PROT_WRITE), 0);
            Self { start: start.cast(), len, side }
        }
    }

    /// `N` places for each side, large enough for any of the [`shapes`].
    pub fn both_sides<const N: usize>() -> [[Self; N]; 2] {
        [Side::Start, Side::End].map(|side| std::array::from_fn(|_| Self::new(side, 1 << 15)))
    }
}

impl Memory for Fenced {
    fn hold<T: Copy + Default + 'static>(&mut self, values: &[T]) -> &mut [T] {
        let room = self.len.checked_sub(size_of_val(values)).expect("the values do not fit");
        let offset = match self.side {
            Side::Start => 0,
            Side::End => room,
        };
        // SAFETY: the values fit at the offset, which is aligned since a page and the values' size
        // are multiples of their alignment. The slice borrows `self`, so it is the only one.
        unsafe {
            let start = self.start.add(offset).cast::<T>();
            start.copy_from_nonoverlapping(values.as_ptr(), values.len());
            slice::from_raw_parts_mut(start, values.len())
        }
    }
}

impl Drop for Fenced {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `new` made, and no slice outlives `self`.
        unsafe { libc::munmap(self.start.sub(page()).cast(), self.len + 2 * page()) };
    }
}

/// Rows, channels, forms and layers that bring each loop's tail to the fence, at every width to 130.
pub fn shapes() -> impl Iterator<Item = (usize, usize, Vec<Form>, Vec<Formula>)> {
    let plain = (1..=130_usize).flat_map(|width| {
        // The norms sum a row while they write the one before, and take short rows in batches.
        let rows = if width.is_multiple_of(16) { 33 } else { 3 };
        [
            (1, width, Form::all(width / 3).to_vec()),
            (rows, width, vec![Form::Forward, Form::InPlace, Form::Residual]),
            (width, 2, vec![Form::ChannelsFirst]),
        ]
        .map(|(rows, channels, forms)| (rows, channels, forms, Formula::usual(channels).to_vec()))
    });
    let groups = (1..=35).flat_map(|size| [(size, 1, 2), (2, size, 2), (1, 2, size)]);
    plain.chain(groups.map(|(groups, width, positions)| {
        let formulas = Formula::grouped(1e-5, groups, positions).to_vec();
        (positions, groups * width, vec![Form::Forward, Form::ChannelsFirst], formulas)
    }))
}

/// The kernel reads a byte that is written to a pipe, and reports a fault instead of raising it.
#[test]
fn the_byte_beside_a_buffer_cannot_be_read() {
    use std::os::fd::AsRawFd;
    let (_reader, writer) = io::pipe().unwrap();
    // SAFETY: the kernel checks the address.
    let is_readable =
        |byte: *const u8| unsafe { libc::write(writer.as_raw_fd(), byte.cast(), 1) == 1 };
    let [[mut at_start], [mut at_end]] = Fenced::both_sides();
    let (first, end) =
        (at_start.hold(&[1_u8; 5]).as_ptr(), at_end.hold(&[1_u8; 5]).as_ptr_range().end);
    assert!(is_readable(first) && !is_readable(first.wrapping_sub(1)));
    assert!(is_readable(end.wrapping_sub(1)) && !is_readable(end));
}
