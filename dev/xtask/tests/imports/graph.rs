//! Which module of a crate imports which, and the cycles among them.

use super::module::{Module, Segments};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The text of each file.
pub type Sources = BTreeMap<PathBuf, String>;
type Files<'a> = BTreeMap<&'a Path, Module<'a>>;
/// The modules by their path from the crate's root. Conditions may give one several files.
type Crate<'a> = BTreeMap<Segments<'a>, Vec<&'a Module<'a>>>;
type Edges<'a> = BTreeSet<(&'a str, &'a str)>;

/// A line for each module whose children are on a cycle. `self` is that module's own file.
pub fn cycles(sources: &Sources) -> Vec<String> {
    let files: Files = sources.iter().map(|(file, text)| (&**file, Module::parse(text))).collect();
    let declared = files.keys().flat_map(|file| children(&files, file));
    let declared: BTreeSet<_> = declared.map(|(_, file)| file).collect();
    let mut lines = Vec::new();
    for &root in files.keys().filter(|&file| !declared.contains(file)) {
        for (parent, edges) in edges_by_parent(&load(&files, root)) {
            let on_cycle = edges.iter().filter(|(from, to)| reaches(&edges, to, from));
            let on_cycle: Vec<_> = on_cycle.map(|(from, to)| format!("{from} → {to}")).collect();
            if !on_cycle.is_empty() {
                let root = root.display().to_string().replace('\\', "/");
                let parent = [&["crate"], &parent[..]].concat().join("::");
                lines.push(format!("{root}, in {parent}: {}", on_cycle.join(", ")));
            }
        }
    }
    lines
}

fn children<'a>(files: &Files<'a>, file: &Path) -> Vec<(&'a str, &'a Path)> {
    let find = |relative: &str| {
        let mut path = file.parent().unwrap().to_owned();
        relative.split('/').for_each(|it| if it == ".." { _ = path.pop() } else { path.push(it) });
        files.get_key_value(&*path).map(|(&file, _)| file)
    };
    let (stem, mut children) = (file.file_stem().unwrap().to_str().unwrap(), Vec::new());
    for (name, paths) in &files[file].children {
        let usual = [format!("{stem}/{name}"), name.to_string()];
        let usual = usual.iter().flat_map(|it| [format!("{it}.rs"), format!("{it}/mod.rs")]);
        let usual = usual.filter_map(|it| find(&it)).find(|&it| it != file && paths.is_empty());
        children.extend(paths.iter().filter_map(|it| find(it)).chain(usual).map(|it| (*name, it)));
    }
    children
}

fn load<'a>(files: &'a Files<'a>, root: &'a Path) -> Crate<'a> {
    let (mut modules, mut to_visit) = (Crate::new(), vec![(Vec::new(), root)]);
    while let Some((path, file)) = to_visit.pop() {
        let below = children(files, file).into_iter();
        to_visit.extend(below.map(|(name, file)| ([&path[..], &[name]].concat(), file)));
        modules.entry(path).or_default().push(&files[file]);
    }
    modules
}

/// The module that `path` leads to from `start`, and any that imports there lead on to.
fn resolve<'a>(modules: &Crate<'a>, start: &[&'a str], path: &[&'a str]) -> Vec<Segments<'a>> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut to_visit = vec![(start.to_vec(), path.to_vec(), true)];
    while let Some((mut at, path, is_certain)) = to_visit.pop() {
        let mut rest = &path[..];
        while let Some(next) = rest.first().and_then(|name| step(modules, &at, name)) {
            (at, rest) = (next, &rest[1..]);
        }
        let name = rest.first().copied().unwrap_or("*");
        let is_defined = modules[&at].iter().any(|module| module.items.contains(&name));
        // A glob leads only to a module that has the name.
        found.extend((is_certain || is_defined).then(|| at.clone()));
        if name == "*" || is_defined || !seen.insert((at.clone(), name)) {
            continue;
        }
        for (bound, source) in modules[&at].iter().flat_map(|module| &module.bindings) {
            if *bound == name {
                to_visit.push((at.clone(), [source, &rest[1..]].concat(), true));
            } else if let [glob @ .., "*"] = &source[..] {
                to_visit.push((at.clone(), [glob, rest].concat(), false));
            }
        }
    }
    found
}

fn step<'a>(modules: &Crate<'a>, at: &[&'a str], name: &'a str) -> Option<Segments<'a>> {
    match name {
        "crate" => Some(Vec::new()),
        "super" => at.split_last().map(|(_, parent)| parent.to_vec()),
        _ => Some([at, &[name]].concat()).filter(|child| modules.contains_key(child)),
    }
}

/// An import is an edge where its two paths part, so that a folder stands for all its files.
fn edges_by_parent<'a>(modules: &Crate<'a>) -> BTreeMap<Segments<'a>, Edges<'a>> {
    let mut edges = BTreeMap::<_, Edges>::new();
    for (from, files) in modules {
        let used = files.iter().flat_map(|module| &module.used);
        for to in used.flat_map(|path| resolve(modules, from, path)).filter(|to| to != from) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let [a, b] = [from, &to].map(|path| path.get(shared).copied().unwrap_or("self"));
            edges.entry(from[..shared].to_vec()).or_default().insert((a, b));
        }
    }
    edges
}

fn reaches(edges: &Edges, start: &str, goal: &str) -> bool {
    let mut seen = BTreeSet::from([start]);
    while let Some((_, to)) =
        edges.iter().find(|(from, to)| seen.contains(from) && !seen.contains(to))
    {
        seen.insert(to);
    }
    seen.contains(goal)
}
