//! ONNX's operator test cases, which are not part of this repository.

use crate::support::forward;
use dynorm::{Backend, Precise};
use dynorm_reference::{Case, Formula, backends};
use serde_json::Value;

fn floats(list: &Value) -> Option<Vec<f32>> {
    Some(list.as_array()?.iter().map(|value| value.as_f64().unwrap() as f32).collect())
}

fn run(case: &Value, backend: Backend) -> Vec<f32> {
    let x = floats(&case["x"]).unwrap();
    let norm = |formula: fn(f32) -> Formula| {
        let (weight, bias) = (floats(&case["weight"]).unwrap(), floats(&case["bias"]));
        assert_eq!(case["channels"], weight.len());
        let formula = formula(case["eps"].as_f64().unwrap() as f32);
        forward(&*Case { bias: bias.as_deref(), ..Case::new(formula, &weight) }.layer(backend), &x)
    };
    let mut y = x.clone();
    match case["op"].as_str().unwrap() {
        "RMSNormalization" => y = norm(|eps| Formula::RmsNorm { eps }),
        "LayerNormalization" => y = norm(|eps| Formula::LayerNorm { eps }),
        "Tanh" => backend.tanh_slice(Precise, &x, &mut y).unwrap(),
        "Erf" => backend.erf_slice(Precise, &x, &mut y).unwrap(),
        other => panic!("unknown operator {other}"),
    }
    y
}

/// The file is a JSON list of `name`, `op`, `x`, `y` and, for the norms, `channels`, `eps`,
/// `weight` and perhaps `bias`.
#[test]
#[ignore = "needs the path of the cases in DYNORM_ONNX_CASES"]
fn the_onnx_cases_pass() {
    let path = std::env::var("DYNORM_ONNX_CASES").expect("DYNORM_ONNX_CASES is not set");
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in &cases {
        let expected = floats(&case["y"]).unwrap();
        for backend in backends() {
            let y = run(case, backend);
            assert_eq!(y.len(), expected.len());
            for (y, expected) in y.iter().zip(&expected) {
                let onnx_tolerance = 1e-7 + 1e-3 * expected.abs();
                assert!((y - expected).abs() <= onnx_tolerance, "{} on {backend}", case["name"]);
            }
        }
    }
}
