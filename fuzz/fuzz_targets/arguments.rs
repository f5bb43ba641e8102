//! Any lengths and parameters: an error just where the docs say, with nothing written, and no panic.
#![no_main]

use arbitrary::Arbitrary;
use dynorm::quant::{self, Calibrator, Quantization, Tensor};
use dynorm::{Backend, Error, Fast, Precise};
use dynorm_reference::scenario::{
    Call, Finite, FloatTypes, IntegerTypes, may_be_unweighted, with_floats, with_integers,
};
use dynorm_reference::{
    AnyLayer, Case, FloatKernels, Form, Formula, IntegerKernels, Memory, Number, Quantized, Step,
    Target, Tier, Version,
};

#[derive(Arbitrary, Debug)]
struct Input {
    subject: Subject,
    call: Call,
    kind: u8,
    fast: bool,
    scalars: [Scalar; 3],
    channels: Count,
    weighted: bool,
    /// Each length is the right one, unless it is given.
    bias: Option<Option<u8>>,
    rows: u8,
    lengths: [Option<u8>; 4],
    first_channel: Count,
    quantizations: [(Scalar, i16); 2],
    /// Repeated to fill each buffer.
    values: [Scalar; 5],
    /// The groups and the positions.
    grouping: [Count; 2],
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Subject {
    Float(FloatTypes),
    Integer(IntegerTypes),
    Functions(IntegerTypes),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Scalar {
    Positive(Finite),
    Finite(Finite),
    /// 0, ∞ or NaN, with either sign.
    Special(u8),
}

impl Scalar {
    fn get(self) -> f32 {
        match self {
            Self::Positive(Finite(value)) => value.abs(),
            Self::Finite(Finite(value)) => value,
            Self::Special(which) => [0.0, f32::INFINITY, f32::NAN][usize::from(which) % 3]
                .copysign(f32::from(which as i8)),
        }
    }
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Count {
    Small(u8),
    /// Within 2 of a power of two, which may be 2^64.
    NearPower(u8, i8),
}

impl Count {
    fn get(self) -> usize {
        match self {
            Self::Small(count) => usize::from(count % 72),
            Self::NearPower(bit, by) => {
                1_usize.unbounded_shl(u32::from(bit % 65)).wrapping_add_signed((by % 3).into())
            }
        }
    }
}

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], len: usize, most: usize, seed: u32| {
    dynorm_fuzz::mutate(data, len, most, seed)
});
libfuzzer_sys::fuzz_target!(|input: Input| match input.subject {
    Subject::Float(types) => with_floats!(types, floats(&input)),
    Subject::Integer(types) => with_integers!(types, integers(&input)),
    Subject::Functions(types) => with_integers!(types, functions(&input)),
});

/// Buffers are never longer than this, whatever the layer's channels.
const LONGEST: usize = 300;

impl Input {
    fn fill<T>(&self, len: usize, convert: impl Fn(f32) -> T) -> Vec<T> {
        self.values.iter().cycle().take(len).map(|value| convert(value.get())).collect()
    }

    fn length(&self, which: usize, right: usize) -> usize {
        self.lengths[which].map_or(right, usize::from)
    }

    /// The formula, and whether its parameters are allowed.
    fn formula(&self, channels: usize) -> (Formula, bool) {
        let scalars @ [first, ..] = self.scalars.map(Scalar::get);
        let [groups, positions] = self.grouping.map(Count::get);
        let formula =
            match (usize::from(self.kind) % Formula::COUNT).checked_sub(Formula::UNGROUPED) {
                Some(kind) => Formula::grouped(first, groups, positions)[kind],
                None => Formula::of_kind(self.kind.into(), scalars),
            };
        let divides = |positions: usize, most: u128| {
            let sample = channels as u128 * positions as u128;
            let fits =
                sample <= usize::MAX as u128 && groups > 0 && channels.is_multiple_of(groups);
            first >= 0.0 && fits && (1..=most).contains(&(sample / groups as u128))
        };
        let allowed = match formula {
            Formula::RmsNorm { eps } | Formula::LayerNorm { eps } => eps >= 0.0,
            Formula::Dyt { .. } => true,
            Formula::DyIsru { beta, .. } => beta > 0.0,
            Formula::Derf { shift, .. } => shift.is_finite(),
            Formula::GroupedRmsNorm { .. } | Formula::GroupedLayerNorm { .. } => {
                divides(1, 1 << 16)
            }
            Formula::GroupNorm { .. } => divides(positions, 1 << 24),
        };
        (formula, allowed && first.is_finite() && formula.gain().is_finite())
    }

