//! Makes a kernel's parameters and inputs, has it measured, and checks its results.

use core::hint::black_box;
use dynorm::quant::{ForwardQuantized, Quantization, prepared_len};
use dynorm::{Backend, Error, Layer, Output};
use dynorm_reference::{Case, Formula, Number, Random, Scaling, Step, Tier};

/// Gets a kernel's name and shape, and a function that calls the kernel so many times.
pub type Meter<'a> = &'a mut dyn FnMut(&str, Shape, &mut dyn FnMut(u32));

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    rows: usize,
    channels: usize,
    /// Only a GroupNorm has any.
    groups: usize,
    /// The elements by which each buffer misses a vector's alignment.
    offset: usize,
}

impl Shape {
    pub fn values(self) -> usize {
        self.rows * self.channels
    }
}

const fn shape(name: &'static str, rows: usize, channels: usize, groups: usize) -> Shape {
    Shape { name, rows, channels, groups, offset: 0 }
}

const SHAPES: [Shape; 8] = [
    shape("1 row of 768", 1, 768, 0),
    Shape { offset: 1, ..shape("8 rows of 75", 8, 75, 0) },
    shape("4 groups of 64 rows of 4", 64, 16, 4),
    shape("16 groups of 64 rows of 1", 64, 16, 16),
    shape("3 groups of 256 rows of 1", 256, 3, 3),
    shape("8 groups of 60 rows of 3", 60, 24, 8),
    shape("8 groups of 36 rows of 5", 36, 40, 8),
    shape("1 group of 16 rows of 64", 16, 64, 1),
];
const MOST_VALUES: usize = 1440;

#[repr(align(64))]
struct Buffer<T>([T; MOST_VALUES + 1]);

impl<T> Buffer<T> {
    fn of(seed: u64, value: impl Fn(f32) -> T) -> Self {
        let mut random = Random::new(seed);
        Self(core::array::from_fn(|_| value(random.bell())))
    }

    fn take(&mut self, shape: Shape, len: usize) -> &mut [T] {
        &mut self.0[shape.offset..][..len]
    }
}

/// Calls `work` with each shape, and the layer that the kernel's name starts with.
fn each_case<W: Number>(name: &str, work: &mut dyn FnMut(Shape, Case<'_, W>)) {
    let mut weight = Buffer::of(1, |draw| W::narrow(1.0 + draw / 6.0));
    let mut bias = Buffer::of(2, |draw| W::narrow(draw / 12.0));
    let shapes =
        SHAPES.into_iter().filter(|shape| (shape.groups > 0) == name.starts_with("GroupNorm"));
    for shape @ Shape { rows, channels, groups, .. } in shapes {
        let mut formulas =
            Formula::usual(channels).into_iter().chain(Formula::grouped(1e-5, groups, rows));
        let formula =
            formulas.find(|formula| name.starts_with(formula.name())).expect("no such layer");
        let case = Case {
            bias: (formula.name() != "RMSNorm").then_some(&*bias.take(shape, channels)),
            tier: if name.ends_with("Fast") { Tier::Fast } else { Tier::Precise },
            ..Case::new(formula, weight.take(shape, channels))
        };
        work(shape, case);
    }
}

/// Measures the call that it is given, from an input to an output and scales.
pub type Measure<'a, In, Out> =
    &'a mut dyn FnMut(&mut dyn FnMut(&[In], &mut [Out], &mut [f32], u32));
type Built = Result<(), Error>;

pub fn forward<In: Copy, Out: Copy>(layer: impl Layer<In, Out>, measure: Measure<In, Out>) {
    measure(&mut |x, y, _, times| traced(times, || black_box(&layer).forward(x, y)));
}

pub fn quantized(layer: impl ForwardQuantized<f32>, scaling: Scaling, measure: Measure<f32, i8>) {
    measure(&mut |x, y, scales, times| {
        traced(times, || black_box(&layer).forward_quantized(x, y, scaling.with(scales)));
    });
}

/// The models follow what a function of this name reaches, between its marks.
#[inline(never)]
fn traced(times: u32, mut call: impl FnMut() -> Result<(), Error>) {
    count_mark();
    let accepted = (0..times).all(|_| call().is_ok());
    count_mark();
    assert!(accepted, "a call was refused");
}

#[inline(never)]
fn count_mark() {
    black_box(0x5a);
}

pub fn floats<T: Number>(meter: Meter, name: &str, build: fn(&Case<T>, Measure<T, T>) -> Built) {
    let (mut x, mut y) = (Buffer::of(3, |draw| T::narrow(2.0 * draw)), Buffer::of(4, T::narrow));
    each_case(name, &mut |shape, case| {
        let (x, y) = (x.take(shape, shape.values()), y.take(shape, shape.values()));
        build(&case, &mut |call| meter(name, shape, &mut |times| call(x, y, &mut [], times)))
            .unwrap();
        case.check(x, y).expect(name);
    });
}

pub fn floats_to_i8(
    meter: Meter,
    (name, scaling): (&str, Scaling),
    build: fn(&Case<f32>, Scaling, Measure<f32, i8>) -> Built,
) {
    let (mut x, mut y) = (Buffer::of(3, |draw| 2.0 * draw), Buffer::of(4, |_| 0));
    let mut scales = Buffer::of(5, |_| 0.0);
    each_case(name, &mut |shape, case| {
        let (x, y) = (x.take(shape, shape.values()), y.take(shape, shape.values()));
        let scales = scales.take(shape, scaling.count(shape.channels, x.len()));
        build(&case, scaling, &mut |call| {
            meter(name, shape, &mut |times| call(x, y, scales, times))
        })
        .unwrap();
        case.check_quantized(Backend::detect().name(), (x, y), scaling, scales).expect(name);
    });
}

/// The inputs span ±8, or ±√β for DyISRU, and the outputs just hold every possible result.
pub fn integers<T: Step + Output<T>>(
    meter: Meter,
    name: &str,
    load: fn(&[u32], Measure<T, T>) -> Built,
) {
    let most = T::MAX as f32;
    let mut x = Buffer::of(3, |draw| T::clamped((draw / 4.0 * most) as i32));
    let (mut y, mut words) = (Buffer::of(4, |_| T::default()), [0; prepared_len(MOST_VALUES) + 1]);
    each_case(name, &mut |shape, case| {
        let (x, y) = (x.take(shape, shape.values()), y.take(shape, shape.values()));
        let greatest = if case.formula.name() == "DyISRU" { 17.35 } else { 8.0 };
        let [input, output]: [Quantization<T>; 2] = [greatest / most, case.scale_for_range(most)]
            .map(|scale| T::quantization(scale, -5).unwrap());
        let recipe = case.recipe().unwrap();
        let words = recipe.prepare(input, output, &mut words[shape.offset..]).unwrap();
        load(words, &mut |call| meter(name, shape, &mut |times| call(x, y, &mut [], times)))
            .unwrap();
        for (place, exact) in case.expect_steps(x, input, output) {
            let error =
                y[place].into() - T::clamped((exact + 0.5_f64.copysign(exact)) as i32).into();
            assert!(error.abs() <= 1, "{name} is {error} steps off at {place}");
        }
    });
}
