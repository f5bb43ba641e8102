use crate::support::*;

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
