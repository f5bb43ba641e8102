use crate::support::*;
use serde_json::{Value, json};

/// The words of a layer's row: its kind, its four flags and both residuals.
fn row<'a>(report: &'a str, kind: &str) -> Vec<&'a str> {
    report.lines().find(|line| line.starts_with(kind)).unwrap().split_whitespace().collect()
}

#[test]
fn the_printed_flags_give_the_printed_residuals() {
    let folder = Folder::with(&[vector("norm.weight", &WEIGHT), vector("plain.weight", &[1.0; 4])]);
    let run = |flags: &str| {
        folder.ok(&format!(
            "run --weights model --layer plain --input clean.npy --output y.npy --op {flags}"
        ));
        folder.array::<f32>("y.npy").1
    };
    for (norm, gain) in [("rmsnorm", 2.0), ("layernorm", 3.0_f32.sqrt())] {
        let report = folder
            .ok(&format!("fit model --layer norm --op {norm} --eps 1e-5 --samples clean.npy"))
            .stdout;
        assert_has(&report, &["starting point for training", "destroys the model"]);
        let right = run(&format!("{norm} --eps 1e-5"));
        for kind in ["dyt", "dyisru"] {
            let words = row(&report, kind);
            let number = |place: usize| words[place].parse::<f32>().unwrap();
            let residuals = |factor: f32| {
                let y = run(&format!("{kind} {} {} --gain {gain}", words[1], factor * number(2)));
                let mean = |power| {
                    y.iter().zip(&right).map(|(y, n)| (y - n).abs().powi(power)).sum::<f32>() / 24.0
                };
                (mean(1), mean(2).sqrt())
            };
            let (mean, rms) = residuals(1.0);
            assert_eq!(number(4), gain);
            assert!((mean / number(5) - 1.0).abs() < 1e-3 && (rms / number(6) - 1.0).abs() < 1e-3);
            assert!(residuals(0.99).1 > rms && residuals(1.01).1 > rms);
        }
    }
}

#[test]
fn the_plot_has_the_samples_and_both_curves() {
    let folder = Folder::with(&[vector("<a&b>.weight", &WEIGHT)]);
    folder.write_array("x.npy", &[4], &[1.0, 2.0, 3.0, -4.0]);
    folder.ok("fit model --layer <a&b> --op rmsnorm --eps 1e-5 --samples x.npy --plot fit.svg");
    let svg = folder.text("fit.svg");
    assert_has(&svg, &["&#60;a&#38;b&#62; (rmsnorm)", "dyt: alpha", "dyisru: beta", "</svg>"]);
    assert_eq!((svg.matches("h.1").count(), svg.matches(r#"fill="none""#).count()), (4, 2));
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
}

#[test]
fn a_fit_needs_a_norm_and_samples_that_vary() {
    let folder = Folder::with_norm();
    folder.write_array("zeros.npy", &[4], &[0.0; 4]);
    folder
        .fails("fit model --layer norm --op dyt --samples clean.npy", &["rmsnorm or a layernorm"]);
    folder.fails(
        "fit model --layer norm --op rmsnorm --eps 1e-5 --samples zeros.npy --plot fit.svg",
        &["zeros.npy", "a fit needs"],
    );
}

/// Three norms of whole rows, with inputs of different sizes, beside layers that no fit follows.
fn with_many_layers() -> Folder {
    let norm = |kind| json!({"kind": kind, "channels": 4, "eps": 1e-5});
    let layers = json!({
        "block.2": norm("rmsnorm"),
        "block.10": norm("layernorm"),
        "head": norm("rmsnorm"),
        "heads": {"kind": "rmsnorm", "channels": 4, "groups": 2, "eps": 1e-5},
        "swapped": {"kind": "dyt", "channels": 4, "alpha": 0.5, "gain": 1},
    });
    let inputs = [("block.2", 1.0), ("block.10", 3.0), ("head", 8.0)].map(|(name, factor)| {
        let values: Vec<_> = x().iter().map(|x| factor * x).collect();
        shaped(&format!("{name}.input"), &[6, 4], &values)
    });
    let description = json!({"version": 1, "layers": layers, "unsupported": {"gated": "a gate"}});
    let folder = Folder::new();
    folder.write("model", recording(&description, &inputs));
    folder
}

fn fitted(folder: &Folder, flags: &str) -> Vec<Value> {
    let listing = folder.ok(&format!("fit model --json {flags}")).stdout;
    serde_json::from_str::<Value>(&listing).unwrap()["layers"].as_array().unwrap().clone()
}

#[test]
fn all_layers_at_once_get_the_fits_that_each_gets_alone() {
    let folder = with_many_layers();
    let (layers, Output { stdout, stderr }) = (fitted(&folder, ""), folder.ok("fit model"));
    assert_has(&stderr, &["`gated`", "2 groups", "`heads`", "is dyt", "`swapped`"]);
    let kinds = [("block.2", "rmsnorm"), ("block.10", "layernorm"), ("head", "rmsnorm")];
    assert_eq!(layers.len(), kinds.len());
    for (layer, (name, kind)) in layers.iter().zip(kinds) {
        let facts = ["name", "kind", "channels", "rows"].map(|field| &layer[field]);
        assert_eq!(json!(facts), json!([name, kind, 4, 6]));
        let alone = folder.ok(&format!("fit model --layer {name}")).stdout;
        for (place, (kind, scalar)) in [("dyt", "alpha"), ("dyisru", "beta")].iter().enumerate() {
            let (fit, words) = (&layer["fits"][place], row(&alone, kind));
            let number = |place: usize| words[place].parse::<f64>().unwrap();
            assert_eq!(fit["kind"], *kind);
            assert_eq!(fit["parameters"], json!({*scalar: number(2), "gain": number(4)}));
            let residuals = ["mean_residual", "rms_residual"].map(|it| fit[it].as_f64().unwrap());
            assert_within(&residuals, &[number(5), number(6)], 1e-3);
            let line = [&[name], &words[..]].concat();
            assert!(stdout.lines().any(|it| it.split_whitespace().eq(line.clone())), "{stdout}");
        }
    }
    let alpha = |place: usize| layers[place]["fits"][0]["parameters"]["alpha"].as_f64().unwrap();
    assert_within(&[alpha(0) / alpha(2)], &[8.0], 1e-2);
}

#[test]
fn patterns_choose_among_the_layers() {
    let folder = with_many_layers();
    let all = fitted(&folder, "");
    assert_eq!(fitted(&folder, "--layer block.*"), all[..2]);
    assert_eq!(fitted(&folder, "--layer head* --layer block.10"), all[1..]);
    assert_eq!(fitted(&folder, "--set head:op=layernorm")[2]["kind"], "layernorm");
    folder.fails("fit model --layer swap*", &["no norm to follow", "is dyt", "`swapped`"]);
    folder.fails("fit model --layer head --layer heads", &["`heads` has 2 groups"]);
    folder.fails("fit model --plot fit.svg", &["one layer, and 3 are chosen"]);
    folder.fails("fit model --samples clean.npy", &["one array cannot serve 3 layers"]);
}
