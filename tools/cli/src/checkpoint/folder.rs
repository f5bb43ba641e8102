//! Finding the model in a folder, as transformers does.

use super::config::Config;
use super::shards::{self, INDEX};
use crate::files::{about, is_foreign_model, read_header};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// What `from_pretrained` looks for, in its order. Reading a pickle tells the user what it is.
const USUAL_NAMES: [&str; 4] = [
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
];

/// `model` itself, or the index or the safetensors file in that folder or its snapshot.
pub fn locate(model: &Path) -> Result<PathBuf> {
    if !model.is_dir() {
        return Ok(model.into());
    }
    if is_cache(model) {
        return locate(&about(model, || snapshot(model))?);
    }
    let config = Config::beside(&model.join(USUAL_NAMES[0]))?;
    let named = config.root.get("transformers_weights").filter(|name| !name.is_null());
    let path = match named {
        Some(name) => about(&config.path, || {
            let name = name.as_str().context("`transformers_weights` is no file's name")?;
            shards::inside(model, Path::new(name))
        })?,
        None => about(model, || weights(model))?,
    };
    about(model, || refuse_adapted_norms(model))?;
    Ok(path)
}

fn weights(folder: &Path) -> Result<PathBuf> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names = entries.collect::<Result<Vec<_>>>()?;
    // macOS leaves a `._` file beside each one that it copies.
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    let has = |wanted: &&str| names.iter().any(|name| name == wanted);
    if let Some(usual) = USUAL_NAMES.into_iter().find(has) {
        return Ok(folder.join(usual));
    }

    // Other libraries have other names, so the model has to be the only one.
    let ending_in = |end: &'static str| {
        let fitting =
            names.iter().filter(move |it| it.as_encoded_bytes().ends_with(end.as_bytes()));
        fitting.map(|name| folder.join(name)).collect::<Vec<_>>()
    };
    let (indexes, files) = (ending_in(INDEX), ending_in(".safetensors"));
    match (&indexes[..], &files[..]) {
        ([index], _) if files.contains(&index.with_extension("").with_extension("")) => {
            bail!("the folder has a model both whole and in shards; name the file or the index")
        }
        ([only], _) | ([], [only]) => Ok(only.clone()),
        ([], []) => {
            let foreign =
                names.iter().map(|name| folder.join(name)).find(|it| is_foreign_model(it));
            foreign.context("the folder has no safetensors file")
        }
        // Reading a shard says that its index is missing.
        ([], [first, ..]) if files.iter().all(|file| shards::is_one_of_several(file)) => {
            Ok(first.clone())
        }
        ([], several) => bail!("the folder has {} `.safetensors` files; name one", several.len()),
        (several, _) => bail!("the folder has {} `{INDEX}` files; name one", several.len()),
    }
}

/// transformers puts a folder's PEFT adapter over its model. LoRA's own tensors leave the norms alone.
fn refuse_adapted_norms(folder: &Path) -> Result<()> {
    if !folder.join("adapter_config.json").exists() {
        return Ok(());
    }
    let adapter = read_header(&folder.join("adapter_model.safetensors"));
    ensure!(
        adapter.is_ok_and(|adapter| adapter.tensors.keys().all(|name| name.contains(".lora_"))),
        "the folder has an adapter, which may replace norms; save the model after \
         `merge_and_unload()`, or name the one file that you mean"
    );
    Ok(())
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
