//! What names and shapes suggest, for a layer that no recording or table describes.
//!
//! One clue is not enough for a norm. LLaMA calls its RMSNorm `input_layernorm`, T5 gives it a
//! `layer_norm_epsilon`, and Cohere's LayerNorm has no bias.

use super::config::{LAYER_NORM_KEYS, RMS_NORM_KEYS};
use super::layer::{LOG_BETA_RATIO, Stored, len, long_axes};
use super::names::{SEPARATORS, split};
use super::reading::Kind;
use crate::norm::Op;

const T5: [&str; 4] = ["t5", "mt5", "umt5", "longt5"];

impl Stored<'_> {
    /// The last part of the name that is not a number, in lower case.
    fn own_name(&self) -> String {
        let named = self.name.rsplit(SEPARATORS).find(|part| part.parse::<u64>().is_err());
        named.unwrap_or("").to_lowercase()
    }

    fn has_word(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.own_name().split(|c: char| !c.is_ascii_alphabetic()).any(is_wanted)
    }

    pub(super) fn is_named_as_norm(&self) -> bool {
        self.has_word(|word| word.contains("norm") || ["ln", "rms"].contains(&word))
    }

    /// Whether it keeps the statistics of its training.
    pub(super) fn is_batch_norm(&self) -> bool {
        let is_kept = |part: &str| part.starts_with("running_") || part.starts_with("moving_");
        self.parts().any(|part| is_kept(part) && !part.contains(SEPARATORS))
    }

    /// Rules out dense layers, and blocks that have a `gamma` or an `alpha` of their own, as LayerScale
    /// and LoRA do.
    pub(super) fn may_be_norm(&self) -> bool {
        let named = self.is_named_as_norm();
        let fits = self.weight.is_none_or(|weight| {
            let matches_bias = self.bias.is_none_or(|bias| long_axes(bias) == long_axes(weight));
            // A quantized dense layer has a scalar too, but no bias of its weights' shape.
            let is_curve = self.has_scalar() && self.bias.is_some() && matches_bias;
            weight.1.shape.len() == 1
                || is_curve
                || named && (self.axes().is_empty() || matches_bias)
        });
        fits && (self.weight.is_some() || self.has_scalar() || named && self.bias.is_some())
            && [self.alpha, self.beta].into_iter().flatten().all(|scalar| len(scalar) == 1)
            && !self.is_layer_scale()
            && (named || !self.has_children())
    }

    /// Whether it has a curve's scalar, or only a value for each channel, under any names and shapes.
    pub(super) fn resembles_norm(&self) -> bool {
        let own: Vec<_> = self.own_tensors().collect();
        let is_vector = |&(part, tensor): &(&str, _)| {
            len(tensor) > 1 && part != "bias" && !part.contains("inv_freq")
        };
        let is_dense = self.weight.zip(self.bias).is_some_and(|(w, b)| len(w) != len(b));
        (self.has_scalar() || own.iter().all(|&(_, tensor)| long_axes(tensor).len() <= 1))
            && own.iter().any(is_vector)
            && !is_dense
            && !self.is_layer_scale()
            && (self.is_named_as_norm() || !self.has_children())
    }

    fn is_layer_scale(&self) -> bool {
        ["ls1", "ls2", "ls_1", "ls_2"].contains(&split(&self.name).1)
            || self.own_name().starts_with("layer_scale")
    }

    /// The observers of training for quantization do not count, since a norm has them too.
    fn has_children(&self) -> bool {
        self.parts().any(|part| {
            part.contains(SEPARATORS)
                && !part.contains("activation_post_process")
                && !part.contains("fake_quant")
        })
    }

    /// Whether weights, or a name, show that its scalar is a curve's. A lone module has no name.
    fn is_like_a_curve(&self) -> bool {
        let is_curve =
            |word: &str| ["dyt", "dyisru", "derf", "tanh"].iter().any(|it| word.contains(it));
        self.weight.or(self.bias).is_some()
            || self.is_named_as_norm()
            || self.has_word(is_curve)
            || self.keeps_beta_as(LOG_BETA_RATIO)
            || self.name.is_empty()
    }

    /// The kind, if it has exactly the tensors of DyT, DyISRU or Derf.
    pub(super) fn certain_curve(&self) -> Option<Kind> {
        let is_certain = self.has_scalar() && self.is_like_a_curve() && !self.has_children();
        self.guess_kind().filter(|_| is_certain && self.may_be_norm())
    }

    /// Position encodings, gates and activations have a lone `alpha` or `beta` too.
    pub(super) fn is_stray_scalar(&self) -> bool {
        let is_keras = self
            .alpha
            .or(self.beta)
            .is_some_and(|(tensor, _)| tensor[self.name.len()..].starts_with('/'));
        let is_inside = self.name.contains(if is_keras { '/' } else { '.' })
            || self.has_word(|word| word.starts_with("pos"));
        !self.is_like_a_curve() && is_inside
    }

    /// Weights of several axes are those of a LayerNorm over them all, or have a row for each head.
    pub(super) fn guess_groups(&self) -> Option<usize> {
        match self.axes()[..] {
            [] => Some(1),
            [heads, _] if self.has_word(|word| ["q", "k", "query", "key"].contains(&word)) => {
                Some(heads)
            }
            _ => self.bias.map(|_| 1),
        }
    }

    /// `None` unless the clues agree.
    pub(super) fn guess_kind(&self) -> Option<Kind> {
        let kind = |op, evidence: &str| Some(Kind { op, evidence: evidence.into() });
        match (self.alpha, self.shift, self.beta) {
            (Some(_), Some(_), None) => return kind(Op::Derf, "alpha and shift"),
            (Some(_), None, None) => return kind(Op::Dyt, "alpha"),
            (None, None, Some(_)) => return kind(Op::DyIsru, "a scalar beta"),
            (None, None, None) => {}
            _ => return None,
        }
        let (name, config) = (self.own_name().replace('_', ""), self.config());
        if !self.is_named_as_norm()
            || self.guess_groups().is_none()
            || ["group", "instance", "batch"].iter().any(|other| name.contains(other))
        {
            return None;
        }
        let (rms_key, layer_key) =
            (config.first_of(&RMS_NORM_KEYS), config.first_of(&LAYER_NORM_KEYS));
        let named_layer_norm = name.contains("layernorm") || !name.contains("norm");
        let named_rms = self.has_word(|word| word.starts_with("rms") || word.contains("rmsnorm"));
        match (self.bias.is_some(), rms_key, layer_key) {
            _ if named_rms => kind(Op::RmsNorm, "the name"),
            (false, Some(key), _) => kind(Op::RmsNorm, &format!("{key}, no bias")),
            (false, ..) if config.is_one_of(&T5) => kind(Op::RmsNorm, "model_type"),
            (true, _, Some(key)) => kind(Op::LayerNorm, &format!("{key}, a bias")),
            (true, None, None) if named_layer_norm => kind(Op::LayerNorm, "the name, a bias"),
            _ => None,
        }
    }
}
