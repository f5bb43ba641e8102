//! Wrong lengths and bad parameters give an error that names them, and nothing is written.

use crate::support::Parameters;
use dynorm::*;
use dynorm_reference::{Random, backends};

const ONES: [f32; 4] = [1.0; 4];

#[test]
fn a_layer_needs_channels() {
    let none: &[f32] = &[];
    let errors = [
        RmsNorm::new(none, 0.0).err(),
        LayerNorm::new(none, 0.0).err(),
        Dyt::new(none, 1.0).err(),
        DyIsru::new(none, 1.0).err(),
        Derf::new(none, 1.0, 0.0).err(),
        RmsNorm::unweighted(0, 0.0).err(),
        DyIsru::unweighted(0, 1.0).err(),
    ];
    assert_eq!(errors, [Some(Error::NoChannels); 7]);
}

#[test]
fn scalars_must_be_finite() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let errors = [
            ("eps", RmsNorm::new(&ONES, bad).err()),
            ("eps", LayerNorm::unweighted(4, bad).err()),
            ("alpha", Dyt::new(&ONES, bad).err()),
            ("alpha", Derf::new(&ONES, bad, 0.0).err()),
            ("shift", Derf::new(&ONES, 1.0, bad).err()),
            ("beta", DyIsru::new(&ONES, bad).err()),
            ("gain", Dyt::new(&ONES, 1.0).unwrap().with_gain(bad).err()),
            ("gain", DyIsru::new(&ONES, 1.0).unwrap().with_gain(bad).err()),
            ("gain", Derf::new(&ONES, 1.0, 0.0).unwrap().with_gain(bad).err()),
        ];
        for (name, error) in errors {
            let message = error.unwrap().to_string();
            assert!(message.contains(name) && message.ends_with(&bad.to_string()), "{message}");
        }
    }
}

#[test]
fn eps_and_beta_have_a_sign() {
    assert_eq!(RmsNorm::new(&ONES, -1e-45).err(), Some(Error::Eps(-1e-45)));
    assert_eq!(DyIsru::new(&ONES, 0.0).err(), Some(Error::Beta(0.0)));
    assert_eq!(DyIsru::new(&ONES, -2.0).err(), Some(Error::Beta(-2.0)));
    assert!(RmsNorm::new(&ONES, -0.0).is_ok());
}

#[test]
fn the_bias_has_the_length_of_the_weight() {
    let error = LayerNorm::new(&ONES, 0.0).unwrap().with_bias(&ONES[1..]).unwrap_err();
    assert_eq!(error, Error::BiasLength { channels: 4, bias: 3 });
    assert_eq!(
        error.to_string(),
        "the bias needs one value for each channel: got 3 values for 4 channels"
    );
}

#[test]
fn wrong_lengths_leave_every_buffer_untouched() {
    let parameters = Parameters::<f32>::new(&mut Random::new(13), 4);
    for case in parameters.cases() {
        let layer = case.layer::<f32>(Backend::detect());
        let (x, mut residual, mut y) = ([1.0; 8], [2.0; 8], [3.0; 8]);

        let partial = Err(Error::PartialRow { channels: 4, input: 7 });
        assert_eq!(layer.forward(&x[..7], &mut y[..7]), partial);
        assert_eq!(layer.forward_in_place(&mut y[..7]), partial);
        assert_eq!(layer.forward_channels_first(&x[..7], &mut y[..7]), partial);
        assert_eq!(layer.forward_residual(&x[..7], &mut residual[..7], &mut y[..7]), partial);

        for (input, output) in [(8, 4), (4, 8), (0, 4)] {
            let (x, y, unequal) =
                (&x[..input], &mut y[..output], Err(Error::OutputLength { input, output }));
            assert_eq!(layer.forward(x, y), unequal);
            assert_eq!(layer.forward_channels_first(x, y), unequal);
            assert_eq!(layer.forward_residual(x, &mut residual[..input], y), unequal);
            assert_eq!(tanh_slice(x, y), unequal);
        }
        let short = Err(Error::ResidualLength { input: 8, residual: 4 });
        assert_eq!(layer.forward_residual(&x, &mut residual[..4], &mut y), short);
        assert_eq!((residual, y), ([2.0; 8], [3.0; 8]));
    }
}

#[test]
fn a_part_stays_inside_its_row() {
    let (layer, mut y) = (Dyt::new(&ONES, 1.0).unwrap(), [3.0; 2]);
    for first_channel in [3, 5, usize::MAX] {
        let outside = Err(Error::PartOutsideRow { channels: 4, first_channel, input: 2 });
        assert_eq!(layer.forward_part(first_channel, &ONES[..2], &mut y), outside);
        assert_eq!(layer.forward_part_in_place(first_channel, &mut y), outside);
    }
    assert_eq!(
        layer.forward_part(0, &ONES, &mut y),
        Err(Error::OutputLength { input: 4, output: 2 })
    );
    assert_eq!(y, [3.0; 2]);
}

#[test]
fn no_rows_is_a_whole_number_of_rows() {
    fn check(layer: &dyn Layer<f32>) {
        assert_eq!(layer.forward(&[], &mut []), Ok(()));
        assert_eq!(layer.forward_in_place(&mut []), Ok(()));
        assert_eq!(layer.forward_channels_first(&[], &mut []), Ok(()));
        assert_eq!(layer.forward_residual(&[], &mut [], &mut []), Ok(()));
    }
    for backend in backends() {
        for channels in [1, 64, usize::MAX] {
            check(&LayerNorm::unweighted(channels, 0.0).unwrap().on(backend));
            check(&DyIsru::unweighted(channels, 1.0).unwrap().on(backend));
        }
        assert_eq!(backend.erf_slice(Precise, &[], &mut []), Ok(()));
    }
}
