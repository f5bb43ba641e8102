//! GroupNorm, groups within a row, and weights of several axes.

use crate::support::*;

const GROUPED: &str = "grouped.safetensors";

fn recorded(folder: &Folder, layer: &str) -> Vec<f64> {
    let outputs = folder.tensor(GROUPED, &format!("{layer}.output"), f32::from_le_bytes);
    outputs.into_iter().map(f64::from).collect()
}

#[test]
fn each_grouped_layer_follows_its_formula_in_floats_and_integers() {
    let folder = Folder::new();
    for layer in ["heads_rms", "heads_ln", "gn"] {
        let (right, run) = (
            recorded(&folder, layer),
            format!("run --weights {GROUPED} --layer {layer} --output y.npy"),
        );
        assert_eq!(folder.ok(&format!("{run} --input clean.npy")).stderr, "");
        assert_within(&folder.array::<f32>("y.npy").1, &right, 2e-6);
        folder.ok(&format!("{run} --input i16.npy --in i16:0.25:0 --out i16:0.001:0"));
        let steps: Vec<_> = right.iter().map(|y| (y / 0.001).round()).collect();
        assert_within(&folder.array::<i16>("y.npy").1, &steps, 1.0);
    }
}

#[test]
fn the_shape_tells_the_samples_of_a_group_norm() {
    let folder = Folder::new();
    let (right, run) = (
        recorded(&folder, "gn"),
        format!("run --weights {GROUPED} --layer gn --output y.npy --input"),
    );
    for (shape, len) in [(&[1, 3, 4][..], 12), (&[2, 1, 3, 4], 24), (&[2, 3, 1, 4], 24)] {
        folder.write_array("x.npy", shape, &x()[..len]);
        folder.ok(&format!("{run} x.npy"));
        assert_within(&folder.array::<f32>("y.npy").1, &right[..len], 2e-6);
    }
    folder.ok(&format!("{run} empty.npy"));
    folder.fails(&format!("{run} clean.npy --positions 6"), &["clean.npy", "--positions"]);
}

#[test]
fn a_group_norm_needs_an_axis_for_the_samples_and_one_for_the_positions() {
    let folder = Folder::new();
    for shape in [&[6, 4][..], &[4]] {
        folder.write_array("x.npy", shape, &x()[..shape.iter().product()]);
        for line in [
            format!("run --weights {GROUPED} --layer gn --output y.npy --input x.npy"),
            format!("export {GROUPED} --layer gn -o norms.h --in i16 --out i8 --samples x.npy"),
        ] {
            folder.fails(&line, &["x.npy", "[batch, 1, 4]", "[1, positions, 4]"]);
        }
    }
}

#[test]
fn flags_give_the_groups() {
    let folder = Folder::with_norm();
    let run = "run --weights model --layer norm --input clean.npy --output y.npy --op";
    folder.fails(&format!("{run} groupnorm --eps 1e-5"), &["model", "--groups"]);
    folder.fails(
        &format!("{run} groupnorm --eps 1e-5 --groups 3"),
        &["`norm`", "3 groups for 4 channels"],
    );
    folder.fails(&format!("{run} rmsnorm --eps 1e-5 --groups 0"), &["`norm`", "0 groups"]);
    assert_has(
        &folder.ok(&format!("{run} dyt --alpha 1 --groups 2")).stderr,
        &["--groups changes nothing"],
    );
    assert_eq!(folder.layers("model --op groupnorm --groups 2")[0]["groups"], 2);
    folder.ok("export model --op rmsnorm --eps 1e-5 --groups 2 -o norms.rs");
    assert_has(&folder.text("norms.rs"), &["GroupedRmsNorm::new(&WEIGHT, 2, 1e-5)"]);
    let fit = format!("fit {GROUPED} --layer");
    folder.fails(&format!("{fit} heads_ln"), &["2 groups", "whole rows"]);
    folder.fails(&format!("{fit} gn"), &["is groupnorm"]);
}

#[test]
fn positions_are_never_assumed() {
    let folder = Folder::with_norm();
    let export = |flags: &str| format!("export model --op groupnorm --eps 1e-5 --groups 2 {flags}");
    folder.ok(&export("-o norms.rs"));
    assert_has(&folder.text("norms.rs"), &["pub const fn norm_with_positions(positions: usize)"]);
    folder.ok(&export("-o norms.h --samples clean.npy"));
    assert_has(
        &folder.text("norms.h"),
        &["size_t len, size_t positions)", "norm_forward_channels_first"],
    );
    folder.ok(&export("-o norms.rs --positions 7"));
    assert_has(
        &folder.text("norms.rs"),
        &["pub static NORM", "GroupNorm::new(&WEIGHT, 2, 7, 1e-5)"],
    );

    let integers =
        |flags: &str| export(&format!("-o norms.h --in i16:0.25:0 --out i8:0.05:0 {flags}"));
    folder.fails(&integers(""), &["`norm`", "--positions"]);
    folder.fails(&integers("--positions 40000"), &["`norm`", "65536"]);
    assert_has(&folder.ok(&integers("--samples clean.npy")).stderr, &["3 positions"]);
    assert_has(&folder.text("norms.h"), &["NORM_POSITIONS 3"]);
    folder.ok(&integers("--samples clean.npy --positions 5"));
    assert_has(&folder.text("norms.h"), &["NORM_POSITIONS 5"]);
}

#[test]
fn weights_of_several_axes_cover_them_all_or_a_head_each() {
    let layer = |name: &str, shape: &[usize]| {
        [
            shaped(&format!("{name}.weight"), shape, &WEIGHT),
            shaped(&format!("{name}.bias"), shape, &BIAS),
        ]
    };
    let folder = Folder::with(
        &[layer("ln", &[2, 2]), layer("q_norm", &[2, 2]), layer("ln_flat", &[4])].concat(),
    );
    folder.write("config.json", r#"{"layer_norm_eps": 0.25}"#);
    folder.write_array("square.npy", &[6, 2, 2], &x());
    let run = |flags: &str| {
        folder.ok(&format!(
            "run --weights model --op layernorm --eps 0.25 --output y.npy --layer {flags}"
        ));
        folder.array::<f32>("y.npy").1
    };
    for (layer, groups) in [("ln", 1), ("q_norm", 2)] {
        let right = run(&format!("ln_flat --groups {groups} --input clean.npy"));
        assert_eq!(run(&format!("{layer} --groups {groups} --input clean.npy")), right);
        assert_eq!(run(&format!("{layer} --groups {groups} --input square.npy")), right);
    }
    let export = "export model --op layernorm --eps 0.25 -o norms.rs";
    assert_eq!(folder.advice(export), "--set='ln:groups=1' --set='q_norm:groups=2'");
    assert_has(&folder.follow_advice(export, &[]).stdout, &["3 layers"]);
}
