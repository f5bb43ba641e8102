//! Buffers with canaries on both sides.

/// The longest slice.
pub const CAPACITY: usize = 160;
/// Two of the widest vectors.
const FENCE: usize = 16;

/// A slice between canaries. A stray write changes one, and a stray read spoils a sum.
#[repr(C, align(16))]
pub struct Fenced<T> {
    cells: [T; CAPACITY + 2 * FENCE + 4],
    canary: T,
    start: usize,
    len: usize,
}

impl<T: Copy + PartialEq> Fenced<T> {
    /// The slice starts `offset` elements, at most 3, after a multiple of 16 bytes.
    #[inline(never)]
    pub fn new(canary: T, offset: usize, values: &mut dyn Iterator<Item = T>) -> Self {
        let (mut cells, start, mut len) = ([canary; _], FENCE + offset, 0);
        for value in values {
            assert!(len < CAPACITY);
            cells[start + len] = value;
            len += 1;
        }
        Self { cells, canary, start, len }
    }

    #[inline(never)]
    pub fn is_intact(&self) -> bool {
        let (before, after) = (&self.cells[..self.start], &self.cells[self.start + self.len..]);
        before.iter().chain(after).all(|&cell| cell == self.canary)
    }

    /// Writes one element past the end.
    pub fn overrun(&mut self, value: T) {
        self.cells[self.start + self.len] = value;
    }
}

impl<T> core::ops::Deref for Fenced<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.cells[self.start..][..self.len]
    }
}

impl<T> core::ops::DerefMut for Fenced<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.cells[self.start..][..self.len]
    }
}
