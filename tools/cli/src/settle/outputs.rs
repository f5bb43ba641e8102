//! What the outputs of a layer's samples tell of its formula.

use super::chosen::Chosen;
use crate::checkpoint::Formula;
use crate::norm::Op;
use crate::samples::{self, Samples};
use anyhow::Result;
use std::collections::BTreeSet;

/// The defaults of the frameworks and of the common models. Outputs tell eps if they fit only one.
const USUAL_EPS: [f32; 7] = [1e-12, 1e-8, f32::EPSILON, 1e-6, 1e-5, 1e-4, 1e-3];
/// Real activations cannot tell two values below this apart, so there the config's value stands.
const TINY_EPS: f32 = 1e-6;

/// Tries each likely formula, and takes the parts that all those which give the outputs share.
pub fn consult(layer: &mut Chosen<'_>, samples: Option<&Samples>) -> Result<()> {
    let (stored, unheard) = (layer.stored, &mut BTreeSet::new());
    let own = if samples.is_none() { Samples::beside_weights(stored)? } else { None };
    let Some(rows) = layer.rows.as_ref().or(own.as_ref()).filter(|rows| rows.has_outputs()) else {
        return Ok(());
    };
    let recorded = samples.map(|samples| samples.formula(stored)).unwrap_or_default();
    let is_same_kind = layer.formula.op.is_none_or(|op| recorded.op == Some(op));
    let known = if is_same_kind { layer.formula.or(recorded) } else { layer.formula };
    let guess = stored.guess(known)?;

    let mut fitting = Vec::new();
    for formula in candidates(known, guess) {
        let loaded = stored.load(formula, Some(rows.first().width()), unheard)?;
        if samples::gives_outputs(&loaded.norm, rows)? {
            fitting.push(formula);
        }
    }
    let shared = Formula {
        op: shared(&fitting, |it| it.op),
        eps: shared(&fitting, |it| it.eps),
        unit_offset: shared(&fitting, |it| it.unit_offset),
        groups: shared(&fitting, |it| it.groups),
    };
    // Samples that contradict the config may be another model's.
    let confirms_guess = fitting.iter().any(|it| guess.eps.is_none() || it.eps == guess.eps);
    let (path, name) = (rows.first().path.display(), &stored.name);
    if confirms_guess {
        layer.formula = known.or(shared);
        layer.remark = Some(format!("the outputs in {path} fit more than one reading of `{name}`"));
    } else {
        layer.suggested = shared;
        layer.remark = Some(format!("the guess at `{name}` does not match the outputs in {path}"));
    }
    Ok(())
}

fn shared<T: PartialEq>(formulas: &[Formula], part: fn(&Formula) -> Option<T>) -> Option<T> {
    let first = part(formulas.first()?);
    if formulas.iter().all(|other| part(other) == first) { first } else { None }
}

/// The whole formulas that agree with what is `known`.
fn candidates(known: Formula, guess: Formula) -> Vec<Formula> {
    fn choices<T: Copy>(known: Option<T>, guess: Option<T>, usual: &[T]) -> Vec<Option<T>> {
        let others = usual.iter().copied().filter(|_| known.is_none());
        guess.into_iter().chain(others).map(Some).collect()
    }
    let mut usual_eps = USUAL_EPS.to_vec();
    usual_eps.retain(|&eps| eps >= TINY_EPS || guess.eps.is_none_or(|guess| guess >= TINY_EPS));

    let mut all = Vec::new();
    for op in choices(known.op, guess.op, &[Op::RmsNorm, Op::LayerNorm]) {
        for unit_offset in choices(known.unit_offset, guess.unit_offset, &[false, true]) {
            for groups in choices(known.groups, guess.groups, &[1]) {
                let each_eps = choices(known.eps, guess.eps, &usual_eps).into_iter();
                all.extend(each_eps.map(|eps| Formula { op, eps, unit_offset, groups }));
            }
        }
    }
    all
}
