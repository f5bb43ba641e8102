//! GELU and SiLU.

use dynorm::{Description, Error, Gelu, GeluTanh, Layer, Silu, bf16, f16};
use dynorm_reference::sweep::{assert_no_fault, f32_activations, half_activations};
use dynorm_reference::{Activation, Form, Heap, Outcome, Random, Tier, backends};

#[test]
fn a_stride_of_the_f32_and_every_half_keep_their_bounds() {
    assert_no_fault(&f32_activations::<f32>(20_011, &|| ()));
    assert_no_fault(&half_activations(f16::from_bits));
    assert_no_fault(&half_activations(bf16::from_bits));
}

/// These are PyTorch's results in float64.
#[test]
fn the_formulas_are_those_of_the_frameworks() {
    let known: [(&dyn Layer<f32>, [f32; 2]); 3] = [
        (&Gelu::new(), [-0.100_210_8, 1.954_499_7]),
        (&GeluTanh::new(), [-0.100_428_42, 1.954_597_7]),
        (&Silu::new(), [-0.273_638_3, 1.761_594_2]),
    ];
    for (activation, [below, above]) in known {
        let mut y = [-1.5, 2.0, f32::NEG_INFINITY, f32::MIN, f32::MAX, f32::INFINITY, f32::NAN];
        activation.forward_in_place(&mut y).unwrap();
        assert!((y[0] - below).abs() < 1e-6 && (y[1] - above).abs() < 1e-6, "{y:?}");
        assert_eq!(y[2..6], [0.0, 0.0, f32::MAX, f32::INFINITY]);
        assert!(y[6].is_nan());
    }
}

#[test]
fn every_form_at_every_length_gives_a_value_the_same_bits() {
    let mut random = Random::new(1);
    let x: Vec<f32> = (0..5000).map(|_| 4.0 * random.bell()).collect();
    for (activation, backend) in
        Activation::ALL.into_iter().flat_map(|it| backends().map(move |on| (it, on)))
    {
        let (layer, mut right) = (activation.layer::<f32>(Tier::Precise, backend), x.clone());
        layer.forward(&x, &mut right).unwrap();
        for form in [Form::Forward, Form::InPlace, Form::ChannelsFirst, Form::Residual] {
            for first in (x.len() - 130..=x.len()).chain([1]) {
                let zeros = vec![0.0; x.len() - first];
                let Outcome { output, .. } =
                    layer.run(form, &x[first..], &zeros, &mut Heap::anywhere());
                assert_eq!(output, right[first..], "{activation:?}, {backend}, {form:?}");
            }
        }
    }
}

#[test]
fn weights_and_wrong_lengths_are_refused() {
    let described = Gelu::new().description();
    let weighted = Description { weight: Some(&[2.0]), ..described };
    assert_eq!(<Gelu>::try_from(weighted).err(), Some(Error::WeightedActivation));
    assert!(matches!(<Silu>::try_from(described), Err(Error::WrongLayer { .. })));
    let error = Gelu::new().forward(&[1.0_f32; 3], &mut [0.0; 2]);
    assert_eq!(error, Err(Error::OutputLength { input: 3, output: 2 }));
}
