//! What programs rely on besides the numbers: inference, `const`, auto traits and defaults.

use crate::support::*;
use dynorm::*;
use dynorm_reference::{Case, Formula, Random, backends};

#[test]
fn types_are_inferred_from_bare_literals() -> Result<(), Error> {
    let (weight, bias, x) = ([1.0, 2.0], vec![0.0, 1.0], [3.0, 3.0]);
    let mut y = [0.0; 2];
    let rms = RmsNorm::new(&weight, 1e-5)?;
    let ln = LayerNorm::new(&weight, 1e-5)?.with_bias(&bias)?;
    let dyt = Dyt::new(&weight, 0.5)?.with_bias(&bias)?;
    let isru = DyIsru::new(&weight, 301.0)?.with_bias(&bias)?;
    rms.forward(&x, &mut y)?;
    dyt.fast().forward(&x, &mut y)?;
    isru.forward(&x, &mut y)?;
    ln.forward(&x, &mut y)?;
    assert_eq!((y, rms.channels()), ([0.0, 1.0], 2));
    Ok(())
}

#[test]
fn a_layer_can_be_a_static_that_threads_share() {
    static WEIGHT: [f16; 2] = [f16::ONE; 2];
    static NORM: DyIsru<f16, Fast> =
        const_ok!(const_ok!(DyIsru::new(&WEIGHT, 2.0)).with_bias(&WEIGHT)).fast();
    fn shareable<L: Copy + Send + Sync>(layer: L) -> L {
        layer
    }
    let thread = std::thread::spawn(|| forward(&shareable(NORM), &[f16::ZERO; 2]));
    assert_eq!(thread.join().unwrap(), WEIGHT);
}

#[test]
fn default_gains_and_missing_weights_match_the_formulas() -> Result<(), Error> {
    let mut random = Random::new(14);
    let (x, bias) = (bell::<f32>(&mut random, 3 * 83, 4.0), bell::<f32>(&mut random, 83, 1.0));
    for backend in backends() {
        macro_rules! with_and_without_bias {
            ($layer:expr) => {
                [&$layer.on(backend), &$layer.with_bias(&bias)?.on(backend)]
            };
        }
        let layers: [[&dyn Layer<f32>; 2]; Formula::UNGROUPED] = [
            with_and_without_bias!(RmsNorm::unweighted(83, 1e-5)?),
            with_and_without_bias!(LayerNorm::unweighted(83, 1e-5)?),
            with_and_without_bias!(Dyt::unweighted(83, 0.5)?),
            with_and_without_bias!(DyIsru::unweighted(83, 301.0)?),
            with_and_without_bias!(Derf::unweighted(83, 0.5, 0.1)?),
        ];
        for (formula, layers) in Formula::usual(83).into_iter().zip(layers) {
            for (layer, bias) in layers.into_iter().zip([None, Some(&*bias)]) {
                let case = Case { weight: None, bias, ..Case::new(formula, &[0.0; 83]) };
                assert_within_contract(&case, backend, &x, &forward(layer, &x));
                assert_within_contract(&case, backend, &x, &forward_channels_first(layer, &x));
            }
        }
    }
    Ok(())
}

#[test]
fn a_layer_runs_on_the_first_backend_listed() {
    let best = Backend::available().next().unwrap();
    assert_eq!(Backend::detect(), best);
    let x = bell::<f32>(&mut Random::new(15), 256, 2.0);
    let layer = Dyt::unweighted(256, 0.5).unwrap();
    assert_eq!(bits(&forward(&layer, &x)), bits(&forward(&layer.on(best), &x)));
}

/// The rest of the suite proves nothing about a backend that is missing from this list.
#[test]
fn every_backend_of_this_cpu_is_listed() {
    let mut expected = vec!["scalar"];
    #[cfg(target_feature = "sse2")]
    {
        expected.push("sse2");
        expected.extend(is_x86_feature_detected!("avx2").then_some("avx2"));
        expected.extend(is_x86_feature_detected!("avx512bw").then_some("avx512"));
    }
    #[cfg(target_arch = "aarch64")]
    expected.push("neon");
    // Stable Rust cannot ask these CPUs, but whoever starts an emulated one knows what it has.
    #[cfg(any(target_arch = "arm", target_arch = "riscv64"))]
    let best = std::env::var("DYNORM_EMULATED")
        .and(std::env::var("DYNORM_BACKEND"))
        .unwrap_or(Backend::detect().to_string());
    #[cfg(any(target_arch = "arm", target_arch = "riscv64"))]
    expected.extend(Some(&*best).filter(|&name| name != "scalar"));
    expected.reverse();
    assert_eq!(Backend::available().map(Backend::name).collect::<Vec<_>>(), expected);
}
