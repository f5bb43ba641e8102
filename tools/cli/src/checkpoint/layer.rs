//! Which tensors make a layer.

use super::config::Section;
use super::contents::Checkpoint;
use super::names::SEPARATORS;
use super::overrides::Overrides;
use super::reading::{Reading, Told};
use crate::files::Tensor;
use std::ops::Bound;
use std::path::Path;

/// What the package's DyISRU learns: ln(β / C) in PyTorch, and ln β in Keras.
pub(super) const LOG_BETA_RATIO: &str = "log_beta_ratio";
pub(super) const LOG_BETA: &str = "log_beta";

/// A tensor and its whole name.
pub type Named<'a> = (&'a String, &'a Tensor);

/// A layer as the checkpoint holds it. None of its values has been read.
#[derive(Clone)]
pub struct Stored<'a> {
    pub name: String,
    pub weight: Option<Named<'a>>,
    pub bias: Option<Named<'a>>,
    pub(super) alpha: Option<Named<'a>>,
    pub(super) beta: Option<Named<'a>>,
    pub(super) shift: Option<Named<'a>>,
    /// The flags that apply to it.
    pub given: Overrides,
    pub(super) reading: Reading,
    pub checkpoint: &'a Checkpoint,
}

/// The axes that are longer or shorter than 1.
pub(super) fn long_axes((_, tensor): Named<'_>) -> Vec<usize> {
    tensor.shape.iter().copied().filter(|&axis| axis != 1).collect()
}

pub(super) fn len((_, tensor): Named<'_>) -> usize {
    tensor.shape.iter().product()
}

impl<'a> Stored<'a> {
    fn prefixes(&self) -> impl Iterator<Item = String> {
        let name = &self.name;
        SEPARATORS
            .into_iter()
            .map(move |it| if name.is_empty() { String::new() } else { format!("{name}{it}") })
    }

    /// TensorFlow ends a variable's name with `:0`.
    pub(super) fn part(&self, part: &str) -> Option<Named<'a>> {
        let mut names =
            self.prefixes().flat_map(|prefix| ["", ":0"].map(|end| format!("{prefix}{part}{end}")));
        names.find_map(|name| self.checkpoint.tensors.get_key_value(&name))
    }

    /// The names of its tensors and of its children's, without its own.
    pub(super) fn parts(&self) -> impl Iterator<Item = &'a str> {
        let tensors = &self.checkpoint.tensors;
        self.prefixes().flat_map(move |prefix| {
            let below = tensors.range::<str, _>((Bound::Included(&*prefix), Bound::Unbounded));
            below.map_while(move |(name, _)| name.strip_prefix(&prefix))
        })
    }

    /// Its own floats, by their part, without any samples beside them.
    pub(super) fn own_tensors(&self) -> impl Iterator<Item = (&'a str, Named<'a>)> {
        let is_sample = |part: &str| {
            let stem = part.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
            ["input", "output"].contains(&stem)
        };
        // PyTorch keeps the source of a computed weight in a child.
        let is_own =
            |part: &str| !part.contains(SEPARATORS) || part.starts_with("parametrizations.");
        let own = self.parts().filter(move |part| is_own(part) && !is_sample(part));
        let named = own.filter_map(|part| Some((part, self.part(part)?)));
        named.filter(|(_, (name, tensor))| tensor.floats(name).is_ok())
    }

    /// Names a tensor that reading it would lose, such as a bias under another name. A norm's scalars
    /// do not count, since quantizers leave those.
    pub(super) fn loss(&self) -> Option<String> {
        let scalars = [self.alpha, self.beta, self.shift].map(|it| it.filter(|&it| len(it) == 1));
        let read = [self.weight, self.bias].into_iter().chain(scalars).flatten();
        let is_read = |name| read.clone().any(|(own, _)| own == name);
        let mut unread = self.own_tensors().filter(|(_, (name, _))| !is_read(*name));
        let (part, _) = unread.find(|&(_, tensor)| len(tensor) > 1 || self.has_scalar())?;
        Some(format!("no layer of the library reads its tensor {part:?}; record the model"))
    }

    pub fn path(&self) -> &'a Path {
        &self.checkpoint.path
    }

    pub(super) fn config(&self) -> Section<'a> {
        self.checkpoint.config.section(&self.name)
    }

    pub(super) fn told(&self) -> Option<&Told> {
        if let Reading::Told(told) = &self.reading { Some(told) } else { None }
    }

    /// What a recording or the table says, in doubt or not.
    pub(super) fn likely(&self) -> Option<&Told> {
        if let Reading::Assumed { likely, .. } = &self.reading {
            likely.as_ref()
        } else {
            self.told()
        }
    }

    /// A checkpoint's layer without weights and biases has any width.
    pub fn channels(&self) -> Option<usize> {
        self.told().and_then(|told| told.channels).or(self.weight.or(self.bias).map(len))
    }

    /// The axes of the weights, if there are several.
    pub(super) fn axes(&self) -> Vec<usize> {
        self.weight.or(self.bias).map(long_axes).filter(|axes| axes.len() > 1).unwrap_or_default()
    }

    pub(super) fn has_scalar(&self) -> bool {
        self.alpha.or(self.beta).is_some()
    }

    /// Whether the tensor of its β has this name.
    pub(super) fn keeps_beta_as(&self, part: &str) -> bool {
        self.beta.zip(self.part(part)).is_some_and(|(beta, named)| beta.0 == named.0)
    }

    /// Of the weights, or else of the scalar. A recording is f32.
    pub fn type_name(&self) -> String {
        let first = self.weight.or(self.alpha).or(self.beta).or(self.bias);
        first.map_or("f32".into(), |(_, tensor)| tensor.dtype.to_string().to_lowercase())
    }

    /// What the live model calls it, but for a prefix.
    pub fn module_name(&self) -> String {
        let architecture = self.checkpoint.architecture.as_ref();
        architecture.map_or_else(|| self.name.clone(), |known| known.module_name(&self.name))
    }
}
