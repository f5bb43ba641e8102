//! One case: a layer in any form, and then again in a form that must give the same bits.

use super::exchange::{Exchange, Job};
use anyhow::{Context, Result, anyhow, bail, ensure};
use arbitrary::{Arbitrary, Unstructured};
use dynorm_reference::order::{Order, Subject};
use dynorm_reference::scenario::{
    ActivationCase, Call, Damage, HiddenDamage, Layer, Rows, Scales, Types,
};
use dynorm_reference::scenario::{PreparedCase, opposite, with_floats, with_integers};
use dynorm_reference::{
    Case, Form, Formula, IntegerKernels, Number, Plain, Random, Step, Tier, Violation,
};
use dynorm_reference::{dynorm, scalar};

/// Its place among the prepared words.
const INPUT_ZERO_POINT: usize = 4;

#[derive(Arbitrary, Debug)]
struct Input {
    types: Types,
    call: Call,
    offsets: [[u8; 5]; 2],
    part_len: u16,
    /// It takes the layer's place in one case of five.
    activation: (u8, ActivationCase),
    layer: Layer,
    scales: Scales,
    /// Whether an integer layer's biases are the [`opposite`] of its results.
    cancel: bool,
    x: Rows,
    residual: Rows,
    hidden_damage: Option<HiddenDamage>,
    damage: Option<Damage>,
}

pub fn run(seed: u64, board: &mut Exchange) -> Result<()> {
    // Neighbouring seeds would start with related numbers.
    let mut random = Random::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29));
    let bytes: [u8; 640] = std::array::from_fn(|_| (random.bits() >> 24) as u8);
    let input = Input::arbitrary(&mut Unstructured::new(&bytes))?;
    let is_activation = input.activation.0.is_multiple_of(5);
    match input.types {
        Types::Float(types) if is_activation => {
            with_floats!(types, float_activation(&input, board))
        }
        Types::Integer(types) if is_activation => {
            with_integers!(types, integer_activation(&input, board))
        }
        Types::Float(types) => with_floats!(types, floats(&input, board)),
        Types::Integer(types) => with_integers!(types, integers(&input, board)),
    }
}

fn floats<T: Number, W: Number>(input: &Input, board: &mut Exchange) -> Result<()> {
    let (_, mut parameters) = input.call.memory();
    let (case, rows) = (input.layer.case::<W>(&mut parameters), input.layer.shape.rows);
    let [x, residual] = [&input.x, &input.residual].map(|x| x.floats::<T>(rows, case.channels));
    let order = input.order::<T, T, W>([T::NAME, W::NAME], &case);
    let backend = board.backend;
    let calls = Calls {
        input,
        order,
        parameters: [case.weight, case.bias].map(Option::unwrap_or_default),
        rows: &normalized(order, &x, &residual, float_sum(backend)),
        // The last sample alone.
        again: (Form::Forward, x.len() - case.formula.sample_len(case.channels)),
        same_bits: order.form != Form::ChannelsFirst,
    };
    let check = |form, x: &[T], y: &[T]| {
        // Columns with a subnormal value go through the scalar FPU, which does not flush.
        let is_group_norm = matches!(case.formula, Formula::GroupNorm { .. });
        let by_columns = form == Form::ChannelsFirst && !is_group_norm;
        if backend != "helium" || by_columns {
            return case.check_on(backend, x, y).map(drop);
        }
        let [weight, bias] = [case.weight, case.bias].map(|values| values.map(flushed));
        let (weight, bias) = (weight.as_deref(), bias.as_deref());
        let case = Case { formula: with_flushed_parameters(case.formula), weight, bias, ..case };
        case.check_on(backend, &flushed(x), y).map(drop)
    };
    calls.judge(board, [&x, &residual], Some(&check))
}

fn float_activation<T: Number, W: Number>(input: &Input, board: &mut Exchange) -> Result<()> {
    let case = &input.activation.1;
    let [x, residual] = [&input.x, &input.residual].map(|x| x.floats::<T>(1, case.values()));
    let order = input.activation_order::<T, T>([T::NAME, W::NAME]);
    let rows = &normalized(order, &x, &residual, float_sum(board.backend));
    let check = |_, x: &[T], y: &[T]| case.activation.check(order.tier, x, y).map(drop);
    Calls::<T, W>::of_activation(input, order, &[], rows).judge(
        board,
        [&x, &residual],
        Some(&check),
    )
}

fn float_sum<T: Number>(backend: &str) -> impl Fn(T, T) -> T {
    let as_read = move |value: T| if backend == "helium" { flush(value) } else { value };
    move |a, b| as_read(T::narrow((as_read(a).widen() + as_read(b).widen()) as f32))
}

fn flush<T: Number>(value: T) -> T {
    if (value.widen() as f32).is_subnormal() { T::default() } else { value }
}

