//! Preparing refuses what it cannot do, names the value, and leaves the buffer untouched.

use crate::support::*;
use dynorm::quant::{self, Quantization, Recipe, ResidualAdd, Tensor, prepared_len};
use dynorm::{Dyt, Error, Layer, LayerNorm, RmsNorm, bf16, f16};

fn prepare<'a>(
    recipe: impl Into<Recipe<'a>>,
    output_scale: f32,
    len: usize,
) -> Result<Vec<u32>, Error> {
    let mut buffer = vec![7; len];
    let (input, output) = (quantization::<i16>(0.01, 0), quantization::<i16>(output_scale, 0));
    let result = recipe.into().prepare(input, output, &mut buffer).map(<[u32]>::to_vec);
    assert!(result.is_ok() || buffer.iter().all(|&word| word == 7));
    result
}

#[test]
fn a_scale_is_finite_and_positive() {
    for bad in [0.0, -0.0, -1.5, f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let errors = [
            Quantization::<i8>::new(bad, 0).err(),
            Quantization::<i16>::new(bad, 0).err(),
            Tensor::i8(&[], bad, 0).err(),
            Tensor::i16(&[], bad).err(),
            Tensor::i32(&[], bad).err(),
        ];
        for error in errors {
            assert_eq!(
                error.unwrap().to_string(),
                format!("a scale must be finite and positive: got {bad:?}")
            );
        }
    }
}

#[test]
fn a_zero_point_is_in_range() {
    for bad in [-129, 128, i32::MIN] {
        assert_eq!(Quantization::<i8>::new(1.0, bad), Err(Error::ZeroPoint(bad)));
        assert_eq!(Tensor::i8(&[], 1.0, bad).err(), Some(Error::ZeroPoint(bad)));
    }
    let error = Quantization::<i16>::new(1.0, 3).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a zero point must be from -128 to 127 for i8, and 0 otherwise: got 3"
    );
}

#[test]
fn weights_and_biases_are_finite() -> Result<(), Error> {
    let (good, bad) = ([1.0_f32; 3], [1.0, 1.0, f32::NEG_INFINITY]);
    let value = f32::NEG_INFINITY;
    assert_eq!(
        prepare(RmsNorm::new(&bad, 0.0)?, 1.0, 99),
        Err(Error::Weight { channel: 2, value })
    );
    assert_eq!(
        prepare(Dyt::new(&good, 1.0)?.with_bias(&bad)?, 1.0, 99),
        Err(Error::Bias { channel: 2, value })
    );
    let error = prepare(Dyt::new(&[f16::ONE, f16::NAN], 1.0)?, 1.0, 99).unwrap_err();
    assert_eq!(error.to_string(), "weights must be finite: got NaN in channel 1");
    Ok(())
}

#[test]
fn a_range_that_is_too_wide_is_named() -> Result<(), Error> {
    let layer = LayerNorm::unweighted(4, 0.0)?;
    assert!(prepare(layer, 2.0 / 4_194_304.0, 99).is_ok());
    for range in [8_388_608.0, 2.0_f32.powi(100)] {
        let error = prepare(layer, 2.0 / range, 99).unwrap_err();
        assert!(
            error == Error::Range(range) && error.to_string().contains(&format!("{range:?} steps"))
        );
    }
    let [coarse, fine] = [4096.0, 1.0].map(|scale| quantization::<i16>(scale, 0));
    assert_eq!(ResidualAdd::prepare(fine, coarse, fine), Err(Error::AddendScale(4096.0)));
    Ok(())
}

#[test]
fn lengths_are_checked() -> Result<(), Error> {
    let layer = Dyt::unweighted(2, 1.0)?;
    let (recipe, three) = (Recipe::from(layer), Tensor::float(&[1.0_f32; 3]));
    assert_eq!(
        recipe.with_weight(three).err(),
        Some(Error::WeightLength { channels: 2, weight: 3 })
    );
    assert_eq!(recipe.with_bias(three).err(), Some(Error::BiasLength { channels: 2, bias: 3 }));
    assert_eq!(prepare(layer, 1.0, 23), Err(Error::BufferLength { needed: 24, words: 23 }));
    assert_eq!(prepare(layer.with_bias(&[0.0; 2])?, 1.0, prepared_len(2))?.len(), prepared_len(2));
    // Miri would take many minutes over this one.
    assert!(cfg!(miri) || prepare(Dyt::unweighted(65_536, 1.0)?, 1.0, 70_000).is_ok());
    assert_eq!(
        prepare(Dyt::unweighted(65_537, 1.0)?, 1.0, 70_000),
        Err(Error::TooManyChannels(65_537))
    );

    let (words, mut y) = (prepare(layer, 1.0, 24)?, [9; 3]);
    let error = quant::Dyt::<i16>::load(&words)?.forward(&[1; 3], &mut y);
    assert_eq!((error, y), (Err(Error::PartialRow { channels: 2, input: 3 }), [9; 3]));
    Ok(())
}

#[test]
fn the_sum_has_the_quantization_of_the_input() -> Result<(), Error> {
    let (words, other) =
        (prepare(RmsNorm::unweighted(2, 0.0)?, 1.0, 99)?, quantization::<i16>(0.5, 0));
    let add = ResidualAdd::load(&ResidualAdd::prepare(other, other, other)?)?;
    let error = quant::RmsNorm::<i16>::load(&words)?.with_residual(add).err();
    assert_eq!(error, Some(Error::SumQuantization { sum: (0.5, 0), input: (0.01, 0) }));
    Ok(())
}

#[test]
fn every_kind_of_tensor_gives_the_words_of_its_values() -> Result<(), Error> {
    let values = [1.5_f32, -0.25, 0.0];
    let right = prepare(Dyt::new(&values, 0.5)?.with_bias(&values)?, 0.001, 99)?;
    let (halves, brain_halves) = (values.map(f16::from_f32), values.map(bf16::from_f32));
    let tensors = [
        Tensor::float(&halves),
        Tensor::float(&brain_halves),
        Tensor::i8(&[106, 99, 100], 0.25, 100)?,
        Tensor::i16(&[6, -1, 0], 0.25)?,
        Tensor::i32(&[6 << 20, -1 << 20, 0], 0.25 / 1_048_576.0)?,
    ];
    for tensor in tensors {
        let recipe =
            Recipe::from(Dyt::unweighted(3, 0.5)?).with_weight(tensor)?.with_bias(tensor)?;
        assert_eq!(prepare(recipe, 0.001, 99)?, right);
    }
    Ok(())
}
