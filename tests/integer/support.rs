use dynorm::Layer;
use dynorm::quant::Quantization;
pub use dynorm_reference::scalar;
use dynorm_reference::{
    Case, Formula, IntegerKernels, Quantized, Random, Step, Tier, Version, backends,
};

/// Turns generic functions into a test for each pair of input and output types.
macro_rules! for_every_pair {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            $crate::support::for_every_pair!(@ $test: i8_to_i8 i8 i8, i16_to_i16 i16 i16, i16_to_i8 i16 i8);
        }
    )*};
    (@ $test:ident: $($name:ident $input:ident $output:ident),*) => {$(
        #[test]
        fn $name() {
            super::$test::<$input, $output>();
        }
    )*};
}

pub(crate) use for_every_pair;

/// Ranges at which each arithmetic is near its limit, in one tier or the other.
pub const RANGES: [f32; 12] = [
    127.0, 700.0, 1400.0, 2400.0, 4800.0, 16_000.0, 32_767.0, 62_000.0, 85_000.0, 125_000.0,
    170_000.0, 524_288.0,
];

/// Each arithmetic has loops of its own. The tiers differ only in which one they choose.
pub const RANGE_OF_EACH_ARITHMETIC: [f32; 4] = [127.0, 8000.0, 50_000.0, 500_000.0];

pub fn quantization<T: Step>(scale: f32, zero_point: i32) -> Quantization<T> {
    T::quantization(scale, zero_point).unwrap()
}

pub fn steps<T: Step>(values: impl IntoIterator<Item = i32>) -> Vec<T> {
    values.into_iter().map(T::clamped).collect()
}

pub fn every_value<T: Step>() -> Vec<T> {
    steps(-T::MAX - 1..=T::MAX)
}

/// `spread` is a share of the type's range.
pub fn bell<T: Step>(random: &mut Random, len: usize, spread: f32) -> Vec<T> {
    steps((0..len).map(|_| (random.bell() * spread * T::MAX as f32).round() as i32))
}

pub fn floats(random: &mut Random, len: usize) -> Vec<f32> {
    (0..len).map(|_| random.bell()).collect()
}

/// The layer whose range, as preparing defines it, is `range` output steps, in version 1.
pub fn with_range<'a, In: Step, Out: Step>(
    case: Case<'a, f32>,
    input: Quantization<In>,
    range: f32,
    zero_point: i32,
) -> Quantized<'a, In, Out> {
    let output = quantization(case.scale_for_range(range), zero_point);
    Quantized { case, input, output, version: Version::One }
}

/// Each layer with its usual parameters, a bias, and inputs up to ±8.
pub fn usual<'a, In: Step, Out: Step>(
    weight: &'a [f32],
    bias: &'a [f32],
    range: f32,
) -> [Quantized<'a, In, Out>; Formula::UNGROUPED] {
    Formula::usual(weight.len()).map(|formula| with_bias(formula, weight, bias, range))
}

/// As [`usual`], for any formula.
pub fn with_bias<'a, In: Step, Out: Step>(
    formula: Formula,
    weight: &'a [f32],
    bias: &'a [f32],
    range: f32,
) -> Quantized<'a, In, Out> {
    let case = Case { bias: Some(bias), ..Case::new(formula, weight) };
    with_range(case, quantization(8.0 / In::MAX as f32, -5), range, 3)
}

pub fn in_tier<In: Step, Out: Step>(layer: Quantized<In, Out>, tier: Tier) -> Quantized<In, Out> {
    Quantized { case: Case { tier, ..layer.case }, ..layer }
}

pub fn forward<In: Step, Out: Step>(layer: &(impl Layer<In, Out> + ?Sized), x: &[In]) -> Vec<Out> {
    let mut y = vec![Out::clamped(-77); x.len()];
    layer.forward(x, &mut y).unwrap();
    y
}

pub fn describe<In: Step, Out: Step>(layer: &Quantized<In, Out>) -> String {
    let Case { formula, tier, channels, .. } = layer.case;
    format!(
        "{formula:?}, {tier:?}, {channels} channels, from {:?} to {:?}, version {:?}",
        layer.input, layer.output, layer.version
    )
}

/// Checks both tiers of both versions against f64, and that every backend gives the scalar one's bits.
#[track_caller]
pub fn assert_meets_contract<In: Step, Out: Step + IntegerKernels<In>>(
    layer: Quantized<In, Out>,
    x: &[In],
) {
    // An emulator is slow at f64, and has only to show that its backend gives the scalar bits.
    let expected = std::env::var_os("DYNORM_EMULATED").is_none().then(|| layer.expect(x));
    let in_each_tier =
        |(layer, words): (_, Vec<_>)| Tier::ALL.map(|tier| (in_tier(layer, tier), words.clone()));
    for (layer, words) in layer.in_each_version().flat_map(in_each_tier) {
        let y = forward(&*layer.load(&words, None, scalar()).unwrap(), x);
        if let Some(Err(violation)) = expected.as_ref().map(|expected| layer.check(expected, &y)) {
            panic!("{}: {violation:?} from {:?}", describe(&layer), x[violation.index]);
        }
        for backend in backends().filter(|&backend| backend != scalar()) {
            let same = forward(&*layer.load(&words, None, backend).unwrap(), x) == y;
            assert!(same, "{backend} differs from scalar: {}", describe(&layer));
        }
    }
}

/// Adds these results to a digest.
pub fn digest<T: Step>(start: u32, values: &[T]) -> u32 {
    let add =
        |digest: u32, &y: &T| (digest.rotate_left(5) ^ y.into() as u32).wrapping_mul(0x9e37_79b1);
    values.iter().fold(start, add)
}
