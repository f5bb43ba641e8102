//! Finding a model's files.

use crate::files::{self, Header, about, read_header};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// `model` itself, or the index or the safetensors file in that folder or its snapshot.
pub fn locate(model: &Path) -> Result<PathBuf> {
    if !model.is_dir() {
        return Ok(model.into());
    }
    if is_cache(model) {
        return locate(&about(model, || snapshot(model))?);
    }
    about(model, || {
        let entries = fs::read_dir(model)?.map(|entry| Ok(entry?.file_name()));
        let mut names = entries.collect::<Result<Vec<_>>>()?;
        // macOS leaves a `._` file beside each one that it copies.
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        let ending_in = |end: &'static str| {
            names.iter().filter(move |name| name.as_encoded_bytes().ends_with(end.as_bytes()))
        };
        for end in [".safetensors.index.json", ".safetensors"] {
            match ending_in(end).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(model.join(only)),
                // A recording or an adapter may lie beside the model.
                _ if model.join(format!("model{end}")).is_file() => {
                    return Ok(model.join(format!("model{end}")));
                }
                ref several => bail!("the folder has {} `{end}` files; name one", several.len()),
            }
        }
        match [".bin", ".pt", ".pth"].into_iter().flat_map(ending_in).next() {
            // Reading it tells the user what it is.
            Some(pickle) => Ok(model.join(pickle)),
            None => bail!("the folder has no safetensors file"),
        }
    })
}

/// Whether it is a model's folder in Hugging Face's cache. A training run may have `snapshots` too.
fn is_cache(folder: &Path) -> bool {
    let named =
        folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"models--"));
    folder.join("snapshots").is_dir()
        && (named || ["refs", "blobs"].iter().any(|it| folder.join(it).is_dir()))
}

/// The snapshot that `refs/main` names, or else the only one.
fn snapshot(cache: &Path) -> Result<PathBuf> {
    let entries = fs::read_dir(cache.join("snapshots"))?.map(|entry| Ok(entry?.path()));
    let mut snapshots = entries.collect::<Result<Vec<_>>>()?;
    snapshots.retain(|path| path.is_dir());
    let main = cache.join("refs/main");
    if main.is_file() {
        let revision = fs::read_to_string(main).context("refs/main")?;
        let revision = revision.trim_start_matches('\u{feff}').trim();
        let named = snapshots.into_iter().find(|path| path.file_name() == Some(revision.as_ref()));
        return named.with_context(|| {
            format!("refs/main names `{revision:.64}`, which is not in snapshots")
        });
    }
    match &snapshots[..] {
        [only] => Ok(only.clone()),
        [] => bail!("the cache has no snapshot"),
        _ => bail!("the cache has {} snapshots and no refs/main; name one", snapshots.len()),
    }
}

#[derive(serde::Deserialize)]
#[serde(expecting = "an index of shards")]
struct Index {
    weight_map: Option<BTreeMap<String, PathBuf>>,
}

pub fn read(path: &Path) -> Result<Header> {
    if path.extension().is_none_or(|extension| extension != "json") {
        return read_header(path);
    }
    let Index { weight_map } = files::json::read(path)?;
    about(path, || {
        let mut shards = BTreeMap::<_, Vec<_>>::new();
        for (name, shard) in
            weight_map.context("this is no index of shards: it has no `weight_map`")?
        {
            shards.entry(shard).or_default().push(name);
        }
        let mut tensors = BTreeMap::new();
        for (shard, names) in shards {
            let inside = shard
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            ensure!(inside, "the shard `{}` is outside the model's folder", shard.display());
            let mut found = read_header(&path.with_file_name(&shard))?.tensors;
            for name in names {
                let tensor = found.remove(&name);
                let tensor =
                    tensor.with_context(|| format!("`{name}` is not in {}", shard.display()))?;
                tensors.insert(name, tensor);
            }
        }
        Ok(Header { tensors, description: None })
    })
}
