//! The rules of `docs/architecture.md` that the compiler does not check.

mod imports;

use imports::{Sources, cycles};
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

/// The Rust files below a folder of the repository.
fn read(folder: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let (mut sources, mut paths) = (Sources::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap());
            let is_own = |name: &str| name != "target" && !name.starts_with('.');
            let own = entries.filter(|entry| is_own(&entry.file_name().to_string_lossy()));
            paths.extend(own.map(|entry| entry.path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            sources.insert(path.strip_prefix(&root).unwrap().into(), text);
        }
    }
    sources
}

/// The library's files by their path in `src`, without their comments and tests.
fn library() -> Sources {
    let code = |text: &str| {
        let code = text.lines().take_while(|&line| line != "mod tests {");
        code.filter(|line| !line.trim_start().starts_with("//")).collect()
    };
    read("src").into_iter().map(|(file, text)| (file, code(&text))).collect()
}

fn sources(files: &[(&str, &str)]) -> Sources {
    files.iter().map(|&(file, code)| (file.into(), code.into())).collect()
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
    let sources = library();
    assert!(sources.len() > 50);
    assert_eq!(upward_imports(&sources), [""; 0]);
    assert_eq!(with_core_conditions(&sources), [] as [&Path; 0]);
}

#[test]
fn no_crate_has_an_import_cycle() {
    let sources = read("");
    assert!(sources.len() > 300);
    let found = cycles(&sources);
    assert!(found.is_empty(), "these imports are on cycles:\n{}", found.join("\n"));
}

#[test]
fn each_breach_is_found() {
    let files = [
        ("math/mod.rs", "mod a; mod b;"),
        ("math/a.rs", "use super::b::B; use crate::kernel::K;"),
        ("math/b.rs", "use super::a::A; #[cfg(not(helium))] fn f() {}"),
    ];
    let sources = sources(&files);
    assert_eq!(upward_imports(&sources), ["math/a.rs imports kernel"]);
    assert_eq!(with_core_conditions(&sources), [Path::new("math/b.rs")]);
    assert_eq!(cycles(&sources), ["math/mod.rs, in crate: a → b, b → a"]);
}

/// `b` imports `a`, so any import of `b` in `a` closes a cycle.
fn cycles_with(main: &str, a: &str) -> Vec<String> {
    let main = format!("mod a; mod b; {main}");
    cycles(&sources(&[("main.rs", &main), ("a.rs", a), ("b.rs", "use crate::a::A; struct B;")]))
}

#[test]
fn a_cycle_is_found_however_its_import_is_written() {
    for (main, a) in [
        ("", "use super::b::B;"),
        ("", "use crate::b::*;"),
        ("", "pub use crate::b::B;"),
        ("", "use {std::fmt, crate::{b::{self, B as C}}};"),
        ("", "fn f() { ('\"', crate::b::f::<u8>()) }"),
        ("", "mod inner { use super::super::b; }"),
        ("", "#[test] fn f() {} use super::b;"),
        ("pub use b::B;", "use super::B;"),
        ("pub(crate) use self::b::{B as C};", "use crate::C;"),
        ("pub use b::*;", "use crate::B;"),
        ("pub use b::B;", "use super::*; struct A(B);"),
    ] {
        assert_eq!(cycles_with(main, a), ["main.rs, in crate: a → b, b → a"], "{main} {a}");
    }
}

#[test]
fn a_cycle_through_a_parent_is_found() {
    for (main, a) in [
        ("struct P; fn f() { a::f() }", "use super::P;"),
        ("struct P; use a::Trait;", "use super::*;"),
        ("pub use a::A; struct P(A);", "fn f(_: crate::P) {}"),
    ] {
        assert_eq!(cycles_with(main, a), ["main.rs, in crate: a → self, self → a"], "{main} {a}");
    }
}

#[test]
fn a_cycle_between_folders_is_found() {
    let files = [
        ("bin/tool.rs", r#"#[path = "../a/mod.rs"] mod a; mod b;"#),
        ("a/mod.rs", "mod x; mod y;"),
        ("a/x.rs", "use crate::b::y::Y;"),
        ("a/y.rs", ""),
        ("bin/b.rs", r#"#[cfg_attr(unix, path = "unix.rs")] mod x; mod y;"#),
        ("bin/unix.rs", "use super::super::a::y::Y;"),
        ("bin/b/y.rs", ""),
    ];
    assert_eq!(cycles(&sources(&files)), ["bin/tool.rs, in crate: a → b, b → a"]);
}

#[test]
fn re_exports_comments_strings_and_tests_make_no_cycle() {
    for (main, a) in [
        ("pub use {a::A, b::B, std::fmt};", "use super::fmt;"),
        ("fn f() { a::f() }", "pub(super) fn f(b: u8) {} mod inner { use super::*; }"),
        ("", "// super::b::B\n /* super::b::B */"),
        ("", r##"const S: [&str; 2] = ["\" super::b::B", r#"" super::b::B"#];"##),
        ("", "#[cfg(test)] mod tests { use crate::b::B; } #[test] fn f() { super::b::f() }"),
    ] {
        assert_eq!(cycles_with(main, a), [""; 0], "{main} {a}");
    }
}
