//! The layers, as values.

/// Defines [`Kind`] from each layer's type and stored number.
macro_rules! kinds {
    ($($layer:ident = $number:literal),* $(,)?) => {
        /// Which layer a [`Formula`](crate::Formula) or an array of prepared words holds.
        ///
        /// `kind as u32` is the number that stored layers and the C interface give it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("[`", stringify!($layer), "`](crate::", stringify!($layer), ")")]
            $layer = $number,)*
        }

        impl Kind {
            /// The kind that has this number.
            #[inline(always)]
            pub const fn from_number(number: u32) -> Option<Self> {
                match number {
                    $($number => Some(Self::$layer),)*
                    _ => None,
                }
            }

            /// The name of the layer's type.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$layer => stringify!($layer),)*
                }
            }
        }
    };
}

// A stored residual add has the number 6.
kinds! {
    RmsNorm = 1,
    LayerNorm = 2,
    Dyt = 3,
    DyIsru = 4,
    Derf = 5,
    GroupedRmsNorm = 7,
    GroupedLayerNorm = 8,
    GroupNorm = 9,
    Gelu = 10,
    GeluTanh = 11,
    Silu = 12,
}

impl Kind {
    /// Whether the layer divides its channels into groups.
    #[inline(always)]
    pub const fn has_groups(self) -> bool {
        matches!(self, Self::GroupedRmsNorm | Self::GroupedLayerNorm | Self::GroupNorm)
    }

    /// Whether the layer is [`ElementWise`](crate::ElementWise), and so has a gain and no statistics.
    #[inline(always)]
    pub const fn is_element_wise(self) -> bool {
        match self {
            Self::Dyt | Self::DyIsru | Self::Derf => true,
            Self::RmsNorm
            | Self::LayerNorm
            | Self::GroupedRmsNorm
            | Self::GroupedLayerNorm
            | Self::GroupNorm
            | Self::Gelu
            | Self::GeluTanh
            | Self::Silu => false,
        }
    }

    /// Whether it is an activation, which has no weights and takes any number of values.
    #[inline(always)]
    pub const fn is_activation(self) -> bool {
        matches!(self, Self::Gelu | Self::GeluTanh | Self::Silu)
    }
}