    /// Calls `check` with the case, and whether its constructor must accept it.
    fn with_case<T: Number, W: Number + FloatKernels<T>>(&self, check: impl Fn(Case<W>, bool)) {
        let weighted = self.weighted || !may_be_unweighted::<W>();
        let channels = if weighted { self.channels.get() % LONGEST } else { self.channels.get() };
        let weight = weighted.then(|| self.fill(channels, W::narrow));
        let bias = self.bias.map(|len| len.map_or(channels.min(LONGEST), usize::from));
        let bias = bias.map(|len| self.fill(len, W::narrow));
        let ((formula, allowed), tier) =
            (self.formula(channels), Tier::ALL[usize::from(self.fast)]);
        let case =
            Case { formula, tier, channels, weight: weight.as_deref(), bias: bias.as_deref() };
        check(case, allowed && channels > 0 && case.bias.is_none_or(|bias| bias.len() == channels));
    }

    fn quantization<T: Step>(&self, which: usize) -> Option<Quantization<T>> {
        let (scale, zero_point) = (self.quantizations[which].0.get(), self.quantizations[which].1);
        // Three in four are 0, as `i16` needs.
        let zero_point = if zero_point % 4 == 1 { i32::from(zero_point / 128) } else { 0 };
        let zero_points = if T::MAX == 127 { -128..=127 } else { 0..=0 };
        let allowed = scale > 0.0 && scale.is_finite() && zero_points.contains(&zero_point);
        expect(Quantization::new(scale, zero_point), allowed)
    }
}

#[track_caller]
fn expect<T>(result: Result<T, Error>, allowed: bool) -> Option<T> {
    let message = result.as_ref().err().map(Error::to_string);
    assert_eq!(message.is_none(), allowed, "{message:?}");
    result.ok()
}

fn floats<T: Number, W: Number + FloatKernels<T>>(input: &Input) {
    input.with_case::<T, W>(|case, allowed| {
        if let Some(layer) = expect(case.build::<T>(input.call.backend()), allowed) {
            call(input, &layer, T::narrow, T::narrow);
        }
    });
}

fn integers<In: Step, Out: Step + IntegerKernels<In> + Target<In>>(input: &Input) {
    let (Some(from), Some(to)) = (input.quantization::<In>(0), input.quantization::<Out>(1)) else {
        return;
    };
    input.with_case::<f32, f32>(|case, allowed| {
        let Some(recipe) = expect(case.recipe(), allowed) else { return };
        let version = Version::ALL[case.channels % 3 % 2];
        let layer = Quantized { case, input: from, output: to, version };
        let mut buffer = vec![7; input.length(3, quant::prepared_len(case.channels.min(LONGEST)))];
        let mut values = case.weight.into_iter().chain(case.bias).flatten();
        let group_len = case.formula.sample_len(case.channels) / case.formula.per_group().1;
        let is_valid =
            case.channels.max(group_len) <= 65_536 && values.all(|value| value.is_finite());
        let arrays = 1 + usize::from(case.bias.is_some());
        let has_i16_weights = is_valid
            && layer.prepare().is_ok_and(|words| matches!(Version::codes(&words), [4 | 5, _]));
        let fits = is_valid
            && buffer.len()
                >= 22 + arrays * case.channels.div_ceil(1 + usize::from(has_i16_weights));
        let prepared = version.prepare(recipe, (from, to), &mut buffer);
        let refusable = layer.range() > 524_288.0 && matches!(prepared, Err(Error::Range(_)));
        let Some(words) = expect(prepared, fits && !refusable) else {
            return assert!(buffer.iter().all(|&word| word == 7), "the buffer was written");
        };
        let layer = layer.load(words, None, input.call.backend()).unwrap();
        call(input, &layer, |x| In::clamped(x as i32), |y| Out::clamped(y as i32));
    });
}

fn call<In, Out>(
    input: &Input,
    layer: &AnyLayer<In, Out>,
    to_in: fn(f32) -> In,
    to_out: fn(f32) -> Out,
) where
    In: Copy + Default + PartialEq + 'static,
    Out: Target<In> + PartialEq,
{
    let (channels, first) = (layer.channels(), input.first_channel.get());
    let form = match input.call.form(layer) {
        Form::Part(_) => Form::Part(first),
        Form::PartInPlace(_) => Form::PartInPlace(first),
        form => form,
    };
    let sample = channels * layer.positions().unwrap_or(1);
    let len = input.length(0, sample.saturating_mul(usize::from(input.rows % 5)).min(LONGEST));
    let ([mut for_x, mut for_residual, mut for_y], _) = input.call.memory();
    let x = for_x.hold(&input.fill(len, to_in));
    let residual = for_residual.hold(&vec![to_in(77.0); input.length(1, len)]);
    let y = for_y.hold(&vec![to_out(-77.0); input.length(2, len)]);

    let len = if form.is_in_place() { y.len() } else { len };
    let allowed = y.len() == len
        && match form {
            Form::Part(_) | Form::PartInPlace(_) => first as u128 + len as u128 <= channels as u128,
            Form::Residual => len.is_multiple_of(sample) && residual.len() == len,
            _ => len.is_multiple_of(sample),
        };
    if expect(layer.call(form, x, residual, y), allowed).is_none() {
        assert!(residual.iter().all(|&sum| sum == to_in(77.0)), "the residual was written");
        assert!(y.iter().all(|&y| y == to_out(-77.0)), "the output was written");
    }
}

/// All that is not a layer.
fn functions<In: Step, Out: Step>(input: &Input) {
    let (backend, len) = (input.call.backend(), input.length(0, input.channels.get() % LONGEST));
    let (reals, steps) = (input.fill(len, |x| x), input.fill(len, |x| x as i16));
    type Function = fn(Backend, &[f32], &mut [f32]) -> Result<(), Error>;
    let functions: [Function; 6] = [
        |backend, x, y| backend.tanh_slice(Precise, x, y),
        |backend, x, y| backend.tanh_slice(Fast, x, y),
        |backend, x, y| backend.rsqrt_slice(Precise, x, y),
        |backend, x, y| backend.rsqrt_slice(Fast, x, y),
        |backend, x, y| backend.erf_slice(Precise, x, y),
        |backend, x, y| backend.erf_slice(Fast, x, y),
    ];
    map(input, &reals, 7.0, |x, y| functions[usize::from(input.kind) % 6](backend, x, y));
    map(input, &steps, 7, if input.fast { quant::tanh_slice } else { quant::erf_slice });
    if let Some(quantization) = input.quantization::<In>(0) {
        let steps = input.fill(len, |x| In::clamped(x as i32));
        map(input, &reals, In::clamped(7), |x, y| backend.quantize(quantization, x, y));
        map(input, &steps, 7.0, |x, y| backend.dequantize(quantization, x, y));
    }

    let scale = input.scalars[0].get();
    expect(Tensor::i16(&steps, scale), scale > 0.0 && scale.is_finite());

    let mut calibrator = Calibrator::new();
    let observed = expect(calibrator.observe(&reals), reals.iter().all(|x| x.is_finite()));
    expect(calibrator.symmetric::<Out>(), observed.is_some() && len > 0);
    expect(calibrator.asymmetric(), observed.is_some() && len > 0);
}

fn map<X: Copy + Default + 'static, Y: Copy + Default + PartialEq + 'static>(
    input: &Input,
    x: &[X],
    canary: Y,
    function: impl Fn(&[X], &mut [Y]) -> Result<(), Error>,
) {
    let ([mut for_x, _, mut for_y], _) = input.call.memory();
    let y = for_y.hold(&vec![canary; input.length(2, x.len())]);
    let allowed = x.len() == y.len();
    if expect(function(for_x.hold(x), y), allowed).is_none() {
        assert!(y.iter().all(|&y| y == canary), "the output was written");
    }
}
