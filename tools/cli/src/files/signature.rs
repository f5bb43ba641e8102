//! How the files of the supported formats start.

pub(super) const NPY_MAGIC: &[u8] = b"\x93NUMPY";

/// Safetensors has no mark, but its header is a JSON object, and far shorter than 4 GB.
pub(super) fn is_safetensors(start: &[u8]) -> bool {
    matches!(start, [_, _, _, _, 0, 0, 0, 0, b'{', ..] | [_, _, _, _, _, _, _, _, b'{', b'"', ..])
}
