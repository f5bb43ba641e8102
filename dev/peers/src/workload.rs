//! The data that every contender runs on.

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use dynorm_reference::{Case, Formula, Number, Random};
use std::ops::{Deref, DerefMut, Range};
use std::time::Duration;

const PAGE: usize = 4096;

/// Many short samples, so that some fall between the bursts of a shared machine.
pub fn criterion() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(50))
        .measurement_time(Duration::from_millis(250))
        .sample_size(50)
        .nresamples(2000)
}

/// The size and placing of a call's buffers.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The name of the benchmark group.
    pub name: &'static str,
    /// The length of a row.
    pub channels: usize,
    /// The length of the input.
    pub elements: usize,
    /// The bytes by which each buffer misses a 64-byte boundary.
    pub offset: usize,
}

impl Shape {
    /// 49,152 aligned elements, which fit the second-level cache.
    pub const fn cached(name: &'static str, channels: usize) -> Self {
        Self { name, channels, elements: 49_152, offset: 0 }
    }

    /// The group for the benchmarks of this shape.
    pub fn group(self, criterion: &mut Criterion) -> BenchmarkGroup<'_, WallTime> {
        let mut group = criterion.benchmark_group(self.name);
        group.throughput(Throughput::Elements(self.elements as u64));
        group.sampling_mode(SamplingMode::Flat);
        group
    }
}

/// A slice at a known place in its page, so that no figure depends on the allocator.
pub struct Buffer<T> {
    storage: Vec<T>,
    used: Range<usize>,
}

impl<T: Copy> Buffer<T> {
    /// Different `slot`s start at different cache lines of a page, so that a load is not mistaken
    /// for an earlier store.
    pub fn new(shape: Shape, slot: usize, len: usize, mut value: impl FnMut() -> T) -> Self {
        let storage: Vec<T> = (0..len + 2 * PAGE).map(|_| value()).collect();
        let start =
            storage.as_ptr().align_offset(PAGE) + (slot * 576 + shape.offset) / size_of::<T>();
        Self { storage, used: start..start + len }
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.storage[self.used.clone()]
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.storage[self.used.clone()]
    }
}

/// Random inputs, weights and biases of one shape.
pub struct Workload<T> {
    /// Bell-shaped around 0.
    pub input: Buffer<T>,
    weight: Buffer<T>,
    bias: Buffer<T>,
    shape: Shape,
}

impl<T: Number> Workload<T> {
    /// The same values on every run.
    pub fn new(shape: Shape) -> Self {
        let mut random = Random::new(0);
        let mut buffer =
            |slot, len| Buffer::new(shape, slot, len, || T::narrow(2.0 * random.bell()));
        Self {
            input: buffer(1, shape.elements),
            weight: buffer(3, shape.channels),
            bias: buffer(4, shape.channels),
            shape,
        }
    }

    /// A buffer for results.
    pub fn output<U: Copy>(&self, value: U) -> Buffer<U> {
        Buffer::new(self.shape, 2, self.shape.elements, || value)
    }

    /// The five layers, with a bias for all but RMSNorm, as in models.
    pub fn cases(&self) -> [Case<'_, T>; Formula::UNGROUPED] {
        Formula::usual(self.shape.channels).map(|formula| Case {
            bias: (!matches!(formula, Formula::RmsNorm { .. })).then_some(&*self.bias),
            ..Case::new(formula, &self.weight)
        })
    }

    /// Panics unless `output` is the layer's to about four digits. A peer's time counts only if it
    /// does the same work.
    pub fn assert_close(&self, case: &Case<T>, output: &[T]) {
        let rows = ..self.shape.elements.min(16 * self.shape.channels);
        let loose = Case { tier: dynorm_reference::Tier::Fast, ..*case };
        loose.check(&self.input[rows], &output[rows]).unwrap();
    }
}
