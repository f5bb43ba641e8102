//! The shape of an operator's output, once its input has been resized.
//!
//! An operator may have taken in a reshape, so the two need not be the same.

/// What the model's file says of an output's shape.
pub(crate) enum OutputShape {
    OfTheInput,
    /// Its lengths, with −1 for each dynamic axis, and the places of the input's dynamic axes.
    Reshaped(Vec<i32>, Vec<usize>),
}

/// A tensor's shape, and its signature, which is empty unless it has dynamic axes.
pub(crate) type Shapes<'a> = (&'a [i32], &'a [i32]);

impl OutputShape {
    /// The input may have been resized already, but the output is as in the file.
    pub(crate) fn new((input, of_input): Shapes<'_>, (output, of_output): Shapes<'_>) -> Self {
        let [inputs, lengths] =
            [(input, of_input), (output, of_output)].map(|(shape, signature)| {
                if signature.len() == shape.len() { signature } else { shape }
            });
        let has_same_axes = input.len() == output.len()
            && match of_output.contains(&-1) {
                true => {
                    inputs.iter().zip(lengths).all(|(input, output)| *output < 0 || input == output)
                }
                // A model's input may be resized even where it has no dynamic axis.
                false => input == output || count(input) != count(output),
            };
        if has_same_axes {
            return Self::OfTheInput;
        }
        let dynamic = of_input.iter().enumerate().filter(|&(_, &length)| length < 0);
        Self::Reshaped(lengths.to_vec(), dynamic.map(|(axis, _)| axis).collect())
    }

    /// The shape for this input, unless none holds its values.
    pub(crate) fn of(&self, input: &[i32]) -> Option<Vec<i32>> {
        let Self::Reshaped(lengths, dynamic_inputs) = self else { return Some(input.to_vec()) };
        let (fixed, dynamic): (Vec<i32>, Vec<i32>) =
            lengths.iter().partition(|&&length| length >= 0);
        // One dynamic axis takes what the others leave. Several are the input's, in their order.
        let mut found = match dynamic.len() {
            1 => vec![count(input)?.checked_div(count(&fixed)?)?],
            _ => dynamic_inputs
                .iter()
                .map(|&axis| input.get(axis).copied())
                .collect::<Option<_>>()?,
        }
        .into_iter();
        let length = |&length: &i32| if length < 0 { found.next() } else { Some(length) };
        let shape: Vec<i32> = lengths.iter().map(length).collect::<Option<_>>()?;
        (count(&shape)? == count(input)?).then_some(shape)
    }
}

fn count(shape: &[i32]) -> Option<i32> {
    shape.iter().try_fold(1_i32, |count, &length| count.checked_mul(length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resized(input: Shapes<'_>, output: Shapes<'_>, to: &[i32]) -> Option<Vec<i32>> {
        OutputShape::new(input, output).of(to)
    }

    #[test]
    fn an_output_with_the_axes_of_its_input_follows_it() {
        let (fixed, dynamic): (Shapes<'_>, Shapes<'_>) =
            ((&[1, 1, 8], &[]), (&[1, 1, 8], &[1, -1, 8]));
        let early: Shapes<'_> = (&[1, 5, 8], &[1, -1, 8]);
        for (input, output) in [(fixed, fixed), (dynamic, fixed), (early, dynamic), (early, fixed)]
        {
            assert_eq!(resized(input, output, &[3, 2, 8]), Some(vec![3, 2, 8]));
        }
    }

    #[test]
    fn equal_placeholders_do_not_hide_an_axis_that_has_moved() {
        let moved = resized((&[1, 1, 8], &[1, -1, 8]), (&[1, 1, 8], &[-1, 1, 8]), &[1, 5, 8]);
        assert_eq!(moved, Some(vec![5, 1, 8]));
    }

    #[test]
    fn a_reshaped_output_gets_the_lengths_of_its_dynamic_axes() {
        let groups: Shapes<'_> = (&[1, 1, 2, 4], &[-1, -1, 2, 4]);
        assert_eq!(resized(groups, (&[1, 8], &[-1, 8]), &[3, 5, 2, 4]), Some(vec![15, 8]));
        assert_eq!(resized(groups, (&[1, 1, 8], &[-1, -1, 8]), &[3, 5, 2, 4]), Some(vec![3, 5, 8]));
        assert_eq!(resized(groups, (&[1, 8], &[]), &[1, 1, 2, 4]), Some(vec![1, 8]));
        assert_eq!(resized(groups, (&[1, 8], &[]), &[3, 1, 2, 4]), None);
    }
}
