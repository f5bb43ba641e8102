//! Steps through several spans at once, with one bounds check for all.

/// One span, or several side by side.
pub(crate) trait Spans: Copy {
    /// The length of the shortest span.
    fn len(self) -> usize;

    /// # Safety
    /// `start + len` is at most `self.len()`.
    unsafe fn window(self, start: usize, len: usize) -> Self;

    /// As much of `start..start + len` as exists.
    #[inline(always)]
    fn part(self, start: usize, len: usize) -> Self {
        let start = start.min(self.len());
        // SAFETY: both ends are clamped to the length.
        unsafe { self.window(start, len.min(self.len() - start)) }
    }
}

/// A span that is absent sets no limit.
impl<S: Spans> Spans for Option<S> {
    #[inline(always)]
    fn len(self) -> usize {
        self.map_or(usize::MAX, S::len)
    }

    #[inline(always)]
    unsafe fn window(self, start: usize, len: usize) -> Self {
        // SAFETY: a span that is present has this length.
        Some(unsafe { self?.window(start, len) })
    }
}

/// One value that stands for every element. It sets no limit on the length.
#[derive(Clone, Copy)]
pub(crate) struct Repeat<T>(pub(crate) T);

impl<T: Copy> Spans for Repeat<T> {
    #[inline(always)]
    fn len(self) -> usize {
        usize::MAX
    }

    #[inline(always)]
    unsafe fn window(self, _: usize, _: usize) -> Self {
        self
    }
}

impl<A: Spans, B: Spans> Spans for (A, B) {
    #[inline(always)]
    fn len(self) -> usize {
        self.0.len().min(self.1.len())
    }

    #[inline(always)]
    unsafe fn window(self, start: usize, len: usize) -> Self {
        // SAFETY: a window inside the shorter is inside both.
        unsafe { (self.0.window(start, len), self.1.window(start, len)) }
    }
}

/// Hands out consecutive windows. Those from `exactly` have a length that the compiler knows, so
/// the checks in their loads and stores fold away.
pub(crate) struct Walk<S> {
    spans: S,
    len: usize,
    /// The start of the next window, at most `len`.
    position: usize,
}

impl<S: Spans> Walk<S> {
    #[inline(always)]
    pub(crate) fn new(spans: S) -> Self {
        Self { spans, len: spans.len(), position: 0 }
    }

    /// The next `count` elements, if that many are left.
    #[inline(always)]
    pub(crate) fn exactly(&mut self, count: usize) -> Option<S> {
        if self.len - self.position < count {
            return None;
        }
        // SAFETY: `position + count <= len`, by the test above.
        let window = unsafe { self.spans.window(self.position, count) };
        self.position += count;
        Some(window)
    }

    /// The next `count` elements, or fewer at the end. Returns `None` once none are left.
    #[inline(always)]
    pub(crate) fn up_to(&mut self, count: usize) -> Option<S> {
        match self.len - self.position {
            0 => None,
            left => self.exactly(left.min(count)),
        }
    }

    /// How many elements were handed out.
    #[inline(always)]
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// The elements that were not handed out yet.
    #[inline(always)]
    pub(crate) fn rest(&self) -> S {
        // SAFETY: the window ends at `len`.
        unsafe { self.spans.window(self.position, self.len - self.position) }
    }
}

/// In a loop, keeps the compiler from spending flash on unrolling it.
#[inline(always)]
pub(crate) fn keep_rolled() {
    core::hint::black_box(());
}
