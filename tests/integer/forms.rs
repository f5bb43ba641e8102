//! Every form gives the bits of `forward` on the scalar backend.

use crate::support::*;
use dynorm::Backend;
use dynorm_reference::{IntegerKernels, Quantized, Random, Step, Tier, backends, transpose};

for_every_pair!(channels_first, parts_of_a_row, any_alignment);

/// Calls `test` with a layer, its words, a backend, an input, and the right output.
fn for_each_case<In: Step, Out: Step + IntegerKernels<In>>(
    test: impl Fn(&Quantized<In, Out>, &[u32], Backend, &[In], &[Out]),
) {
    let mut random = Random::new(7);
    // The last has planes that are longer than the vector backends take at a time.
    let shapes = [(1, 1), (70, 3), (17, 16), (5, 83), (33, 128), (300, 2)];
    for &(rows, channels) in if cfg!(miri) { &[(2, 5)][..] } else { &shapes } {
        let (weight, bias) = (floats(&mut random, channels), floats(&mut random, channels));
        let x: Vec<In> = (0..rows)
            .flat_map(|row| bell(&mut random, channels, 0.5 / (1 << (row % 12)) as f32))
            .collect();
        // At 1,500 a curve with an i8 output takes the long polynomial.
        for (layer, words) in [127.0, 1500.0, 32_767.0, 500_000.0]
            .into_iter()
            .flat_map(|range| usual::<In, Out>(&weight, &bias, range))
            .flat_map(Quantized::in_each_version)
        {
            for layer in Tier::ALL.map(|tier| in_tier(layer, tier)) {
                let y = forward(&*layer.load(&words, None, scalar()).unwrap(), &x);
                backends().for_each(|backend| test(&layer, &words, backend, &x, &y));
            }
        }
    }
}

fn channels_first<In: Step, Out: Step + IntegerKernels<In>>() {
    for_each_case::<In, Out>(|layer, words, backend, x, right| {
        let (channels, mut y) = (layer.case.channels, vec![Out::default(); x.len()]);
        let loaded = layer.load(words, None, backend).unwrap();
        loaded.forward_channels_first(&transpose(x, channels), &mut y).unwrap();
        assert!(y == transpose(right, channels), "{backend}: {}", describe(layer));
    });
}

fn parts_of_a_row<In: Step, Out: Step + IntegerKernels<In>>() {
    for_each_case::<In, Out>(|layer, words, backend, x, right| {
        if layer.case.formula.is_norm() {
            return;
        }
        let (loaded, channels) = (layer.load(words, None, backend).unwrap(), layer.case.channels);
        for len in [1, 7, 40] {
            let mut y = vec![Out::default(); channels];
            for (index, (x, y)) in x[..channels].chunks(len).zip(y.chunks_mut(len)).enumerate() {
                loaded.element_wise().forward_part(index * len, x, y).unwrap();
            }
            assert!(y == right[..channels], "{backend}: {}", describe(layer));
        }
        assert_eq!(loaded.element_wise().forward_part(channels, &[], &mut []), Ok(()));
    });
}

fn any_alignment<In: Step, Out: Step + IntegerKernels<In>>() {
    for_each_case::<In, Out>(|layer, words, backend, x, right| {
        for offset in 1..4 {
            let (words, x) =
                ([&vec![0; offset], words].concat(), [&vec![In::clamped(99); offset], x].concat());
            let canary = [Out::clamped(55); 64];
            let mut y = vec![canary[0]; offset + right.len() + canary.len()];
            let loaded = layer.load(&words[offset..], None, backend).unwrap();
            loaded.forward(&x[offset..], &mut y[offset..x.len()]).unwrap();
            assert!(
                y == [&canary[..offset], right, &canary].concat(),
                "{backend}: {}",
                describe(layer)
            );
        }
    });
}

#[test]
fn in_place() {
    fn check<T: Step + IntegerKernels<T>>() {
        for_each_case::<T, T>(|layer, words, backend, x, right| {
            let mut values = x.to_vec();
            layer.load(words, None, backend).unwrap().forward_in_place(&mut values).unwrap();
            assert!(values == right, "{backend}: {}", describe(layer));
        });
    }
    check::<i8>();
    check::<i16>();
}
