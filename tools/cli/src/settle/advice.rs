//! Saying what is open about some layers, with the flags that would settle it.

use super::chosen::Chosen;
use crate::checkpoint::{Formula, Stored, matches, numbers_as_wildcards};
use crate::console::printable;
use anyhow::Result;

/// A part of a formula that nothing tells.
#[derive(Clone, PartialEq)]
struct Question {
    /// What the message calls it.
    part: &'static str,
    flag: &'static str,
    /// The guess, or without one a word in capitals.
    value: String,
}

/// What `export` would say of these layers, if it would refuse them.
pub fn advice(layers: &[Stored<'_>]) -> Result<Option<String>> {
    let supported = layers.iter().filter(|layer| layer.objection().is_none());
    for_open_layers(&mut supported.map(|layer| Chosen::new(layer, None)).collect::<Vec<_>>())
}

/// `None` if each formula is whole, once `--op` has settled the offsets that it can.
pub(super) fn for_open_layers(layers: &mut [Chosen<'_>]) -> Result<Option<String>> {
    // Trained weights show an offset in some layers only, so one sign counts for all.
    let is_suspect =
        |it: &Chosen<'_>| it.formula.unit_offset.is_none() && it.stored.may_have_offset();
    let plain = (!layers.iter().any(is_suspect)).then_some(false);
    for layer in layers.iter_mut().filter(|layer| layer.stored.given.op.is_some()) {
        layer.formula.unit_offset = layer.formula.unit_offset.or(plain);
    }

    let asked = layers.iter().map(|layer| Ok((&*layer.stored.name, questions(layer, plain)?)));
    let asked = asked.collect::<Result<Vec<_>>>()?;
    let open: Vec<_> = layers.iter().filter(|layer| !layer.formula.is_whole()).collect();
    let Some(first) = open.first() else { return Ok(None) };

    let parts = distinct(asked.iter().flat_map(|(_, own)| own).map(|question| question.part));
    let parts = match parts.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => parts.concat(),
    };
    let which = match open.len() {
        1 => format!("`{}`", first.stored.name),
        count => format!("{count} of {} layers, such as `{}`", layers.len(), first.stored.name),
    };
    let doubt = open.iter().find_map(|layer| layer.stored.doubt());
    let since = doubt.map(|doubt| format!(", since {doubt}")).unwrap_or_default();
    let remark = open.iter().find_map(|layer| layer.remark.as_ref());
    let remark = remark.map(|remark| format!(", and {remark}")).unwrap_or_default();
    Ok(Some(format!(
        "{}: nothing tells the {parts} of {which}{since}{remark}. Record the model with \
         `dynorm.torch.record(model, batches, path)`, and give that file in its place or as \
         --samples. Or check these flags against the model's code, fill in any capitals, and add \
         them: {}",
        first.stored.path().display(),
        flags(&asked)
    )))
}

fn questions(layer: &Chosen<'_>, plain: Option<bool>) -> Result<Vec<Question>> {
    fn ask<T: ToString>(
        known: bool,
        guess: Option<T>,
        words: [&'static str; 3],
    ) -> Option<Question> {
        let [part, flag, blank] = words;
        let value = guess.map_or(blank.into(), |guess| guess.to_string());
        (!known).then_some(Question { part, flag, value })
    }
    let known = layer.formula;
    if known.is_whole() {
        return Ok(Vec::new());
    }
    let guess = layer.stored.guess(known.or(layer.suggested))?;
    let Formula { op, eps, unit_offset, groups } = guess;
    let (is_curve, eps) = (guess.is_element_wise(), eps.map(|eps| format!("{eps:?}")));
    let all = [
        ask(known.op.is_some(), op, ["kind", "op", "KIND"]),
        ask(is_curve || known.eps.is_some(), eps, ["eps", "eps", "EPS"]),
        ask(known.unit_offset.is_some(), unit_offset.or(plain), ["offset", "unit-offset", "BOOL"]),
        ask(is_curve || known.groups.is_some(), groups, ["groups", "groups", "COUNT"]),
    ];
    Ok(all.into_iter().flatten().collect())
}

/// Flags that answer each layer's questions, and change no other layer.
fn flags(asked: &[(&str, Vec<Question>)]) -> String {
    let first = &asked[0].1;
    if asked.iter().all(|(_, own)| own == first) {
        let flags = first.iter().map(|Question { flag, value, .. }| format!("--{flag}={value}"));
        return flags.collect::<Vec<_>>().join(" ");
    }
    let setting = |(name, own): &(&str, Vec<Question>)| {
        let spares_others = |pattern: &String| {
            asked.iter().all(|(other, theirs)| theirs == own || !matches(pattern, other))
        };
        let patterns = [numbers_as_wildcards(name), (*name).into()].map(|it| typable(&it));
        let pattern = patterns.into_iter().find(spares_others)?.replace('\'', r"'\''");
        let pairs = own.iter().map(|Question { flag, value, .. }| format!("{flag}={value}"));
        Some(format!("--set='{pattern}:{}'", pairs.collect::<Vec<_>>().join(",")))
    };
    distinct(asked.iter().filter(|(_, own)| !own.is_empty()).filter_map(setting)).join(" ")
}

/// With `*` for each character that a message would show as an escape.
fn typable(pattern: &str) -> String {
    let is_shown = |c: char| printable(&c.to_string()) == c.to_string();
    pattern.chars().map(|c| if is_shown(c) { c } else { '*' }).collect()
}

/// The first of each, in their order.
fn distinct<T: Ord + Clone>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}
