//! The integer layers' contract, and their layer for a case that is chosen at run time.

use super::any_layer::AnyLayer;
use crate::{Case, Step, Version, Violation, in_order};
use dynorm::quant::{self, Calibrator, Header, Quantization, ResidualAdd};
use dynorm::{Backend, Error, Kind, Output};
use dynorm_runtime::{IntegerKernels, IntegerLayer};

/// An integer layer: all that its results depend on, apart from the input.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub struct Quantized<'a, In, Out> {
    pub case: Case<'a, f32>,
    pub input: Quantization<In>,
    pub output: Quantization<Out>,
    pub version: Version,
}

impl<'a, In: Step, Out: Step + Output<In>> Quantized<'a, In, Out> {
    /// Takes both quantizations from the samples `x`, for version 2. Returns `x` in steps too.
    pub fn calibrated(case: Case<'a, f32>, x: &[f32]) -> (Self, Vec<In>) {
        let (mut inputs, mut outputs) = (Calibrator::new(), Calibrator::new());
        for row in x.chunks(case.formula.sample_len(case.channels)) {
            let y: Vec<f32> = case.expect(row).map(|(exact, _)| exact as f32).collect();
            inputs.observe(row).and(outputs.observe(&y)).unwrap();
        }
        let (input, mut q) = (In::calibrate(&inputs), vec![In::default(); x.len()]);
        input.quantize(x, &mut q).unwrap();
        (Self { case, input, output: Out::calibrate(&outputs), version: Version::Two }, q)
    }

    /// `(max|w| · max|n| + max|b|) / output scale`, which preparing must accept up to 2^19.
    pub fn range(&self) -> f64 {
        self.case.reach() / f64::from(self.output.scale())
    }

    /// The layer in each version, with its words. Version 2 is left out where it computes as 1 does.
    pub fn in_each_version(self) -> impl Iterator<Item = (Self, Vec<u32>)> {
        let [first, second] = Version::ALL.map(|version| {
            let layer = Self { version, ..self };
            (layer, layer.prepare().unwrap_or_else(|error| panic!("{layer:?}: {error}")))
        });
        let second = (second.1[2..] != first.1[2..]).then_some(second);
        [first].into_iter().chain(second)
    }

    /// The words of the case.
    pub fn prepare(&self) -> Result<Vec<u32>, Error> {
        let mut buffer = vec![0; quant::prepared_len(self.case.channels)];
        Ok(self
            .version
            .prepare(self.case.recipe()?, (self.input, self.output), &mut buffer)?
            .to_vec())
    }

    /// Loads `words` as this case's layer and tier.
    pub fn load<'w>(
        &self,
        words: &'w [u32],
        add: Option<ResidualAdd<In>>,
        backend: Backend,
    ) -> Result<AnyLayer<'w, In, Out>, Error>
    where
        Out: IntegerKernels<In>,
    {
        let header = header_of(self.case.description().formula.kind, words)?;
        let layer = IntegerLayer::new(header, add, self.case.tier.on(backend))?;
        Ok(AnyLayer::new(layer, self.case.formula.positions().map(|_| header.positions())))
    }

    /// For each element of whole samples, the formula's value in output steps, before any rounding.
    pub fn expect(&self, x: &[In]) -> Vec<f64> {
        in_order(x.len(), self.case.expect_steps(x, self.input, self.output))
    }

    /// Checks an output against [`expect`](Self::expect)'s values, and returns its largest
    /// distance from them, once they are rounded and saturated.
    pub fn check(&self, expected: &[f64], y: &[Out]) -> Result<i32, Violation> {
        assert_eq!(expected.len(), y.len());
        expected.iter().zip(y).enumerate().try_fold(0, |worst, (index, (&exact, &got))| {
            Ok(worst.max(self.case.tier.check_step(index, exact, got)?))
        })
    }
}

/// The header of words that must be of this kind.
pub(super) fn header_of(expected: Kind, words: &[u32]) -> Result<Header<'_>, Error> {
    let header = Header::read(words)?;
    match header.kind()? {
        found if found == expected => Ok(header),
        found => Err(Error::WrongLayer { expected: expected.name(), found: found.name() }),
    }
}
