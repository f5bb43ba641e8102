//! The float operator's words.

use dynorm::{Description, Error, Formula, Kind};
use dynorm_runtime::{decode_floats, encode_floats};

const LAYER: Description = Description {
    formula: Formula { gain: Some(1.0), ..Formula::new(Kind::Dyt, 0.5) },
    channels: 1,
    weight: Some(&[2.0]),
    bias: Some(&[-2.0]),
};
const VERSION_1: [u32; 10] =
    [0x666e_7964, 1, 3, 1, 3, 0x3f00_0000, 0, 0x3f80_0000, 0x4000_0000, 0xc000_0000];

#[test]
fn version_1_is_written_and_read() {
    assert!(encode_floats(LAYER).unwrap().eq(VERSION_1));
    for layer in [LAYER, Description { weight: None, ..LAYER }, Description { bias: None, ..LAYER }]
    {
        assert_eq!(decode_floats(&encode_floats(layer).unwrap().collect::<Vec<_>>()), Ok(layer));
    }
}

#[test]
fn version_1_with_groups_is_written_and_read() {
    let formula = Formula { positions: 7, ..Formula::new(Kind::GroupNorm, 0.5) };
    let layer = Description { formula, bias: None, ..LAYER };
    let words = [0x666e_7964, 1, 9, 1, 1, 0x3f00_0000, 1, 7, 0x4000_0000];
    assert!(encode_floats(layer).unwrap().eq(words));
    assert_eq!(decode_floats(&words), Ok(layer));
}

#[test]
fn version_1_with_a_floor_is_written_and_read() {
    let formula = Formula { kind: Kind::RmsNorm, is_floor: true, ..LAYER.formula };
    let layer = Description { formula, bias: None, ..LAYER };
    let words = [0x666e_7964, 1, 1, 1, 5, 0x3f00_0000, 0, 0x3f80_0000, 0x4000_0000];
    assert!(encode_floats(layer).unwrap().eq(words));
    assert_eq!(decode_floats(&words), Ok(layer));
}

#[test]
fn damage_is_named() {
    let with = |place: usize, word| {
        let mut words = VERSION_1;
        words[place] = word;
        decode_floats(&words).unwrap_err()
    };
    assert_eq!(with(0, 7), Error::NotPrepared { first_word: 7 });
    assert_eq!(with(1, 2), Error::Version(2));
    assert!(matches!(with(2, 6), Error::WrongLayer { .. }));
    assert_eq!(with(3, 2), Error::Truncated { needed: 12, words: 10 });
    assert_eq!(with(4, 4), Error::Corrupt { word: 4 });
    for len in 0..VERSION_1.len() {
        assert!(matches!(decode_floats(&VERSION_1[..len]), Err(Error::Truncated { .. })));
    }
}
