//! Lists the library's public API, from its HTML docs. rustdoc's JSON needs a nightly compiler.

use crate::{cargo, docs};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const LISTING: &str = "docs/api.txt";
/// No stable program can name these.
const UNSTABLE_TRAITS: [&str; 3] =
    [" Freeze for ", " UnsafeUnpin for ", " StructuralPartialEq for "];

#[derive(clap::Args)]
pub struct Options {
    /// Write nothing, and fail if the API differs from the committed listing
    #[arg(long)]
    check: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(cargo::path("target/api"), Into::into);
    // The page of an item that is gone would stay.
    let pages = target.join("doc/dynorm");
    if pages.exists() {
        fs::remove_dir_all(&pages)?;
    }
    let doc = ["doc", "--quiet", "--no-deps", "--all-features", "--package=dynorm", "--target-dir"];
    cargo::run(cargo::cargo(".").args(doc).arg(&target))?;
    let mut lines = features()?;
    list_module(&pages, "dynorm", &mut lines)?;
    if !options.check {
        return docs::write(
            LISTING,
            &lines.into_iter().map(|line| line + "\n").collect::<String>(),
        );
    }
    let committed = fs::read_to_string(cargo::path(LISTING))?.lines().map(String::from).collect();
    let added = lines.difference(&committed).map(|line| format!("+ {line}\n"));
    let changes: String =
        committed.difference(&lines).map(|line| format!("- {line}\n")).chain(added).collect();
    ensure!(
        changes.is_empty(),
        "the API differs from {LISTING}:\n{changes}A line that is gone may break programs. \
         To record an addition, run `cargo xtask api`."
    );
    println!("the API is that of {LISTING}");
    Ok(())
}

fn features() -> Result<BTreeSet<String>> {
    let metadata =
        cargo::stdout(cargo::cargo(".").args(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let library = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["name"] == "dynorm");
    let features =
        library.and_then(|library| library["features"].as_object()).context("no features")?;
    Ok(features.keys().map(|name| format!("dynorm: feature {name}")).collect())
}

/// A page is named `kind.Name.html`. Those that only redirect declare nothing.
fn list_module(folder: &Path, module: &str, lines: &mut BTreeSet<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            list_module(&path, &format!("{module}::{file}"), lines)?;
        } else if let [_, name, "html"] = file.split('.').collect::<Vec<_>>()[..] {
            let page = fs::read_to_string(&path)?;
            let mut found = declarations(&page);
            // The rest of a type that is only re-exported is its own crate's.
            found.truncate(if matches!(name, "f16" | "bf16") { 1 } else { usize::MAX });
            found.retain(|line| !UNSTABLE_TRAITS.iter().any(|name| line.contains(name)));
            lines.extend(found.iter().map(|line| format!("{module}::{name}: {line}")));
        }
    }
    Ok(())
}

/// The item, its own methods and variants, and the traits that it has. Blanket impls are `core`'s.
fn declarations(page: &str) -> Vec<String> {
    let page = page.split("<h2 id=\"blanket-implementations\"").next().unwrap_or_default();
    let (own, traits) = page.split_once("<h2 id=\"trait-implementations\"").unwrap_or((page, ""));
    let (own, implementors) = own.split_once("<h2 id=\"implementors\"").unwrap_or((own, ""));
    // A long declaration is folded, and its parts are listed below it anyway.
    let item = between(own, "<pre class=\"rust item-decl\">", "</pre>");
    let item = item.map(|item| item.split(" {").next().unwrap_or_default().to_owned());
    let impls = [own, traits, implementors]
        .map(|part| between(part, "<h3 class=\"code-header\">", "</h3>"));
    let methods = between(own, "<h4 class=\"code-header\">", "</h4>");
    // Variants share the names of their fields, so each field is listed behind its variant.
    let variant_fields =
        own.split("<div class=\"sub-variant\" id=\"variant.").skip(1).flat_map(|part| {
            let variant = part.split('.').next().unwrap_or_default();
            between(part, "<div class=\"sub-variant-field\">", "</span>")
                .map(move |field| format!("{variant}.{field}"))
        });
    let fields = between(own, "class=\"structfield section-header\">", "</span>");
    item.chain(impls.into_iter().flatten())
        .chain(methods)
        .chain(variant_fields)
        .chain(fields)
        .collect()
}

/// The text of each stretch of HTML between two marks, on one line.
fn between<'a>(html: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = String> {
    html.split(open).skip(1).filter_map(move |rest| rest.split_once(close)).map(|(inner, _)| {
        let inner = inner.replace("<div class=\"where\">", " ");
        let text: String = inner
            .split('<')
            .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
            .collect();
        let text = text
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&#39;", "'")
            .replace("&amp;", "&");
        let text = text.replace('§', "");
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        text.replace("( ", "(").replace(", )", ")").trim_end_matches(',').to_owned()
    })
}

#[test]
fn a_page_gives_its_item_its_methods_and_its_traits() {
    let page = "<pre class=\"rust item-decl\"><code>pub struct A&lt;T&gt; { /* private */ }</code></pre>\
        <h4 class=\"code-header\">pub fn <a href=\"x\">new</a>(\n  a: &amp;T,\n)</h4>\
        <h2 id=\"trait-implementations\"><h3 class=\"code-header\">impl Clone for A</h3>\
        <h4 class=\"code-header\">fn clone()</h4>\
        <h2 id=\"blanket-implementations\"><h3 class=\"code-header\">impl Any for T</h3>";
    assert_eq!(declarations(page), ["pub struct A<T>", "impl Clone for A", "pub fn new(a: &T)"]);
}

#[test]
fn variants_with_the_same_field_each_get_a_line() {
    let fields = |variant| {
        format!(
            "<div class=\"sub-variant\" id=\"variant.{variant}.fields\">\
             <div class=\"sub-variant-field\"><span><code>len: usize</code></span></div></div>"
        )
    };
    assert_eq!(declarations(&(fields("A") + &fields("B"))), ["A.len: usize", "B.len: usize"]);
}
