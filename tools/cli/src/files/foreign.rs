//! Naming a file of another format, with the step that leads on from it.

use super::signature::{NPY_MAGIC, is_safetensors};
use std::path::Path;

const FROM_PYTORCH: &str = "load it in Python, and save its tensors with \
    `safetensors.torch.save_file` or `numpy.save`";
const FROM_KERAS: &str = "load it in Keras, and save its weights with \
    `safetensors.numpy.save_file({w.path: w.numpy() for w in model.weights}, path)`";
const FROM_ORIGIN: &str = "give the safetensors checkpoint that it was converted from, or record \
    the PyTorch model with `dynorm.torch.record`";

struct Format {
    name: &'static str,
    next_step: &'static str,
    endings: &'static [&'static str],
    /// The bytes that only this format has, and where they start.
    mark: Option<(usize, &'static [u8])>,
}

const MODELS: [Format; 8] = [
    Format {
        name: "a LiteRT model",
        next_step: "`python -m dynorm.litert MODEL -o OUTPUT` replaces its norms",
        endings: &["tflite"],
        mark: Some((4, b"TFL3")),
    },
    Format {
        name: "an ONNX model",
        next_step: FROM_ORIGIN,
        endings: &["onnx", "ort"],
        mark: Some((4, b"ORTM")),
    },
    Format {
        name: "a GGUF model",
        next_step: FROM_ORIGIN,
        endings: &["gguf"],
        mark: Some((0, b"GGUF")),
    },
    Format {
        name: "an ExecuTorch program",
        next_step: FROM_ORIGIN,
        endings: &["pte"],
        mark: Some((4, b"ET12")),
    },
    Format {
        name: "an HDF5 file, as Keras writes",
        next_step: FROM_KERAS,
        endings: &["h5", "hdf5"],
        mark: Some((0, b"\x89HDF")),
    },
    Format { name: "a Keras model", next_step: FROM_KERAS, endings: &["keras"], mark: None },
    Format {
        name: "a TensorFlow graph",
        next_step: "convert it to LiteRT, where `python -m dynorm.litert` replaces its norms",
        endings: &["pb"],
        mark: None,
    },
    Format {
        name: "a Flax checkpoint",
        next_step: "load it in Python, and save its flattened parameters with \
            `safetensors.flax.save_file`",
        endings: &["msgpack"],
        mark: None,
    },
];

fn by_ending(path: &Path) -> Option<&'static Format> {
    let ending = path.extension()?.to_ascii_lowercase();
    MODELS.iter().find(|format| format.endings.iter().any(|&own| ending == own))
}

/// Whether it is named as a model of another format is.
pub fn is_foreign_model(path: &Path) -> bool {
    // Other formats have these endings too, so only a pickle's first bytes name it.
    let is_pickle = |ending| ["bin", "pt", "pth", "ckpt"].iter().any(|own| ending == *own);
    by_ending(path).is_some() || path.extension().is_some_and(is_pickle)
}

/// The error for a file that does not start as `expected` does.
pub(super) fn not_a(expected: &str, path: &Path, start: &[u8]) -> anyhow::Error {
    let is_marked = |format: &&Format| {
        format.mark.is_some_and(|(at, mark)| start.get(at..at + mark.len()) == Some(mark))
    };
    let describe = |format: &Format| format!("{}; {}", format.name, format.next_step);
    let found = match (MODELS.iter().find(is_marked), by_ending(path), start) {
        (Some(format), ..) => describe(format),
        _ if start.starts_with(NPY_MAGIC) => "a NumPy array".into(),
        _ if start.trim_ascii_start().starts_with(b"<") => "a web page".into(),
        _ if is_safetensors(start) => "a safetensors file".into(),
        (_, Some(format), _) => describe(format),
        (.., [b'P', b'K', 3, 4, ..]) => {
            format!("a zip archive, such as a PyTorch pickle or an .npz; {FROM_PYTORCH}")
        }
        (.., [0x80, 2..=5, ..]) => format!("a pickle, as PyTorch writes; {FROM_PYTORCH}"),
        _ => return anyhow::anyhow!("this is not {expected}"),
    };
    anyhow::anyhow!("this is not {expected} but {found}")
}
