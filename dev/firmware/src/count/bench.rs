//! Makes a kernel's parameters and inputs, has it measured, and logs its line.

use super::calls::{Call, Function};
use super::inputs::{Random, real, steps};
use super::meter;
use super::plain::{self, Real};
use super::shapes::{ODD, ROW, Shape};
use core::hint::black_box;
use dynorm::quant::{Quantization, Recipe, ResidualAdd, prepared_len};
use dynorm::{Error, Output};
use dynorm_reference::{Case, Formula, Number, Plain, Scaling, Step, Tier};
use zerocopy::{FromBytes, IntoBytes};

pub struct Bench {
    pub traced: bool,
    /// Three tensors of f32 and their parameters, which leaves a stack in 16 KB.
    pub memory: [u32; 3 * 1024 + 128],
}

pub struct Kernel {
    pub name: &'static str,
    pub shapes: &'static [Shape],
}

/// The greatest input of an integer layer, its greatest possible result in output steps, and whether
/// preparing tries a fit.
pub type Ranges = (f32, f32, bool);

/// Measures the call that it is given.
pub type Measure<'a, In, Out> = &'a mut dyn FnMut(&dyn Call<In, Out>);
type Built = Result<(), Error>;
type Load<In, Out> = fn(&[u32], ResidualAdd<In>, Measure<In, Out>) -> Built;

/// `unwrap` would link the formatting of floats.
pub fn valid<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|error| panic!("{}", error.summary()))
}

/// One kernel on one shape.
struct Run<'a> {
    name: &'static str,
    shape: Shape,
    traced: bool,
    memory: &'a mut [u32],
    /// The most that this kernel has taken so far.
    stack: &'a mut usize,
}

/// An ordinary input for a draw of [`Random::bell`], and the input at a place of a row for the slow paths.
type Inputs<In> = (fn(i16) -> In, fn(usize) -> In);

/// Also gets room for the scales that its call finds.
type BuildToI8<T> = fn(&Case<T>, Scaling, &mut [f32], Measure<T, i8>) -> Built;

/// A huge row that is off centre takes the slow paths.
fn float_inputs<T: Number>() -> Inputs<T> {
    let hard = |place: usize| {
        let huge: f32 = if T::NAME == "f16" { 3e4 } else { 1e38 };
        T::narrow(huge * [1.0, 2.0][place % 2])
    };
    (|draw| T::narrow(real(draw)), hard)
}

impl Bench {
    fn each_shape(&mut self, kernel: &Kernel, work: &mut dyn FnMut(Run)) {
        let (name, traced, stack) = (kernel.name, self.traced, &mut 0);
        for &shape in [ODD].iter().filter(|_| !traced).chain(kernel.shapes) {
            work(Run { name, shape, traced, memory: &mut self.memory, stack });
        }
    }

    #[inline(never)]
    pub fn floats<T: Number + Real, W: Number + Real>(
        &mut self,
        kernel: &Kernel,
        build: fn(&Case<W>, Measure<T, T>) -> Built,
    ) {
        self.each_shape(kernel, &mut |mut run| {
            let (case, parameters) = run.case(W::narrow);
            let plain = Function(|x: &[T], y: &mut [T]| {
                plain::forward(case.formula, parameters, (1.0, 1.0), x, y);
                Ok(())
            });
            valid(build(&case, &mut |call| run.measure(call, Some(&plain), float_inputs())));
        });
    }

    #[inline(never)]
    pub fn floats_to_i8<T: Number>(
        &mut self,
        kernel: &Kernel,
        scaling: Scaling,
        build: BuildToI8<T>,
    ) {
        self.each_shape(kernel, &mut |mut run| {
            let (case, _) = run.case(T::narrow);
            let found = run.take(scaling.count(case.channels, run.shape.values()));
            valid(build(&case, scaling, found, &mut |call| {
                run.measure(call, None, float_inputs())
            }));
        });
    }

    #[inline(never)]
    pub fn integers<In: Step + Real, Out: Step + Output<In> + Real>(
        &mut self,
        kernel: &Kernel,
        (greatest, range, is_fitted): Ranges,
        build: Load<In, Out>,
    ) {
        self.each_shape(kernel, &mut |mut run| {
            let (case, parameters) = run.case(|value| value);
            // A Cortex-M0 tries each i16 with a helper that kernels call too, which swamps the trace.
            let may_fit =
                !case.formula.is_norm() && (Out::MAX == 127 || case.formula.name() == "DyISRU");
            let is_slow =
                cfg!(not(target_has_atomic = "8")) && In::MAX > 127 && is_fitted && may_fit;
            if run.traced && is_slow && (kernel.name, run.shape.name) != ("DyISRU i16", ROW.name) {
                return;
            }
            let (step, scale) = (greatest / In::MAX as f32, case.scale_for_range(range));
            let (input, output) = (quantization::<In>(step), valid(Out::quantization(scale, 3)));
            let words = run.take(prepared_len(case.channels));
            let prepare = if is_fitted { Recipe::prepare } else { Recipe::prepare_without_fit };
            let words = valid(prepare(&valid(case.recipe()), input, output, words));
            let plain = Function(|x: &[In], y: &mut [Out]| {
                plain::forward(case.formula, parameters, (step, 1.0 / scale), x, y);
                Ok(())
            });
            // Each addend has a scale of its own, as in a model.
            let add =
                ResidualAdd::prepare(quantization(0.6 * step), quantization(0.7 * step), input);
            let add = ResidualAdd::load(&valid(add));
            let low_amplitude = |place| In::wrapped(place as i32 % 3);
            valid(build(words, valid(add), &mut |call| {
                run.measure(call, Some(&plain), (steps, low_amplitude))
            }));
        });
    }

