//! The lists of layers and of activations.

/// Calls a macro with a line for each layer.
///
/// A line has the layer's type and [`Kind`](dynorm::Kind), its name in C, its family, and the name of its
/// [`parameter`](dynorm::Formula::parameter). The codes of the [arithmetics](dynorm::quant::arithmetic)
/// that preparing can give it follow, for i8 outputs and for i16.
///
/// | Family | Layers that |
/// |---|---|
/// | `norm` | take whole rows |
/// | `element_wise` | also take a part of a row |
/// | `grouped` | have groups in a row |
/// | `sampled` | have groups over the rows of a sample |
///
/// ```
/// macro_rules! names {
///     ($($layer:ident $name:literal $family:ident $parameter:ident $i8:tt $i16:tt;)*) => { [$($name),*] };
/// }
/// assert!(dynorm_runtime::for_each_layer!(names).contains(&"dyisru"));
/// ```
#[macro_export]
macro_rules! for_each_layer {
    ($then:ident $($more:tt)*) => {
        $then! {
            RmsNorm "rmsnorm" norm eps [0 1 3 4] [0 1 3];
            LayerNorm "layernorm" norm eps [0 1 3 4] [0 1 3];
            Dyt "dyt" element_wise alpha [0 2 3 4 5] [0 2 3];
            DyIsru "dyisru" element_wise beta [0 3 4 5] [0 3 6 7];
            Derf "derf" element_wise alpha [0 2 3 4 5] [0 2 3];
            GroupedRmsNorm "grouped_rmsnorm" grouped eps [0 1 3 4] [0 1 3];
            GroupedLayerNorm "grouped_layernorm" grouped eps [0 1 3 4] [0 1 3];
            GroupNorm "groupnorm" sampled eps [0 1 3 4] [0 1 3];
            $($more)*
        }
    };
}

/// As [`for_each_layer!`], for the activations. Their codes are those for i8 inputs and for i16.
#[macro_export]
macro_rules! for_each_activation {
    ($then:ident) => {
        $crate::for_each_activation! { [$then] }
    };
    ([$($then:tt)*] $($first:tt)*) => {
        $($then)*! {
            $($first)*
            Gelu "gelu" activation none [2 3 4 5] [2 3];
            GeluTanh "gelu_tanh" activation none [2 3 4 5] [2 3];
            Silu "silu" activation none [2 3 4 5] [2 3];
        }
    };
}

/// Calls a macro with the lines of [`for_each_layer!`], and then those of [`for_each_activation!`].
#[macro_export]
macro_rules! for_each_kind {
    ($then:ident) => {
        $crate::for_each_activation! { [$crate::for_each_layer] $then }
    };
}

/// The error for a kind that the library has and this list lacks.
pub(crate) fn unlisted(kind: dynorm::Kind) -> dynorm::Error {
    dynorm::Error::WrongLayer { expected: "a listed layer", found: kind.name() }
}
