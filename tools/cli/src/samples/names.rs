//! Pairing a checkpoint's layers with the modules of a live model, which often have another prefix.

use crate::checkpoint::Stored;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The `recorded` name of each layer that has another one there. Each must be the other's only best fit.
pub fn pair(layers: &[Stored<'_>], recorded: &BTreeSet<&str>) -> BTreeMap<String, String> {
    let stored: BTreeSet<_> = layers.iter().map(|layer| &*layer.name).collect();
    let layers: Vec<_> = layers.iter().filter(|layer| !recorded.contains(&*layer.name)).collect();
    let modules: Vec<_> = layers.iter().map(|layer| layer.module_name()).collect();
    let free: Vec<_> = recorded.difference(&stored).collect();
    let ours: Vec<_> = layers
        .iter()
        .zip(&modules)
        .map(|(layer, module)| [parts(&layer.name), parts(module)])
        .collect();
    let theirs: Vec<_> = free.iter().map(|name| parts(name)).collect();

    let fit = |our: usize, their: usize| {
        ours[our].iter().filter_map(|it| likeness(it, &theirs[their])).max()
    };
    let partner = |our| {
        let their = only_best((0..theirs.len()).map(|their| fit(our, their)))?;
        let is_mutual = only_best((0..ours.len()).map(|other| fit(other, their))) == Some(our);
        is_mutual.then(|| (layers[our].name.clone(), (*free[their]).to_owned()))
    };
    (0..ours.len()).filter_map(partner).collect()
}

/// Whether one name only lacks the other's prefix. `text.norm` and `vision.norm` may be two layers.
pub fn is_sure(layer: &Stored<'_>, recorded: &str) -> bool {
    let (module, theirs) = (layer.module_name(), parts(recorded));
    let ours = [parts(&layer.name), parts(&module)];
    ours.iter().any(|ours| ours.ends_with(&theirs) || theirs.ends_with(ours))
}

/// Wrappers put a `model` anywhere in the prefix.
fn parts(name: &str) -> Vec<&str> {
    name.split(['.', '/']).filter(|&part| part != "model").collect()
}

/// The parts that two names end in, and those before. A prefix has no number: `layers.0.norm` is not `norm`.
fn likeness(a: &[&str], b: &[&str]) -> Option<(usize, Reverse<usize>)> {
    let shared = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    let mut prefixes = a[..a.len() - shared].iter().chain(&b[..b.len() - shared]);
    let fits = shared > 0 && prefixes.all(|part| part.parse::<u64>().is_err());
    fits.then_some((shared, Reverse(a.len() + b.len() - 2 * shared)))
}

fn only_best<T: Ord>(fits: impl Iterator<Item = Option<T>>) -> Option<usize> {
    let mut fits: Vec<_> =
        fits.enumerate().filter_map(|(place, fit)| Some((fit?, place))).collect();
    fits.sort();
    let (best, place) = fits.pop()?;
    fits.last().is_none_or(|(second, _)| *second < best).then_some(place)
}
