//! An operator runs its words on bytes.

use dynorm::quant::Encoding;
use dynorm::{Description, Error, Formula, Kind};
use dynorm_runtime::{Choice, Layout, Operator, prepare};
use zerocopy::IntoBytes;

const STEPS: Encoding = Encoding { bits: 16, scale: 0.01, zero_point: 0 };

/// The words of a layer of two channels, after the word for the channels first.
fn words(formula: Formula) -> [u32; 30] {
    let (mut words, described) =
        ([Layout::PLANES; 30], Description { formula, channels: 2, weight: None, bias: None });
    prepare(described, STEPS, STEPS, &mut words[1..]).unwrap();
    words
}

#[test]
fn the_words_choose_the_layout() {
    let words = words(Formula { groups: 2, positions: 2, ..Formula::new(Kind::GroupNorm, 0.0) });
    let x = [1_i16, 90, 3, 70];
    for (words, right) in
        [(&words[1..], [-100, 100, 100, -100]), (&words[..], [-100, 100, -100, 100])]
    {
        let mut y = [0_i16; 4];
        Operator::new(words, Choice::default())
            .unwrap()
            .run(x.as_bytes(), y.as_mut_bytes())
            .unwrap();
        assert_eq!(y, right);
    }
}

#[test]
fn a_norm_over_another_axis_takes_a_sample_at_a_time() {
    let words = [&[Layout::COLUMNS, 2], &words(Formula::new(Kind::LayerNorm, 0.0))[1..]].concat();
    let (operator, x) =
        (Operator::new(&words, Choice::default()).unwrap(), [1_i16, 90, 3, 70, 9, 8, 0, 5]);
    let mut y = [0_i16; 8];
    operator.run(x.as_bytes(), y.as_mut_bytes()).unwrap();
    assert_eq!(y, [-100, 100, 100, -100, 100, 100, -100, -100]);
    let partial = operator.run(x[..6].as_bytes(), y[..6].as_mut_bytes());
    assert_eq!(partial, Err(Error::PartialSample { sample: 4, input: 6 }));
}

#[test]
fn wrong_words_and_buffers_are_refused() {
    let mut words = words(Formula::new(Kind::RmsNorm, 0.0));
    let refusal = |words: &[u32]| Operator::new(words, Choice::default()).err();
    assert_eq!(
        refusal(&words),
        Some(Error::WrongLayer { expected: "one with this layout", found: "RmsNorm" })
    );

    let (operator, x, mut y) =
        (Operator::new(&words[1..], Choice::default()).unwrap(), [0_i16; 3], [0_i16; 2]);
    let odd = &x.as_bytes()[1..5];
    assert_eq!(
        operator.run(odd, y.as_mut_bytes()),
        Err(Error::Misaligned { address: odd.as_ptr().addr() })
    );
    assert_eq!(
        operator.run(x.as_bytes(), y.as_mut_bytes()),
        Err(Error::PartialRow { channels: 2, input: 3 })
    );
    assert_eq!(operator.run(&odd[..0], &mut []), Ok(()));

    words[9] = u32::MAX;
    assert_eq!(refusal(&words[1..]), Some(Error::Corrupt { word: 8 }));
}
