//! A layer with its values, and how it runs.

use crate::files::{Array, Element};
use anyhow::{Context, Result, bail, ensure};
use dynorm::quant::{self, Encoding, Header, Quantization};
use dynorm::{Backend, Description, Error, Formula, Integer, Kind};
use dynorm_runtime::{Choice, FloatLayer, IntegerKernels, IntegerLayer};
use std::fmt;

/// The contract of the float layers, and the format of the integer ones, end here.
pub const MAX_CHANNELS: usize = 65_536;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
#[value(rename_all = "lower")]
pub enum Op {
    RmsNorm,
    LayerNorm,
    Dyt,
    DyIsru,
    Derf,
    GroupNorm,
}

impl Op {
    /// The library's layer, for a row of one group or of several.
    fn kind(self, has_groups: bool) -> Kind {
        match self {
            Self::RmsNorm if has_groups => Kind::GroupedRmsNorm,
            Self::LayerNorm if has_groups => Kind::GroupedLayerNorm,
            Self::RmsNorm => Kind::RmsNorm,
            Self::LayerNorm => Kind::LayerNorm,
            Self::Dyt => Kind::Dyt,
            Self::DyIsru => Kind::DyIsru,
            Self::Derf => Kind::Derf,
            Self::GroupNorm => Kind::GroupNorm,
        }
    }

    pub fn is_element_wise(self) -> bool {
        self.kind(false).is_element_wise()
    }

    /// The scalars that the library's constructor takes, in its order.
    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::RmsNorm | Self::LayerNorm | Self::GroupNorm => &["eps"],
            Self::Dyt => &["alpha"],
            Self::DyIsru => &["beta"],
            Self::Derf => &["alpha", "shift"],
        }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What the integers of a tensor stand for.
#[derive(Clone, Copy, Debug)]
pub enum Scale {
    I8(Quantization<i8>),
    I16(Quantization<i16>),
}

impl Scale {
    /// The type, the size of a step and the zero point.
    pub fn parts(self) -> (Element, f32, i32) {
        match self {
            Self::I8(scale) => (Element::I8, scale.scale(), scale.zero_point()),
            Self::I16(scale) => (Element::I16, scale.scale(), scale.zero_point()),
        }
    }

    pub fn element(self) -> Element {
        self.parts().0
    }

    pub fn quantize(self, reals: &[f32]) -> Result<Vec<f32>, Error> {
        match self {
            Self::I8(scale) => widened(reals.len(), |steps| scale.quantize(reals, steps)),
            Self::I16(scale) => widened(reals.len(), |steps| scale.quantize(reals, steps)),
        }
    }

    pub fn real(self, steps: f32) -> f32 {
        let (_, scale, zero_point) = self.parts();
        scale * (steps - zero_point as f32)
    }
}

impl From<Scale> for Encoding {
    fn from(scale: Scale) -> Self {
        match scale {
            Scale::I8(scale) => scale.into(),
            Scale::I16(scale) => scale.into(),
        }
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (element, scale, zero_point) = self.parts();
        write!(f, "{element}:{scale:?}:{zero_point}")
    }
}

#[derive(Clone)]
pub struct Norm {
    pub name: String,
    pub op: Op,
    pub channels: usize,
    /// The axes of the weights, where they have several. An array may end in these too.
    pub axes: Vec<usize>,
    /// Each has statistics of its own.
    pub groups: usize,
    /// The rows of a GroupNorm's sample, once they are known.
    pub positions: Option<usize>,
    pub weight: Option<Vec<f32>>,
    pub bias: Option<Vec<f32>>,
    /// The values of [`Op::parameters`].
    pub parameters: Vec<f32>,
    /// For an element-wise layer, in place of its default.
    pub gain: Option<f32>,
    pub fast: bool,
}

impl Norm {
    /// A layer of one group, without weights, biases or a name.
    pub fn plain(op: Op, channels: usize, parameters: Vec<f32>) -> Self {
        Self {
            name: String::new(),
            op,
            channels,
            axes: Vec::new(),
            groups: 1,
            positions: None,
            weight: None,
            bias: None,
            parameters,
            gain: None,
            fast: false,
        }
    }

    /// Whether it is an RMSNorm or a LayerNorm with several groups in a row.
    pub fn is_grouped(&self) -> bool {
        self.groups > 1 && self.op != Op::GroupNorm
    }

    pub fn kind(&self) -> Kind {
        self.op.kind(self.groups != 1)
    }

    /// Whether it is a GroupNorm that has yet to learn the length of its samples.
    pub fn lacks_positions(&self) -> bool {
        self.op == Op::GroupNorm && self.positions.is_none()
    }

    /// The values that it needs at once: a row, or a GroupNorm's sample.
    pub fn sample_len(&self) -> usize {
        self.channels * self.positions.unwrap_or(1)
    }

