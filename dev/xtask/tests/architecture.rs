//! The rules of `docs/architecture.md` that the compiler does not check.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import those after it.
const MODULES: [&str; 12] = [
    "fit",
    "quant",
    "functions",
    "layer",
    "forms",
    "backend",
    "kernel",
    "math",
    "lanes",
    "element",
    "error",
    "tier",
];

/// The library's files by their path in `src`, without their comments and tests.
type Sources = BTreeMap<PathBuf, String>;

fn sources() -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src");
    let (mut sources, mut paths) = (Sources::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().take_while(|&line| line != "mod tests {");
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            sources.insert(path.strip_prefix(&root).unwrap().into(), code.collect());
        }
    }
    sources
}

/// The word after each `prefix`.
fn words_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
    code.split(prefix).skip(1).filter_map(move |rest| rest.split(ends_word).next())
}

fn module_of(file: &Path) -> &str {
    file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs")
}

fn upward_imports(sources: &Sources) -> Vec<String> {
    let rank = |module: &str| MODULES.iter().position(|&known| known == module);
    let of_file = |(file, code): (&PathBuf, &String)| -> Vec<String> {
        let own = rank(module_of(file));
        assert!(own.is_some() || module_of(file) == "lib", "{file:?} has no place in MODULES");
        let upward =
            words_after(code, "crate::").filter(|&used| rank(used).is_some() && rank(used) < own);
        upward.map(|used| format!("{} imports {used}", file.display())).collect()
    };
    sources.iter().flat_map(of_file).collect()
}

/// The files that are on a cycle of imports inside their folder, or that import one which is.
fn in_cycles(mut sources: Sources) -> Vec<PathBuf> {
    let imports_none_of = |sources: &Sources, file: &Path| {
        let sibling = |name| file.with_file_name(name).with_extension("rs");
        let mut imported = words_after(&sources[file], "super::").map(sibling);
        file.ends_with("mod.rs") || imported.all(|other| !sources.contains_key(&other))
    };
    while let Some(leaf) = sources.keys().find(|file| imports_none_of(&sources, file)).cloned() {
        sources.remove(&leaf);
    }
    sources.into_keys().collect()
}

/// Files outside `backend` with a condition on the core.
fn with_core_conditions(sources: &Sources) -> Vec<&PathBuf> {
    let conditions = |code| {
        let starts = ["cfg(", "cfg!(", "cfg_attr(", "cfg_select", "cfg(not(", "cfg_attr(not("];
        starts.into_iter().flat_map(move |start| words_after(code, start))
    };
    let is_neutral = |word| ["test", "doctest", "feature", "not", "target_endian"].contains(&word);
    let files = sources.iter().filter(|(file, _)| !["backend", "lib"].contains(&module_of(file)));
    files.filter(|(_, code)| !conditions(code).all(is_neutral)).map(|(file, _)| file).collect()
}

#[test]
fn imports_run_one_way_and_only_the_backends_know_the_core() {
    let sources = sources();
    assert!(sources.len() > 50);
    assert_eq!(upward_imports(&sources), [""; 0]);
    assert_eq!(with_core_conditions(&sources), [] as [&Path; 0]);
    assert_eq!(in_cycles(sources), [] as [&Path; 0]);
}

#[test]
fn each_breach_is_found() {
    let files = [
        ("math/a.rs", "use super::b::B; use crate::kernel::K;"),
        ("math/b.rs", "use super::a::A; #[cfg(not(helium))] fn f() {}"),
    ];
    let sources = Sources::from(files.map(|(file, code)| (file.into(), code.into())));
    assert_eq!(upward_imports(&sources), ["math/a.rs imports kernel"]);
    assert_eq!(with_core_conditions(&sources), [Path::new("math/b.rs")]);
    assert_eq!(in_cycles(sources).len(), 2);
}
