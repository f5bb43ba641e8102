//! RMSNorm whose eps is a floor.

use crate::support::*;
use dynorm::{Layer, RmsNorm};
use dynorm_reference::{Random, backends, transpose};

/// Rows from far under each floor to far over it, so that both meet in one vector and in one batch.
#[test]
fn each_row_is_divided_by_the_greater_root() {
    let mut random = Random::new(24);
    for (channels, floor) in
        TELLING_WIDTHS.into_iter().zip([0.25, 1e-14, 1e-26, 1e-40, 1e30, 0.0, 3.0, 1e-6])
    {
        let Parameters::<f32> { weight, bias } = Parameters::new(&mut random, channels);
        let root = f32::sqrt(floor).max(1e-30);
        let sizes = [0.0, 1e-20, 1e-3, 0.7, 1.0, 1.4, 30.0, 1e20].repeat(5);
        let x: Vec<f32> =
            sizes.iter().flat_map(|size| bell(&mut random, channels, size * root)).collect();
        let layer = RmsNorm::new(&weight, floor).unwrap().with_bias(&bias).unwrap().floored();
        for backend in backends() {
            let mut columns = vec![0.0; x.len()];
            layer
                .on(backend)
                .forward_channels_first(&transpose(&x, channels), &mut columns)
                .unwrap();
            for y in [forward(&layer.on(backend), &x), transpose(&columns, sizes.len())] {
                for (x, y) in x.chunks(channels).zip(y.chunks(channels)) {
                    let power =
                        x.iter().map(|&x| f64::from(x).powi(2)).sum::<f64>() / channels as f64;
                    let root = power.max(floor.into()).sqrt().max(f64::MIN_POSITIVE);
                    for (channel, (&x, &y)) in x.iter().zip(y).enumerate() {
                        let (product, bias) = (
                            f64::from(weight[channel]) * f64::from(x) / root,
                            f64::from(bias[channel]),
                        );
                        let error = (f64::from(y) - product - bias).abs();
                        assert!(
                            error <= 2e-6 * (product.abs() + bias.abs()),
                            "{backend}, floor {floor}: {x} gives {y}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_description_keeps_the_floor() {
    let plain = RmsNorm::unweighted(3, -0.0).unwrap().description();
    assert!(!plain.formula.is_floor);
    let floored = RmsNorm::unweighted(3, 0.5).unwrap().floored().description();
    assert_eq!((floored.formula.is_floor, floored.formula.parameter), (true, 0.5));
    assert_eq!(<RmsNorm>::try_from(floored).unwrap().description(), floored);
}