fn flushed<T: Number>(values: &[T]) -> Vec<T> {
    values.iter().copied().map(flush).collect()
}

/// eps and β pass through the scalar FPU first, which does not flush.
fn with_flushed_parameters(formula: Formula) -> Formula {
    match formula {
        Formula::Dyt { alpha, gain } => Formula::Dyt { alpha: flush(alpha), gain: flush(gain) },
        Formula::DyIsru { beta, gain } => Formula::DyIsru { beta, gain: flush(gain) },
        Formula::Derf { alpha, shift, gain } => {
            Formula::Derf { alpha: flush(alpha), shift: flush(shift), gain: flush(gain) }
        }
        norm => norm,
    }
}

fn integers<In: Step, Out: Step + IntegerKernels<In>>(
    input: &Input,
    board: &mut Exchange,
) -> Result<()> {
    let (_, mut parameters) = input.call.memory();
    let (case, rows) = (input.layer.case::<f32>(&mut parameters), input.layer.shape.rows);
    let [x, residual] = [&input.x, &input.residual].map(|x| x.steps::<In>(rows, case.channels));
    let opposite = input.cancel.then(|| opposite(input.scales.quantized::<In, Out>(case), &x));
    let case = Case { bias: opposite.as_deref().or(case.bias), ..case };
    let layer = input.scales.quantized::<In, Out>(case);
    let Ok(sound) = layer.prepare() else { return Ok(()) };
    let load = |words: &[u32]| {
        layer.load(words, None, scalar()).map(|loaded| (loaded.channels(), loaded.positions()))
    };
    let words = match (&input.hidden_damage, &input.damage) {
        (Some(damage), _) => damage.of(sound.clone(), |words| load(words).is_ok()),
        (None, Some(damage)) => damage.of(sound.clone()),
        (None, None) => sound.clone(),
    };

    let order = input.order::<In, Out, f32>([In::NAME, Out::NAME], &case);
    // The two layouts have loops of their own.
    let again = if order.form == Form::ChannelsFirst { Form::Forward } else { Form::ChannelsFirst };
    let calls = Calls {
        input,
        order,
        parameters: [&words, &[]],
        rows: &normalized(order, &x, &residual, integer_sum(&words)),
        again: (again, 0),
        same_bits: true,
    };
    // A damaged layer has no formula to meet, but it too must give the bits of the host.
    let check = |_, x: &[In], y: &[Out]| {
        if words == sound {
            layer.check(&layer.expect(x), y)?;
        }
        has_the_bits_of(&*layer.load(&words, None, scalar()).expect("the words load"), x, y)
    };
    // Words that are refused, or that now have another shape, need only stay in their buffers.
    let has_its_shape = load(&words) == Ok((case.channels, case.formula.positions()));
    calls.judge(board, [&x, &residual], has_its_shape.then_some(&check))
}

fn integer_activation<In: Step, Out: Step + IntegerKernels<In>>(
    input: &Input,
    board: &mut Exchange,
) -> Result<()> {
    let case = &input.activation.1;
    let Some(PreparedCase { words, sides }) = case.prepared::<In, Out>() else { return Ok(()) };
    let [x, residual] = [&input.x, &input.residual].map(|x| x.steps::<In>(1, case.values()));
    let order = input.activation_order::<In, Out>([In::NAME, Out::NAME]);
    let (rows, on_host) = (
        &normalized(order, &x, &residual, integer_sum(&words)),
        case.activation.load((order.tier, &words), scalar())?,
    );
    let check = |_, x: &[In], y: &[Out]| {
        sides.map_or(Ok(()), |sides| case.activation.check_steps((order.tier, sides), x, y))?;
        has_the_bits_of(&*on_host, x, y)
    };
    Calls::of_activation(input, order, &words, rows).judge(board, [&x, &residual], Some(&check))
}

fn integer_sum<T: Step>(words: &[u32]) -> impl Fn(T, T) -> T {
    let zero_point = words.get(INPUT_ZERO_POINT).map_or(0, |&word| word as i32);
    move |a, b| T::clamped((a.into() + b.into()).wrapping_sub(zero_point))
}

fn has_the_bits_of<In: Step, Out: Step>(
    layer: &dyn dynorm::Layer<In, Out>,
    x: &[In],
    y: &[Out],
) -> Result<(), Violation> {
    let mut on_host = vec![Out::default(); x.len()];
    layer.forward(x, &mut on_host).expect("the layer has this many channels");
    let steps = |values: &[Out], index: usize| f64::from(values[index].into());
    (0..y.len()).find(|&index| y[index] != on_host[index]).map_or(Ok(()), |index| {
        Err(Violation { index, got: steps(y, index), exact: steps(&on_host, index), bound: 0.0 })
    })
}

