//! A layer with its values, and the one place that instantiates the library's kernels.

use crate::files::{Array, Element};
use anyhow::{Context, Result, bail, ensure};
use dynorm::quant::{self, Quantization, Recipe};
use dynorm::{Backend, Error, Integer, Layer, Output};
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
    pub fn is_element_wise(self) -> bool {
        matches!(self, Self::Dyt | Self::DyIsru | Self::Derf)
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

/// Evaluates `$then` with `$layer` as the library's float layer, in the norm's tier.
macro_rules! with_float_layer {
    ($norm:ident, |$layer:ident| $then:expr) => {
        match ($norm.op, $norm.groups, &$norm.parameters) {
            // The norms have one tier.
            (Op::RmsNorm, 1, p) => with_float_layer!(@build $norm, RmsNorm(p[0]), |$layer| $then),
            (Op::LayerNorm, 1, p) => with_float_layer!(@build $norm, LayerNorm(p[0]), |$layer| $then),
            (Op::RmsNorm, groups, p) => {
                with_float_layer!(@build $norm, GroupedRmsNorm(groups, p[0]), |$layer| $then)
            }
            (Op::LayerNorm, groups, p) => {
                with_float_layer!(@build $norm, GroupedLayerNorm(groups, p[0]), |$layer| $then)
            }
            (Op::GroupNorm, groups, p) => {
                let positions = $norm.positions.unwrap_or(0);
                with_float_layer!(@build $norm, GroupNorm(groups, positions, p[0]), |$layer| $then)
            }
            (Op::Dyt, _, p) => with_float_layer!(@tiers $norm, Dyt(p[0]), |$layer| $then),
            (Op::DyIsru, _, p) => with_float_layer!(@tiers $norm, DyIsru(p[0]), |$layer| $then),
            (Op::Derf, _, p) => with_float_layer!(@tiers $norm, Derf(p[0], p[1]), |$layer| $then),
        }
    };
    (@tiers $norm:ident, $type:ident $arguments:tt, |$layer:ident| $then:expr) => {
        with_float_layer!(@build $norm, $type $arguments, |layer| {
            let $layer = $norm.gain.map_or(Ok(layer), |gain| layer.with_gain(gain))?;
            if $norm.fast {
                let $layer = $layer.fast();
                $then
            } else {
                $then
            }
        })
    };
    (@build $norm:ident, $type:ident ($($argument:expr),*), |$layer:ident| $then:expr) => {{
        let layer = match &$norm.weight {
            Some(weight) => dynorm::$type::new(weight, $($argument),*)?,
            None => dynorm::$type::unweighted($norm.channels, $($argument),*)?,
        };
        let $layer = $norm.bias.as_ref().map_or(Ok(layer), |bias| layer.with_bias(bias))?;
        $then
    }};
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

    /// The library's type.
    pub fn type_name(&self) -> String {
        format!("{}{:?}", if self.is_grouped() { "Grouped" } else { "" }, self.op)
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
        norm.recipe().with_context(|| format!("{path}: `{name}`"))?;
        Ok(norm)
    }

    /// The scalars with their names, and the gain if it is not the default.
    pub fn scalars(&self) -> impl Iterator<Item = (&'static str, f32)> {
        let parameters = self.op.parameters().iter().copied().zip(self.parameters.iter().copied());
        parameters.chain(self.gain.map(|gain| ("gain", gain)))
    }

    /// Fails if the library refuses the layer.
    pub fn recipe(&self) -> Result<Recipe<'_>, Error> {
        with_float_layer!(self, |layer| Ok(layer.into()))
    }

    /// On the scalar backend, whose last bits are the same on every CPU. Calibrated scales and fitted
    /// parameters come from this, so that every machine writes the same file.
    pub fn forward(&self, input: &[f32]) -> Result<Vec<f32>, Error> {
        self.forward_on(Backend::available().last().unwrap_or_else(Backend::detect), input)
    }

    pub fn forward_on(&self, backend: Backend, input: &[f32]) -> Result<Vec<f32>, Error> {
        let mut output = vec![0.0; input.len()];
        with_float_layer!(self, |layer| layer.on(backend).forward(input, &mut output))?;
        Ok(output)
    }

    pub fn prepare(&self, input: Scale, output: Scale, version: Version) -> Result<Prepared> {
        let (recipe, mut buffer) = (self.recipe()?, vec![0; quant::prepared_len(self.channels)]);
        let recipe = if version == Version::Two { recipe.version_2() } else { recipe };
        let words = match (input, output) {
            (Scale::I8(input), Scale::I8(output)) => recipe.prepare(input, output, &mut buffer),
            (Scale::I16(input), Scale::I8(output)) => recipe.prepare(input, output, &mut buffer),
            (Scale::I16(input), Scale::I16(output)) => recipe.prepare(input, output, &mut buffer),
            (Scale::I8(_), Scale::I16(_)) => bail!("an i8 input has an i8 output, not i16"),
        };
        let (op, grouped, fast) = (self.op, self.is_grouped(), self.fast);
        Ok(Prepared { op, grouped, fast, input, output, words: words?.to_vec() })
    }
}

