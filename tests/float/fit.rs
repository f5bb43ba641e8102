//! Fitting α and β to samples.

use dynorm::Error;
use dynorm::fit::{alpha, beta};

/// The outlier of the experiment in arXiv 2503.21708 (Stollenwerk), at each of its nine steps.
fn outliers() -> [f32; 9] {
    core::array::from_fn(|step| 9.371_151 + 5.0 * step as f32)
}

#[track_caller]
fn assert_near(value: f32, right: f64, tolerance: f64) {
    assert!((f64::from(value) / right - 1.0).abs() <= tolerance, "{value} is not {right}");
}

fn squares(x: &[f32], y: &[f32], curve: impl Fn(f64) -> f64) -> f64 {
    x.iter().zip(y).map(|(&x, &y)| (curve(x.into()) - f64::from(y)).powi(2)).sum()
}

#[test]
fn layer_norm_outliers_give_the_papers_figures() {
    let y = [
        4.715_459, 6.344_581, 7.414_185, 8.110_014, 8.571_591, 8.886_945, 9.109_169, 9.270_383,
        9.390_432,
    ];
    let dyt = alpha(&outliers(), &y, 99.0_f32.sqrt()).unwrap();
    assert_near(dyt.parameter, 0.048_610_098_551, 1e-6);
    assert_near(dyt.mean_residual, 0.327_877_013_931, 1e-5);
    let dy_isru = beta(&outliers(), &y, 99.0_f32.sqrt()).unwrap();
    assert_near(dy_isru.parameter, 301.059_953_913, 1e-6);
    assert_near(dy_isru.mean_residual, 0.004_814_208_493, 1e-4);
}

#[test]
fn dy_isru_fits_rms_norm_outliers_exactly() {
    let y = [
        4.784_811_5,
        6.412_295_3,
        7.478_132,
        8.170_538,
        8.629_522,
        8.943_007,
        9.163_893,
        9.324_139,
        9.443_475,
    ];
    let dyt = alpha(&outliers(), &y, 10.0).unwrap();
    assert_near(dyt.parameter, 0.049_011_558_145, 1e-6);
    assert_near(dyt.mean_residual, 0.333_823_062_126, 1e-5);
    let dy_isru = beta(&outliers(), &y, 10.0).unwrap();
    assert_near(dy_isru.parameter, 295.761_762_510, 1e-6);
    assert!(dy_isru.mean_residual < 1e-6);
}

#[test]
fn a_curves_own_parameter_comes_back_at_any_scale_and_sign() {
    for scale in [1e-15_f32, 1e-3, 1.0, 3e4, 1e15] {
        // From almost straight to almost saturated.
        for (bend, gain) in [(1e-3, 1.0), (0.7, -24.0), (30.0, 5.0)] {
            let unit = [-9.0_f32, -1.5, -0.02, 0.0, 0.05, 0.4, 2.0];
            let (x, slope) = (unit.map(|u| u * scale), f64::from(bend / scale));
            for sign in [1.0, -1.0] {
                let y = unit.map(|u| gain * (sign * bend * u).tanh());
                assert_near(alpha(&x, &y, gain).unwrap().parameter, f64::from(sign) * slope, 1e-5);
            }
            let y = unit.map(|u| gain * bend * u / (bend * u).hypot(1.0));
            assert_near(beta(&x, &y, gain).unwrap().parameter, slope.powi(-2), 1e-5);
        }
    }
}

/// One huge input makes a minimum near the straight line's slope. The small inputs make a deeper one.
#[test]
fn the_deepest_of_several_minima_wins() {
    let (x, y) = ([20_000.0, 1.0, -1.0, 2.0, -0.5], [0.6, 0.5, -0.4, 0.7, -0.3]);
    let (dyt, dy_isru) = (alpha(&x, &y, 1.0).unwrap(), beta(&x, &y, 1.0).unwrap());
    let slopes = || (-3000..1000).map(|step| 1.01_f64.powi(step));
    let curves: [fn(f64) -> f64; 2] = [f64::tanh, |u| u / u.hypot(1.0)];
    for (found, curve) in [dyt, dy_isru].into_iter().zip(curves) {
        let least = slopes().map(|k| squares(&x, &y, |x| curve(k * x))).fold(f64::MAX, f64::min);
        assert_near(found.rms_residual, (least / 5.0).sqrt(), 1e-4);
    }
}

#[test]
fn extreme_samples_give_a_parameter_that_a_layer_accepts() {
    let values = [f32::from_bits(1), f32::MIN_POSITIVE, 1.0, 2.0, f32::MAX];
    for (x, y, gain) in values
        .iter()
        .flat_map(|&x| values.map(|y| (x, y)))
        .flat_map(|(x, y)| values.map(|gain| (x, y, gain)))
    {
        for found in [alpha, beta].map(|fit| fit(&[x, -x], &[y, -y], gain).unwrap()) {
            assert!(found.parameter.is_normal() && found.parameter > 0.0, "{x} {y} {gain}");
            assert!(found.mean_residual.is_finite(), "{x} {y} {gain}");
        }
    }
}

#[test]
fn samples_that_tell_nothing_are_refused() {
    for fit in [alpha, beta] {
        assert_eq!(fit(&[1.0], &[], 1.0), Err(Error::OutputLength { input: 1, output: 0 }));
        assert_eq!(fit(&[1.0], &[0.5], f32::INFINITY), Err(Error::Gain(f32::INFINITY)));
        let infinite = Err(Error::Sample { index: 1, value: f32::INFINITY });
        assert_eq!(fit(&[1.0, f32::INFINITY], &[0.5, 0.5], 1.0), infinite);
        assert_eq!(fit(&[1.0, 2.0], &[0.5, f32::INFINITY], 1.0), infinite);
        assert_eq!(fit(&[], &[], 1.0), Err(Error::NoFit));
        assert_eq!(fit(&[0.0], &[0.5], 1.0), Err(Error::NoFit));
        assert_eq!(fit(&[1.0], &[0.0], 1.0), Err(Error::NoFit));
        assert_eq!(fit(&[1.0], &[0.5], 0.0), Err(Error::NoFit));
    }
    assert_eq!(beta(&[1.0], &[-0.5], 1.0), Err(Error::NoFit));
}