impl Input {
    fn order<In, Out, W>(&self, types: [&'static str; 2], case: &Case<W>) -> Order {
        self.order_of::<In, Out>(types, Subject::Layer(case.formula), case.tier, case.channels)
    }

    fn activation_order<In, Out>(&self, types: [&'static str; 2]) -> Order {
        let case = &self.activation.1;
        self.order_of::<In, Out>(types, Subject::Activation(case.activation), case.tier(), 1)
    }

    fn order_of<In, Out>(
        &self,
        types: [&'static str; 2],
        subject: Subject,
        tier: Tier,
        channels: usize,
    ) -> Order {
        let has_parts = matches!(subject, Subject::Layer(formula) if !formula.is_norm());
        let form = self.call.form_among(channels, |form| {
            (!form.is_in_place() || size_of::<In>() == size_of::<Out>())
                && (form.first_channel().is_none() || has_parts)
        });
        Order { types, subject, tier, channels, form, buffers: Default::default(), bytes: 0 }
    }
}

/// The rows that the layer gets to see.
fn normalized<T: Copy>(order: Order, x: &[T], residual: &[T], add: impl Fn(T, T) -> T) -> Vec<T> {
    match order.form {
        Form::Residual => x.iter().zip(residual).map(|(&a, &b)| add(a, b)).collect(),
        _ => x.to_vec(),
    }
}

/// Holds a form's results for some rows to the contract.
type Check<'a, In, Out> = &'a dyn Fn(Form, &[In], &[Out]) -> Result<(), Violation>;

/// The two calls of a case.
struct Calls<'a, In, W> {
    input: &'a Input,
    order: Order,
    parameters: [&'a [W]; 2],
    rows: &'a [In],
    /// The second call's form, and the element of `rows` at which it starts.
    again: (Form, usize),
    same_bits: bool,
}

impl<'a, In: Plain, W: Plain> Calls<'a, In, W> {
    /// The second call leaves out the first value, so the others change their places in a vector.
    fn of_activation(input: &'a Input, order: Order, words: &'a [W], rows: &'a [In]) -> Self {
        Self {
            input,
            order,
            parameters: [words, &[]],
            rows,
            again: (Form::Forward, 1),
            same_bits: true,
        }
    }

    fn judge<Out: Plain>(
        &self,
        board: &mut Exchange,
        addends: [&[In]; 2],
        check: Option<Check<In, Out>>,
    ) -> Result<()> {
        let Order { types, subject, tier, channels, form, .. } = self.order;
        let describe =
            || format!("{subject:?}, {types:?}, {tier:?}, {form:?}, {channels} channels");
        self.compare(board, addends, check).with_context(describe)
    }

    fn compare<Out: Plain>(
        &self,
        board: &mut Exchange,
        [x, residual]: [&[In]; 2],
        check: Option<Check<In, Out>>,
    ) -> Result<()> {
        let Self { input, order, parameters, rows, again: (again, from), same_bits } = *self;
        // A part is one of the last row, and may be empty.
        let taken = order.form.first_channel().map_or(0..x.len(), |first| {
            let start = x.len() - order.channels + first;
            start..start + usize::from(input.part_len) % (order.channels - first + 1)
        });
        let job = |form, buffers, offsets| {
            Job::new::<In, Out, W>(Order { form, ..order }, parameters, buffers, offsets)
        };
        let jobs = [
            job(order.form, [&x[taken.clone()], residual], input.offsets[0]),
            job(again, [&rows[from..], &[]], input.offsets[1]),
        ];
        let (Some(outcomes), Some(check)) = (board.run::<In, Out>(jobs)?, check) else {
            return Ok(());
        };
        let [Some(first), Some(second)] = outcomes else { bail!("a call was refused") };

        let check = |form, x: &[In], y: &[Out]| {
            let outside = |wrong: Violation| {
                anyhow!("{form:?} is outside the contract: {wrong:?} from {:?}", x[wrong.index])
            };
            check(form, x, y).map_err(outside)
        };
        ensure!(are_same(&first.input, rows), "another sum is stored");
        check(again, &rows[from..], &second.output)?;
        if order.form.first_channel().is_none() {
            check(order.form, rows, &first.output)?;
        }
        let shared = taken.start.max(from);
        let agree =
            are_same(&first.output[shared - taken.start..], &second.output[shared - from..]);
        ensure!(agree || !same_bits, "{again:?} gives other bits");
        Ok(())
    }
}

/// Up to the end of the shorter. All NaN count as one.
fn are_same<T: Plain>(a: &[T], b: &[T]) -> bool {
    a.iter().zip(b).all(|(a, b)| a.as_bytes() == b.as_bytes() || a.ne(a) && b.ne(b))
}
