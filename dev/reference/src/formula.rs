//! The five formulas, in f64.

/// Defines [`Formula`] together with all that lists its variants, so that none can be left out.
/// A variant's numbers are the places of its parameters in the array that `of_kind` takes.
macro_rules! formulas {
    ($($layer:ident { $($parameter:ident: $place:literal),* },)*) => {
        /// A layer's formula, with its parameters as the library stores them.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(missing_docs, reason = "the names are those of the library")]
        pub enum Formula {
            $($layer { $($parameter: f32),* },)*
        }

        impl Formula {
            /// The number of layers.
            pub const COUNT: usize = [$(stringify!($layer)),*].len();

            /// The layer at this place in the list, counted around. Its parameters are its eps, α
            /// or β, then the shift and the gain.
            pub fn of_kind(kind: usize, parameters: [f32; 3]) -> Self {
                [$(Self::$layer { $($parameter: parameters[$place]),* }),*][kind % Self::COUNT]
            }

            /// What [`of_kind`](Self::of_kind) takes to give this formula.
            pub fn to_kind(self) -> (usize, [f32; 3]) {
                enum Kind {
                    $($layer),*
                }
                let mut parameters = [0.0; 3];
                match self {
                    $(Self::$layer { $($parameter),* } => {
                        $(parameters[$place] = $parameter;)*
                        (Kind::$layer as usize, parameters)
                    })*
                }
            }
        }
    };
}

formulas! {
    RmsNorm { eps: 0 },
    LayerNorm { eps: 0 },
    Dyt { alpha: 0, gain: 2 },
    DyIsru { beta: 0, gain: 2 },
    Derf { alpha: 0, shift: 1, gain: 2 },
}

/// An accuracy tier, as a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub enum Tier {
    Precise,
    Fast,
}

impl Tier {
    /// Both tiers.
    pub const ALL: [Self; 2] = [Self::Precise, Self::Fast];

    /// The share of a float layer's result that its error may be.
    pub fn tolerance(self) -> f64 {
        match self {
            Self::Precise => 2e-6,
            Self::Fast => 5e-4,
        }
    }
}

impl Formula {
    /// Each layer with its usual parameters.
    pub fn usual(channels: usize) -> [Self; Self::COUNT] {
        [
            Self::RmsNorm { eps: 1e-5 },
            Self::LayerNorm { eps: 1e-5 },
            Self::Dyt { alpha: 0.5, gain: 1.0 },
            Self::DyIsru { beta: 301.0, gain: libm::sqrtf(channels as f32) },
            Self::Derf { alpha: 0.5, shift: 0.1, gain: 1.0 },
        ]
    }

    /// The layer's name in prose.
    pub fn name(self) -> &'static str {
        match self {
            Self::RmsNorm { .. } => "RMSNorm",
            Self::LayerNorm { .. } => "LayerNorm",
            Self::Dyt { .. } => "DyT",
            Self::DyIsru { .. } => "DyISRU",
            Self::Derf { .. } => "Derf",
        }
    }

    /// Whether an element's result depends on its row.
    pub fn is_norm(self) -> bool {
        matches!(self, Self::RmsNorm { .. } | Self::LayerNorm { .. })
    }

    /// `g`, which is 1 for the norms.
    pub fn gain(self) -> f64 {
        match self {
            Self::RmsNorm { .. } | Self::LayerNorm { .. } => 1.0,
            Self::Dyt { gain, .. } | Self::DyIsru { gain, .. } | Self::Derf { gain, .. } => {
                gain.into()
            }
        }
    }

    /// `n[i]` for each element of a row.
    pub fn normalize(self, row: impl Iterator<Item = f64> + Clone) -> impl Iterator<Item = f64> {
        let count = row.clone().count() as f64;
        let average = |term: &dyn Fn(f64) -> f64| row.clone().map(term).sum::<f64>() / count;
        // Even f64 cannot hold a mean that dwarfs the spread, so measure from the first element.
        let (origin, mean) = match (self, row.clone().next()) {
            (Self::LayerNorm { .. }, Some(first)) => (first, average(&|x| x - first)),
            _ => (0.0, 0.0),
        };
        let centered = move |x: f64| x - origin - mean;
        let square = if self.is_norm() { average(&|x| centered(x) * centered(x)) } else { 0.0 };

        row.map(move |x| {
            self.gain()
                * match self {
                    _ if !square.is_finite() => f64::NAN,
                    Self::RmsNorm { eps } | Self::LayerNorm { eps } => {
                        let root = libm::sqrt(square + f64::from(eps));
                        if root == 0.0 { 0.0 } else { centered(x) / root }
                    }
                    Self::Dyt { alpha, .. } => libm::tanh(f64::from(alpha) * x),
                    Self::DyIsru { .. } if x.is_infinite() => x.signum(),
                    Self::DyIsru { beta, .. } => x / libm::sqrt(f64::from(beta) + x * x),
                    Self::Derf { alpha, shift, .. } => {
                        libm::erf(f64::from(alpha) * x + f64::from(shift))
                    }
                }
        })
    }
}

#[test]
fn every_kind_is_drawn_and_has_usual_parameters() {
    for (kind, formula) in Formula::usual(8).into_iter().enumerate() {
        let (found, parameters) = formula.to_kind();
        assert_eq!((found, Formula::of_kind(kind, parameters)), (kind, formula));
        assert_eq!(Formula::of_kind(kind + Formula::COUNT, parameters), formula);
    }
}
