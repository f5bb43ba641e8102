use crate::support::*;
use safetensors::Dtype;

const RUN: &str = "run --op rmsnorm --eps 1e-5 --layer norm --output y.npy";

fn with_header(header: &str) -> Vec<u8> {
    [&(header.len() as u64).to_le_bytes(), header.as_bytes()].concat()
}

fn npy(header: &str) -> Vec<u8> {
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes()].concat()
}

#[test]
fn another_kind_of_file_is_named() {
    let folder = Folder::with_norm();
    let fails = |file, cause| {
        folder.fails(&format!("inspect {file}"), &[file, cause]);
        folder.fails(&format!("{RUN} --weights model --input {file}"), &[file, cause]);
    };
    for (content, cause) in [
        (
            &b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"[..],
            "git lfs pull",
        ),
        (b"PK\x03\x04\0\0\x08\x08\0\0archive/data.pkl", "PyTorch pickle"),
        (b"\x80\x02\x8a\x0al\xfc\x9cF\xf9 j\xa8P\x19.", "pickle"),
        (b"GGUF\x03\0\0\0\0\0\0\0", "GGUF"),
        (b"\x1c\0\0\0TFL3\x14\0 \0", "python -m dynorm.litert"),
        (b"\n<!DOCTYPE html>", "web page"),
        (b"1.0, 2.0, 3.0, 4.0", "this is not a"),
        (b"", "empty"),
    ] {
        folder.write("wrong", content);
        fails("wrong", cause);
    }
    fails("missing", "os error 2");
    folder.fails("inspect clean.npy", &["but a NumPy array"]);
    folder.fails(&format!("{RUN} --weights model --input model"), &["but a safetensors file"]);
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    let folder = Folder::with_norm();
    for (file, flags) in [
        ("model", "--weights cut --input clean.npy"),
        ("version-2.npy", "--weights model --input cut"),
    ] {
        let whole = folder.read(file);
        for len in (1..14).chain([64, whole.len() - 1]) {
            folder.write("cut", &whole[..len]);
            folder.fails(&format!("{RUN} {flags}"), &["cut: ", "truncated"]);
        }
    }
}

#[test]
fn a_header_cannot_claim_more_than_the_file_holds() {
    let folder = Folder::with_norm();
    let tensor = |len: u64, end: u64| {
        with_header(&format!(
            r#"{{"norm.weight": {{"dtype": "F32", "shape": [{len}], "data_offsets": [0, {end}]}}}}"#
        ))
    };
    for (content, cause) in [
        ([&u64::MAX.to_le_bytes()[..], br#"{"a": 1}"#].concat(), "claims"),
        (tensor(1 << 50, 1 << 52), "claims"),
        (tensor(1 << 63, 0), "damaged"),
        (tensor(4, 0), "damaged"),
        (with_header(&format!("{{{}}}", " ".repeat(16 << 20))), "limit"),
    ] {
        folder.write("wrong", content);
        folder.fails("inspect wrong", &["wrong: ", cause]);
    }
    let array =
        |shape: &str| npy(&format!("{{'descr': '<f4', 'fortran_order': True, 'shape': {shape}}}"));
    for (content, cause) in [
        (b"\x93NUMPY\x02\x00\xff\xff\xff\xff{".to_vec(), "claims"),
        (array("(1000000000000, 4)"), "claims"),
        (array("(4611686018427387904, 4)"), "claims"),
        (array("(4611686018427387904, 4, 0)"), "claims"),
        (array("(0x4000_0000_0000_0000, 4)"), "damaged"),
        (array("(4611686018427387904, 4), 'more': ()"), "claims"),
        (array("(-1, 4)"), "damaged"),
        (array(&"(".repeat(3000)), "not plain numbers"),
        (npy(&" ".repeat(20_000)), "limit"),
        (b"\x93NUMPY\x04\x00\0\0\0\0".to_vec(), "version 4.0"),
    ] {
        folder.write("wrong", content);
        folder.fails(&format!("{RUN} --weights model --input wrong"), &["wrong: ", cause]);
    }
}

#[test]
fn an_array_of_the_wrong_width_or_type_is_refused() {
    let folder = Folder::with_norm();
    folder.write_array("turned.npy", &[4, 6], &x());
    for (file, cause) in [
        ("turned.npy", "[4, 6], but the last axis must be the 4 channels"),
        ("i64.npy", "astype"),
        ("records.npy", "records"),
        ("huge.npy", "beyond f32"),
    ] {
        folder.fails(&format!("{RUN} --weights model --input {file}"), &[file, cause]);
    }
}

#[test]
fn a_damaged_layer_is_refused() {
    let weight = vector("norm.weight", &WEIGHT);
    for (tensors, cause) in [
        (
            vec![vector("norm.weight", &[1.0, 1.0, f32::NAN, 1.0])],
            "`norm.weight` has NaN at index 2",
        ),
        (vec![weight.clone(), vector("norm.bias", &[f32::INFINITY; 4])], "`norm.bias` has inf"),
        (vec![weight, vector("norm.bias", &[0.0; 3])], "`norm.bias` has the shape [3], not [4]"),
        (vec![shaped("norm.weight", &[2, 2], &WEIGHT)], "no normalization layer"),
        (vec![vector("norm.weight", &[])], "0 channels"),
        (vec![vector("norm.weight", &vec![1.0; 65_537])], "65537 channels"),
        (vec![("norm.weight".into(), Dtype::I8, vec![4], vec![1; 4])], "is I8"),
    ] {
        let folder = Folder::with(&tensors);
        folder.fails(&format!("{RUN} --weights model --input clean.npy"), &["model: ", cause]);
        folder.fails(
            "export model --layer norm --op rmsnorm --eps 1e-5 -o norms.h",
            &["model: ", cause],
        );
    }
}

#[test]
fn an_unknown_layer_gets_the_near_names() {
    let folder = Folder::new();
    let fails = |layer: &str, help| {
        folder
            .fails(&format!("export smollm2 -o norms.h --layer {layer}"), &["smollm2", layer, help])
    };
    fails("model.nrom", "did you mean `model.norm`");
    fails("model.norm.weight", "did you mean `model.norm`");
    fails("layers.12", "did you mean `model.layers.12.input_layernorm`");
    fails("zzz", "dynorm inspect");
}

#[test]
fn an_output_is_whole_or_as_it_was() {
    let folder = Folder::with_norm();
    folder.write("y.npy", "an earlier result");
    // This fails after the header is written.
    folder.fails(&format!("{RUN} --weights model --input huge.npy"), &["huge.npy"]);
    let run = "run --op rmsnorm --eps 1e-5 --layer norm --weights model --input clean.npy --output";
    folder.fails(&format!("{run} gone/y.npy"), &["gone/y.npy", "folder does not exist"]);
    for input in ["model", "./clean.npy"] {
        folder.fails(&format!("{run} {input}"), &[input, "an input too"]);
    }
}

#[cfg(unix)]
#[test]
fn an_output_keeps_its_link_and_its_permissions() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with_norm();
    let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode();
    folder.ok("export model --op rmsnorm --eps 1e-5 -o new.h");
    assert_eq!(mode("new.h"), mode("model"));

    folder.write("old.h", "");
    fs::set_permissions(folder.path("old.h"), Permissions::from_mode(0o640)).unwrap();
    symlink("old.h", folder.path("link.h")).unwrap();
    folder.ok("export model --op rmsnorm --eps 1e-5 -o link.h");
    assert!(folder.text("old.h").contains("norm_forward") && mode("old.h") & 0o777 == 0o640);
}
