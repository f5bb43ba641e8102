//! An operator takes only the tensors that it was prepared for.

use dynorm::quant::{Quantization, Recipe};
use dynorm_runtime::{Element, Layout, Mismatch, Operand, Signature};

const fn integer(bits: u8, scale: f32, zero_point: i32) -> Element {
    Element::Integer { bits, scale: scale.to_bits(), zero_point }
}

const INPUT: Element = integer(16, 0.5, 0);
const OUTPUT: Element = integer(8, 0.25, -3);

fn checked(input: (Element, &[i32]), output: (Element, &[i32])) -> Result<(), Mismatch> {
    let mut words = [0; 40];
    let (from, to) = (Quantization::<i16>::new(0.5, 0), Quantization::<i8>::new(0.25, -3));
    let recipe = Recipe::from(dynorm::RmsNorm::unweighted(6, 0.0).unwrap());
    let words = recipe.prepare(from.unwrap(), to.unwrap(), &mut words).unwrap();
    let [input, output] = [input, output].map(|(element, shape)| Operand { element, shape });
    Signature::of(words).unwrap().check(input, output)
}

#[test]
fn a_row_is_the_last_axes() {
    assert_eq!(checked((INPUT, &[4, 2, 3]), (OUTPUT, &[24])), Ok(()));
    for shape in [&[6, 4][..], &[], &[-1, -1, 6], &[i32::MAX, i32::MAX, i32::MAX, 6]] {
        assert_eq!(checked((INPUT, shape), (OUTPUT, shape)), Err(Mismatch::Shape));
    }
    assert_eq!(checked((INPUT, &[2, 6]), (OUTPUT, &[1, 6])), Err(Mismatch::Shape));
}

#[test]
fn a_group_norm_takes_whole_samples() {
    let (mut words, scale) = ([Layout::PLANES; 40], Quantization::<i16>::new(0.5, 0).unwrap());
    let recipe = Recipe::from(dynorm::GroupNorm::unweighted(6, 2, 5, 0.0).unwrap());
    recipe.prepare(scale, scale, &mut words[1..]).unwrap();
    for (words, layout) in [(&words[..], Layout::Planes), (&words[1..], Layout::Rows)] {
        let layer = Signature::of(words).unwrap();
        assert_eq!((layer.positions, layer.layout), (5, layout));
        let on = |shape| {
            layer.check(Operand { element: INPUT, shape }, Operand { element: INPUT, shape })
        };
        assert_eq!((on(&[2, 6, 5]), on(&[5, 2, 6])), (Ok(()), Err(Mismatch::Shape)));
    }
}

#[test]
fn types_and_scales_must_be_the_layers() {
    let with = |input, output| checked((input, &[6]), (output, &[6]));
    assert_eq!(with(Element::F32, OUTPUT), Err(Mismatch::Type));
    assert_eq!(with(INPUT, INPUT), Err(Mismatch::Type));
    assert_eq!(with(integer(16, 0.51, 0), OUTPUT), Err(Mismatch::Quantization));
    assert_eq!(with(INPUT, integer(8, 0.25, 0)), Err(Mismatch::Quantization));
}