    /// What preparing a row of 256 takes. It is not traced, so it has no cycles.
    #[inline(never)]
    pub fn preparing(&mut self, knee: f32) {
        if !self.traced {
            self.prepare::<i8, i8>("RMSNorm i8", 8.0, 127.0);
            self.prepare::<i8, i8>("DyT i8", 8.0, 127.0);
            self.prepare::<i8, i8>("DyISRU i8, up to 100·√β", 100.0 * knee, 250.0);
            self.prepare::<i16, i8>("DyT i16 to i8", 8.0, 127.0);
            self.prepare::<i16, i16>("DyISRU i16", 8.0, 32_767.0);
        }
    }

    fn prepare<In: Step, Out: Step + Output<In>>(
        &mut self,
        name: &'static str,
        greatest: f32,
        range: f32,
    ) {
        let mut run =
            Run { name, shape: ROW, traced: false, memory: &mut self.memory, stack: &mut 0 };
        let (case, _) = run.case(|value| value);
        let input = quantization::<In>(greatest / In::MAX as f32);
        let output = quantization::<Out>(case.scale_for_range(range));
        let (recipe, words) = (valid(case.recipe()), run.take(prepared_len(case.channels)));
        let prepare =
            Function(|_: &[u32], words: &mut [u32]| recipe.prepare(input, output, words).map(drop));
        let (ticks, stack) = meter::long_call(black_box(&prepare), (&[], words, &mut []));
        defmt::println!(
            "prepare {} | {} | {} values in {} ticks, 0 by libm; {} bytes of stack; at {}",
            name,
            ROW.name,
            ROW.values(),
            ticks,
            stack,
            prepare.address(),
        );
    }

    /// `input` is given draws of [`Random::bell`].
    #[inline(never)]
    pub fn function<In: Plain, Out: Plain>(
        &mut self,
        name: &'static str,
        input: fn(i16) -> In,
        call: &dyn Call<In, Out>,
    ) {
        let kernel = Kernel { name, shapes: &[ROW] };
        self.each_shape(&kernel, &mut |mut run| {
            run.measure(call, None, (input, |_| In::default()))
        });
    }
}

pub fn quantization<T: Step>(step: f32) -> Quantization<T> {
    valid(T::quantization(step, -5))
}

impl<'a> Run<'a> {
    fn take<T: Plain>(&mut self, count: usize) -> &'a mut [T] {
        let words = self.memory.split_off_mut(..(count * size_of::<T>()).div_ceil(4));
        let bytes = words.expect("the tensors do not fit").as_mut_bytes();
        <[T]>::mut_from_prefix_with_elems(bytes, count).unwrap_or_else(|_| unreachable!()).0
    }

    fn draw<T: Plain>(
        &mut self,
        count: usize,
        seed: u8,
        value: &dyn Fn(&mut Random) -> T,
    ) -> &'a mut [T] {
        let (values, mut random) = (self.take(count), Random::new(seed));
        values.fill_with(|| value(&mut random));
        values
    }

    /// The layer that the kernel's name starts with, and its weights and bias.
    fn case<W: Plain>(&mut self, narrow: fn(f32) -> W) -> (Case<'a, W>, (&'a [W], &'a [W])) {
        let Shape { channels, groups, positions, .. } = self.shape;
        let mut formulas =
            Formula::usual(channels).into_iter().chain(Formula::grouped(1e-5, groups, positions));
        let formula =
            formulas.find(|formula| self.name.starts_with(formula.name())).expect("no such layer");
        let weight = &*self.draw(channels, 1, &|random| narrow(1.0 + random.within(1)));
        let bias = &*self.draw(channels, 2, &|random| narrow(random.within(2)));
        let is_biased = !matches!(formula.per_group().0, Formula::RmsNorm { .. });
        let case = Case {
            formula,
            tier: Tier::Precise,
            channels,
            weight: Some(weight),
            bias: is_biased.then_some(bias),
        };
        (case, (weight, bias))
    }

    #[inline(never)]
    fn measure<In: Plain, Out: Plain>(
        &mut self,
        call: &dyn Call<In, Out>,
        plain: Option<&dyn Call<In, Out>>,
        (ordinary, hard): Inputs<In>,
    ) {
        let (name, shape, values, call) =
            (self.name, self.shape.name, self.shape.values(), black_box(call));
        // A trace of soft floats takes seconds for each long tensor.
        let is_soft =
            cfg!(not(target_abi = "eabihf")) && (name.contains("f32") || name.contains("f16"));
        if self.traced && is_soft && values > ROW.values() {
            return;
        }
        let value = |random: &mut Random| ordinary(random.bell());
        let (x, y) = (self.draw(values, 7, &value), self.take(values));
        let residual = self.draw(if call.takes_residual() { values } else { 0 }, 8, &value);
        if self.traced {
            meter::mark(call, (x, y, residual));
            return defmt::println!("{} | {}", name, shape);
        }
        let ticks = meter::ticks(call, (x, y, residual));
        let plain = plain.filter(|_| shape == ROW.name && !call.takes_residual());
        let plain = plain.map_or(0, |plain| meter::ticks(plain, (x, y, residual)));
        let usual = meter::stack(call, (x, y, residual));
        x.iter_mut().enumerate().for_each(|(place, x)| *x = hard(place));
        residual.fill(In::default());
        *self.stack = meter::stack(call, (x, y, residual)).max(usual).max(*self.stack);
        if shape != ODD.name {
            defmt::println!(
                "{} | {} | {} values in {} ticks, {} by libm; {} bytes of stack; at {}",
                name,
                shape,
                values,
                ticks,
                plain,
                *self.stack,
                call.address(),
            );
        }
    }
}
