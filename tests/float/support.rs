use dynorm::quant::Quantization;
use dynorm::{Backend, Layer};
use dynorm_reference::{
    Case, FloatKernels, Form, Formula, Heap, Number, Random, Scaling, Steps, Tier, backends,
    transpose,
};

/// Turns generic functions into a test for each pair of activation and weight types.
macro_rules! for_every_type {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use dynorm::{bf16, f16};
            $crate::support::for_every_type!(@ $test: in_f32 f32 f32, in_f16 f16 f16, in_bf16 bf16 bf16,
                in_f16_with_f32_weights f16 f32, in_bf16_with_f32_weights bf16 f32);
        }
    )*};
    (@ $test:ident: $($name:ident $activation:ident $weight:ident),*) => {$(
        #[test]
        fn $name() {
            super::$test::<$activation, $weight>();
        }
    )*};
}

pub(crate) use for_every_type;

/// Where a test must be quick, these reach a lone tail, whole vectors, whole blocks and a block
/// with a tail, on every backend.
pub const TELLING_WIDTHS: [usize; 8] = [1, 3, 8, 17, 32, 64, 83, 128];

pub fn narrow<T: Number>(values: &[f32]) -> Vec<T> {
    values.iter().map(|&value| T::narrow(value)).collect()
}

pub fn bell<T: Number>(random: &mut Random, len: usize, spread: f32) -> Vec<T> {
    (0..len).map(|_| T::narrow(random.bell() * spread)).collect()
}

/// For comparing results exactly. NaNs count as equal.
pub fn bits<T: Number>(values: &[T]) -> Vec<Option<u64>> {
    values.iter().map(|value| value.bits()).collect()
}

/// Weights and biases of both signs.
pub struct Parameters<W> {
    pub weight: Vec<W>,
    pub bias: Vec<W>,
}

impl<W: Number> Parameters<W> {
    pub fn new(random: &mut Random, channels: usize) -> Self {
        Self { weight: bell(random, channels, 1.5), bias: bell(random, channels, 0.5) }
    }

    /// Each formula in both tiers, with and without the bias.
    pub fn cases_of(&self, formulas: &[Formula]) -> Vec<Case<'_, W>> {
        let mut cases = Vec::new();
        for &formula in formulas {
            for tier in Tier::ALL {
                for bias in [None, Some(self.bias.as_slice())] {
                    cases.push(Case { tier, bias, ..Case::new(formula, &self.weight) });
                }
            }
        }
        cases
    }

    pub fn cases(&self) -> Vec<Case<'_, W>> {
        self.cases_of(&Formula::usual(self.weight.len()))
    }
}

pub fn forward<T: Number>(layer: &(impl Layer<T> + ?Sized), x: &[T]) -> Vec<T> {
    // Not a value that a skipped element could pass with.
    let mut y = vec![T::narrow(-12345.0); x.len()];
    layer.forward(x, &mut y).unwrap();
    y
}

/// Takes and gives rows, and runs the layer on their transpose.
pub fn forward_channels_first<T: Number>(layer: &dyn Layer<T>, x: &[T]) -> Vec<T> {
    let mut y = vec![T::narrow(-12345.0); x.len()];
    layer.forward_channels_first(&transpose(x, layer.channels()), &mut y).unwrap();
    transpose(&y, x.len() / layer.channels())
}

pub fn describe<W>(case: &Case<W>, backend: Backend) -> String {
    let bias = if case.bias.is_some() { "with" } else { "without" };
    format!(
        "{:?}, {:?}, {} channels, {bias} bias, {backend}",
        case.formula, case.tier, case.channels
    )
}

#[track_caller]
pub fn assert_within_contract<T: Number, W: Number>(
    case: &Case<W>,
    backend: Backend,
    x: &[T],
    y: &[T],
) {
    if let Err(violation) = case.check(x, y) {
        panic!("{}: {violation:?} from {:?}", describe(case, backend), x[violation.index]);
    }
}

/// Checks both layouts on every backend.
#[track_caller]
pub fn assert_meets_contract<T: Number, W: Number + FloatKernels<T>>(case: &Case<W>, x: &[T]) {
    for backend in backends() {
        let layer = case.layer(backend);
        assert_within_contract(case, backend, x, &forward(&*layer, x));
        let in_planes = layer.run(Form::ChannelsFirst, x, &[], &mut Heap::anywhere());
        assert_within_contract(case, backend, x, &in_planes.output);
    }
}

/// Each kind of scale. The given one saturates at about -3 and 3.
pub fn scalings() -> [Scaling; 3] {
    Scaling::all(Quantization::new(0.023, -7).unwrap())
}

#[track_caller]
pub fn assert_steps_within_contract<T: Number, W: Number>(
    case: &Case<W>,
    backend: Backend,
    scaling: Scaling,
    Steps { input, q, scales }: &Steps<T>,
) {
    if let Err(violation) = case.check_quantized(backend.name(), (input, q), scaling, scales) {
        panic!("{}, {scaling:?}: {violation:?} with {scales:?}", describe(case, backend));
    }
}