/// The format of an integer layer's words.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Version {
    /// Every release loads it
    #[default]
    #[value(name = "1")]
    One,
    /// Faster, and with half the weights' flash for most i8 outputs
    #[value(name = "2")]
    Two,
}

/// An integer layer.
pub struct Prepared {
    op: Op,
    grouped: bool,
    fast: bool,
    pub input: Scale,
    pub output: Scale,
    pub words: Vec<u32>,
}

impl Prepared {
    /// In version 2, the codes of the arithmetics of `Precise` and of the layer's own tier.
    pub fn arithmetics(&self) -> Option<[u8; 2]> {
        let [precise, fast] = match self.words[8].to_le_bytes() {
            [.., 0, 0] => [self.words[10] as u8, self.words[16] as u8],
            [.., precise, fast] => [precise, fast],
        };
        (self.words[1] == 2).then_some([precise, if self.fast { fast } else { precise }])
    }

    /// From steps to steps. f32 holds them exactly, which keeps their types out of the callers.
    pub fn forward(&self, steps: &[f32]) -> Result<Vec<f32>, Error> {
        match (self.input, self.output) {
            (Scale::I8(_), _) => self.forward_as::<i8, i8>(steps, |q| q as i8),
            (_, Scale::I8(_)) => self.forward_as::<i16, i8>(steps, |q| q as i16),
            (_, Scale::I16(_)) => self.forward_as::<i16, i16>(steps, |q| q as i16),
        }
    }

    fn forward_as<In: Integer, Out: Output<In> + Default + Into<f32>>(
        &self,
        steps: &[f32],
        narrow: fn(f32) -> In,
    ) -> Result<Vec<f32>, Error> {
        let x: Vec<In> = steps.iter().copied().map(narrow).collect();
        macro_rules! forward {
            ($layer:ident, $y:ident) => {{
                let layer = quant::$layer::<In, Out>::load(&self.words)?;
                if self.fast { layer.fast().forward(&x, $y) } else { layer.forward(&x, $y) }
            }};
        }
        widened(x.len(), |y| match self.op {
            Op::RmsNorm if self.grouped => forward!(GroupedRmsNorm, y),
            Op::LayerNorm if self.grouped => forward!(GroupedLayerNorm, y),
            Op::GroupNorm => forward!(GroupNorm, y),
            Op::RmsNorm => forward!(RmsNorm, y),
            Op::LayerNorm => forward!(LayerNorm, y),
            Op::Dyt => forward!(Dyt, y),
            Op::DyIsru => forward!(DyIsru, y),
            Op::Derf => forward!(Derf, y),
        })
    }
}

/// What `write` puts in a buffer of `len` integers.
fn widened<T: Copy + Default + Into<f32>>(
    len: usize,
    write: impl FnOnce(&mut [T]) -> Result<(), Error>,
) -> Result<Vec<f32>, Error> {
    let mut steps = vec![T::default(); len];
    write(&mut steps)?;
    Ok(steps.into_iter().map(Into::into).collect())
}