    /// The layer for this array, whose shape gives a GroupNorm its positions.
    pub fn fitted_to(&self, array: &Array) -> Result<Self> {
        let (path, shape, Self { name, channels, .. }) = (array.path.display(), &array.shape, self);
        let (flat, heads) = ([*channels], [self.groups, channels / self.groups]);
        let endings = [&self.axes[..], if self.is_grouped() { &heads } else { &[] }, &flat];
        let mut endings = endings.into_iter().filter(|ending| !ending.is_empty());
        let scalar = (shape.is_empty() && *channels == 1).then_some(&[][..]);
        let Some(rows) = endings.find_map(|ending| shape.strip_suffix(ending)).or(scalar) else {
            let or = if self.axes.is_empty() {
                String::new()
            } else {
                format!(", or the last ones {:?}", self.axes)
            };
            bail!(
                "{path}: the shape is {shape:?}, but the last axis must be the {channels} channels of `{name}`{or}"
            );
        };
        let is_group_norm = self.op == Op::GroupNorm;
        ensure!(
            !is_group_norm || rows.len() > 1,
            "{path}: the shape is {shape:?}, and the groupnorm `{name}` needs an axis for the samples \
             and one for their positions; give [batch, 1, {channels}] for PyTorch's [batch, C], or \
             [1, positions, {channels}] for one sample"
        );
        let positions = is_group_norm.then(|| rows[1..].iter().product::<usize>().max(1));
        let norm = Self { positions, ..self.clone() };
        norm.check().with_context(|| format!("{path}: `{name}`"))?;
        Ok(norm)
    }

    /// The scalars with their names, and the gain if it is not the default.
    pub fn scalars(&self) -> impl Iterator<Item = (&'static str, f32)> {
        let parameters = self.op.parameters().iter().copied().zip(self.parameters.iter().copied());
        parameters.chain(self.gain.map(|gain| ("gain", gain)))
    }

    /// The layer in the library's words.
    fn description(&self) -> Description<'_> {
        let formula = Formula {
            shift: self.parameters.get(1).copied().unwrap_or(0.0),
            gain: self.gain,
            groups: self.groups,
            positions: self.positions.unwrap_or(0),
            ..Formula::new(self.kind(), self.parameters[0])
        };
        let (weight, bias) = (self.weight.as_deref(), self.bias.as_deref());
        Description { formula, channels: self.channels, weight, bias }
    }

    /// Fails if the library refuses the layer.
    pub fn check(&self) -> Result<(), Error> {
        dynorm_runtime::checked(self.description()).map(drop)
    }

    /// On the scalar backend, whose last bits are the same on every CPU. Calibrated scales and fitted
    /// parameters come from this, so that every machine writes the same file.
    pub fn forward(&self, input: &[f32]) -> Result<Vec<f32>, Error> {
        self.forward_on(Backend::available().last().unwrap_or_else(Backend::detect), input)
    }

    pub fn forward_on(&self, backend: Backend, input: &[f32]) -> Result<Vec<f32>, Error> {
        let layer =
            FloatLayer::<f32>::new(self.description(), Choice { fast: self.fast, backend })?;
        widened(input.len(), |output| layer.forward(input, output))
    }

    pub fn prepare(&self, input: Scale, output: Scale) -> Result<Prepared> {
        ensure!(
            !matches!((input, output), (Scale::I8(_), Scale::I16(_))),
            "an i8 input has an i8 output, not i16"
        );
        let mut buffer = vec![0; quant::prepared_len(self.channels)];
        let words =
            dynorm_runtime::prepare(self.description(), input.into(), output.into(), &mut buffer)?;
        let arithmetics = Header::read(words)?.arithmetics();
        let (fast, arithmetics) =
            (self.fast, [arithmetics[0], arithmetics[usize::from(self.fast)]]);
        Ok(Prepared { fast, arithmetics, input, output, words: words.to_vec() })
    }
}

/// An integer layer.
pub struct Prepared {
    fast: bool,
    /// The codes of the arithmetics of `Precise` and of the layer's own tier.
    pub arithmetics: [u8; 2],
    pub input: Scale,
    pub output: Scale,
    pub words: Vec<u32>,
}

impl Prepared {
    /// From steps to steps. f32 holds them exactly, which keeps their types out of the callers.
    pub fn forward(&self, steps: &[f32]) -> Result<Vec<f32>, Error> {
        match (self.input, self.output) {
            (Scale::I8(_), _) => self.forward_as::<i8, i8>(steps, |q| q as i8),
            (_, Scale::I8(_)) => self.forward_as::<i16, i8>(steps, |q| q as i16),
            (_, Scale::I16(_)) => self.forward_as::<i16, i16>(steps, |q| q as i16),
        }
    }

    fn forward_as<In: Integer, Out: IntegerKernels<In> + Default + Into<f32>>(
        &self,
        steps: &[f32],
        narrow: fn(f32) -> In,
    ) -> Result<Vec<f32>, Error> {
        let choice = Choice { fast: self.fast, ..Choice::default() };
        let layer = IntegerLayer::<In, Out>::new(Header::read(&self.words)?, None, choice)?;
        let x: Vec<In> = steps.iter().copied().map(narrow).collect();
        widened(x.len(), |y| layer.forward(&x, y))
    }
}

/// What `write` puts in a buffer of `len` values, as floats.
fn widened<T: Copy + Default + Into<f32>>(
    len: usize,
    write: impl FnOnce(&mut [T]) -> Result<(), Error>,
) -> Result<Vec<f32>, Error> {
    let mut steps = vec![T::default(); len];
    write(&mut steps)?;
    Ok(steps.into_iter().map(Into::into).collect())
}
