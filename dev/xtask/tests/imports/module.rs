//! What one file declares, imports and mentions. An inline module counts as a part of its file.

use super::tokens::{is_word, item_len, tokens};

pub type Segments<'a> = Vec<&'a str>;

#[derive(Default)]
pub struct Module<'a> {
    /// Each `mod name;`, with the files that its `path` attributes name.
    pub children: Vec<(&'a str, Vec<&'a str>)>,
    pub items: Vec<&'a str>,
    /// The name that each `use` binds, which may be `*`, and its path.
    pub bindings: Vec<(&'a str, Segments<'a>)>,
    /// The paths in its code and its imports, but for re-exports of its children.
    pub used: Vec<Segments<'a>>,
}

impl<'a> Module<'a> {
    pub fn parse(text: &'a str) -> Self {
        let (tokens, mut module) = (tokens(text), Self::default());
        let (mut rest, mut previous) = (&tokens[..], "");
        // An inline module is open while more tokens are left than follow it.
        let (mut inline_ends, mut files) = (Vec::new(), Vec::new());
        while let [token, after @ ..] = rest {
            inline_ends.retain(|&end| rest.len() > end);
            let mut next = after;
            match (*token, after) {
                ("pub", ["(", ..]) => {
                    next = &after[after.iter().position(|&it| it == ")").unwrap() + 1..]
                }
                ("path", ["=", file, ")" | "]", ..]) => files.push(file.trim_matches('"')),
                ("mod", [name, ";", ..]) => {
                    module.children.push((name, std::mem::take(&mut files)));
                    next = &after[1..];
                }
                ("mod", _) => inline_ends.push(rest.len() - item_len(rest)),
                ("const" | "enum" | "fn" | "static" | "struct" | "trait" | "type", [name, ..]) => {
                    module.items.push(name)
                }
                ("use", _) => {
                    for (name, path) in read_tree(&mut next, Vec::new()) {
                        let path = from_file(path, inline_ends.len());
                        if previous != "pub" || matches!(path[..], ["crate" | "super", ..]) {
                            module.used.push(path.clone());
                        }
                        module.bindings.push((name, path));
                    }
                }
                _ if is_word(token) && previous != "." => {
                    next = rest;
                    let paths = read_tree(&mut next, Vec::new()).into_iter();
                    module.used.extend(paths.map(|(_, path)| from_file(path, inline_ends.len())));
                }
                _ => {}
            }
            (rest, previous) = (next, token);
        }
        // A lone word with a child's name is a variable or a function.
        module.used.retain(|path| module.children.iter().all(|(name, _)| path[..] != [*name]));
        module
    }
}

/// A path of an inline module, as its file would write it.
fn from_file(mut path: Segments<'_>, depth: usize) -> Segments<'_> {
    path.drain(..path.iter().take(depth).take_while(|&&it| it == "super").count());
    path
}

/// Takes a path or a `{…}` group from `rest`, and returns each whole path with the name that it binds.
fn read_tree<'a>(rest: &mut &[&'a str], mut path: Segments<'a>) -> Vec<(&'a str, Segments<'a>)> {
    let Some(&token) = rest.split_off_first() else { return Vec::new() };
    if token == "{" {
        let mut paths = Vec::new();
        while rest[0] != "}" {
            paths.extend(read_tree(rest, path.clone()));
        }
        rest.split_off_first();
        return paths;
    }
    if !is_word(token) && token != "*" {
        return Vec::new();
    }
    path.extend((token != "self").then_some(token));
    let name = match **rest {
        ["::", next, ..] if is_word(next) || ["{", "*"].contains(&next) => {
            rest.split_off_first();
            return read_tree(rest, path);
        }
        ["as", name, "," | ";" | "}", ..] => {
            *rest = &rest[2..];
            name
        }
        _ => path.last().unwrap_or(&token),
    };
    vec![(name, path)]
}
