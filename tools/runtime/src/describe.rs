//! What needs a layer's type but none of its kernels: checking a description, and preparing it.

use crate::list::unlisted;
use dynorm::quant::{Encoding, Quantization, Recipe};
use dynorm::{Description, Error, Integer, Kind, Output};

macro_rules! functions {
    ($($layer:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => {
        /// The description as its layer gives it back: with its gain, and without the scalars of other kinds.
        ///
        /// # Errors
        /// Those of the layer's constructors.
        pub fn checked(description: Description<'_>) -> Result<Description<'_>, Error> {
            match description.formula.kind {
                $(Kind::$layer => Ok(<dynorm::$layer>::try_from(description)?.description()),)*
                other => Err(unlisted(other)),
            }
        }

        /// The layer to prepare for integers.
        ///
        /// # Errors
        /// Those of the layer's constructors.
        #[inline(always)]
        pub fn recipe(description: Description<'_>) -> Result<Recipe<'_>, Error> {
            match description.formula.kind {
                $(Kind::$layer => Ok(<dynorm::$layer>::try_from(description)?.into()),)*
                other => Err(unlisted(other)),
            }
        }

        /// The layer's part of the names of its C functions, such as `grouped_rmsnorm`.
        pub fn c_name(kind: Kind) -> &'static str {
            match kind {
                $(Kind::$layer => $name,)*
                other => other.name(),
            }
        }
    };
}

crate::for_each_kind!(functions);

/// [`Recipe::prepare`], for types that are data.
///
/// # Errors
/// [`Error::WrongTypes`] unless the layer goes from i8 to i8, or from i16 to i16 or i8. Then those of the
/// layer's constructors, of [`Quantization::new`] and of preparing.
pub fn prepare<'b>(
    description: Description<'_>,
    input: Encoding,
    output: Encoding,
    buffer: &'b mut [u32],
) -> Result<&'b [u32], Error> {
    fn typed<'b, In: Integer, Out: Output<In>>(
        recipe: Recipe<'_>,
        [input, output]: [Encoding; 2],
        buffer: &'b mut [u32],
    ) -> Result<&'b [u32], Error> {
        let input = Quantization::<In>::new(input.scale, input.zero_point)?;
        recipe.prepare(input, Quantization::<Out>::new(output.scale, output.zero_point)?, buffer)
    }
    let typed = match (input.bits, output.bits) {
        (8, 8) => typed::<i8, i8>,
        (16, 16) => typed::<i16, i16>,
        (16, 8) => typed::<i16, i8>,
        found => return Err(Error::WrongTypes { expected: (8, 8), found }),
    };
    typed(recipe(description)?, [input, output], buffer)
}
