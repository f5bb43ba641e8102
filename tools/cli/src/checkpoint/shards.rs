//! Reading a model's headers, from one file or through the index of its shards.

use crate::files::{self, Header, about, read_header};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

/// How an index's name ends.
pub const INDEX: &str = ".safetensors.index.json";

#[derive(serde::Deserialize)]
#[serde(expecting = "an index of shards")]
struct Index {
    weight_map: Option<BTreeMap<String, String>>,
}

pub fn read(path: &Path) -> Result<Header> {
    if path.extension().is_some_and(|extension| extension == "json") {
        return read_all(path);
    }
    let header = read_header(path)?;
    ensure!(
        !is_one_of_several(path),
        "{}: this is one shard of several, and a layer's tensors may be in the others; give their \
         `model{INDEX}` or its folder, or rename the file to read it alone",
        path.display()
    );
    Ok(header)
}

/// Whether it is named as `model-00001-of-00004.safetensors` is.
pub fn is_one_of_several(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let words: Vec<_> = name.split(['-', '_', '.']).collect();
    words.array_windows().any(|[place, of, count]| {
        *of == "of" && place.parse::<u64>().is_ok() && count.parse().is_ok_and(|n: u64| n > 1)
    })
}

/// The file of this name, which a file in `folder` has given.
pub fn inside(folder: &Path, name: &Path) -> Result<PathBuf> {
    let is_inside =
        name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    ensure!(is_inside, "`{}` is outside the model's folder", name.display());
    Ok(folder.join(name))
}

/// As in transformers, every tensor of a listed shard counts, and a later shard's wins.
fn read_all(index: &Path) -> Result<Header> {
    let Index { weight_map } = files::json::read(index)?;
    about(index, || {
        let mut shards = BTreeMap::<_, Vec<_>>::new();
        for (name, shard) in
            weight_map.context("this is no index of shards: it has no `weight_map`")?
        {
            shards.entry(shard).or_default().push(name);
        }
        let mut tensors = BTreeMap::new();
        for (shard, names) in shards {
            let path = inside(index.parent().unwrap_or(index), Path::new(&shard))?;
            ensure!(path.exists(), "the shard `{shard}` is missing");
            let found = read_header(&path)?.tensors;
            for name in names {
                ensure!(found.contains_key(&name), "`{name}` is not in {shard}");
            }
            tensors.extend(found);
        }
        Ok(Header { tensors, description: None })
    })
}
