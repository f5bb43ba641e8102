//! The formulas, in f64.

/// Defines [`Formula`] together with all that lists its variants, so that none can be left out.
/// A variant's numbers are the places of its parameters in the array that `of_kind` takes.
macro_rules! formulas {
    ($($layer:ident { $($parameter:ident: $type:ident = $place:literal),* },)*) => {
        /// A layer's formula, with its parameters as the library stores them.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(missing_docs, reason = "the names are those of the library")]
        pub enum Formula {
            $($layer { $($parameter: $type),* },)*
        }

        impl Formula {
            /// The number of layers.
            pub const COUNT: usize = [$(stringify!($layer)),*].len();

            /// The layer at this place in the list, counted around. Its parameters are its eps, α
            /// or β, then the shift and the gain, or the groups and the positions.
            pub fn of_kind(kind: usize, parameters: [f32; 3]) -> Self {
                [$(Self::$layer { $($parameter: parameters[$place] as $type),* }),*][kind % Self::COUNT]
            }

            /// What [`of_kind`](Self::of_kind) takes to give this formula.
            pub fn to_kind(self) -> (usize, [f32; 3]) {
                enum Kind {
                    $($layer),*
                }
                let mut parameters = [0.0; 3];
                match self {
                    $(Self::$layer { $($parameter),* } => {
                        $(parameters[$place] = $parameter as f32;)*
                        (Kind::$layer as usize, parameters)
                    })*
                }
            }
        }
    };
}

formulas! {
    RmsNorm { eps: f32 = 0 },
    LayerNorm { eps: f32 = 0 },
    Dyt { alpha: f32 = 0, gain: f32 = 2 },
    DyIsru { beta: f32 = 0, gain: f32 = 2 },
    Derf { alpha: f32 = 0, shift: f32 = 1, gain: f32 = 2 },
    GroupedRmsNorm { eps: f32 = 0, groups: usize = 1 },
    GroupedLayerNorm { eps: f32 = 0, groups: usize = 1 },
    GroupNorm { eps: f32 = 0, groups: usize = 1, positions: usize = 2 },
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
    /// The number of layers without groups, which come first.
    pub const UNGROUPED: usize = 5;

    /// Each layer with groups. Only GroupNorm takes the positions.
    pub fn grouped(
        eps: f32,
        groups: usize,
        positions: usize,
    ) -> [Self; Self::COUNT - Self::UNGROUPED] {
        [
            Self::GroupedRmsNorm { eps, groups },
            Self::GroupedLayerNorm { eps, groups },
            Self::GroupNorm { eps, groups, positions },
        ]
    }

    /// Each layer without groups, with its usual parameters.
    pub fn usual(channels: usize) -> [Self; Self::UNGROUPED] {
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
            Self::GroupedRmsNorm { .. } => "Grouped RMSNorm",
            Self::GroupedLayerNorm { .. } => "Grouped LayerNorm",
            Self::GroupNorm { .. } => "GroupNorm",
        }
    }

    /// The formula of one group, and the number of groups.
    pub fn per_group(self) -> (Self, usize) {
        match self {
            Self::GroupedRmsNorm { eps, groups } => (Self::RmsNorm { eps }, groups),
            Self::GroupedLayerNorm { eps, groups } | Self::GroupNorm { eps, groups, .. } => {
                (Self::LayerNorm { eps }, groups)
            }
            _ => (self, 1),
        }
    }

    /// A GroupNorm's. The other layers take any number.
    pub fn positions(self) -> Option<usize> {
        if let Self::GroupNorm { positions, .. } = self { Some(positions) } else { None }
    }

    /// The values of one sample, which for all but GroupNorm is a row.
    pub fn sample_len(self, channels: usize) -> usize {
        channels.saturating_mul(self.positions().unwrap_or(1))
    }

    /// Whether an element's result depends on others.
    pub fn is_norm(self) -> bool {
        matches!(self.per_group().0, Self::RmsNorm { .. } | Self::LayerNorm { .. })
    }

    /// `g`, which is 1 for the norms.
    pub fn gain(self) -> f64 {
        match self {
            Self::Dyt { gain, .. } | Self::DyIsru { gain, .. } | Self::Derf { gain, .. } => {
                gain.into()
            }
            _ => 1.0,
        }
    }

    /// The place and `n` of each of the `len` values of whole samples, group by group. The
    /// channels are last.
    pub fn normalize_samples(
        self,
        (channels, len): (usize, usize),
        value: impl Fn(usize) -> f64 + Copy,
    ) -> impl Iterator<Item = (usize, f64)> {
        let ((formula, groups), sample) = (self.per_group(), self.sample_len(channels));
        let width = channels / groups;
        (0..len / sample * groups).flat_map(move |group| {
            let start = group / groups * sample + group % groups * width;
            let rows = (start..start + sample).step_by(channels);
            let places = rows.flat_map(move |first| first..first + width);
            places.clone().zip(formula.normalize(places.map(value)))
        })
    }

    /// `n[i]` for each element of a row, for a layer without groups.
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
                    _ => panic!("a layer with groups takes whole samples"),
                }
        })
    }
}

#[test]
fn every_kind_is_drawn_and_has_usual_parameters() {
    for (kind, formula) in
        Formula::usual(8).into_iter().chain(Formula::grouped(0.5, 2, 3)).enumerate()
    {
        let (found, parameters) = formula.to_kind();
        assert_eq!((found, Formula::of_kind(kind, parameters)), (kind, formula));
        assert_eq!(Formula::of_kind(kind + Formula::COUNT, parameters), formula);
    }
}

#[test]
fn a_group_has_the_same_channels_of_each_row_of_its_sample() {
    let x = [1.0, 90.0, 3.0, 70.0, 5.0, 0.0, 4.0, 8.0];
    let formula = Formula::GroupNorm { eps: 0.0, groups: 2, positions: 2 };
    let found: Vec<_> = formula.normalize_samples((2, 8), |place| x[place]).collect();
    let n = [-1.0, 1.0, 1.0, -1.0, 1.0, -1.0, -1.0, 1.0];
    assert!(found.into_iter().eq([0, 2, 1, 3, 4, 6, 5, 7].into_iter().zip(n)));
}
