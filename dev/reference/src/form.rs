//! The forms, as values.

/// A way to call a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the library")]
pub enum Form {
    Forward,
    InPlace,
    ChannelsFirst,
    Residual,
    /// The part that starts at this channel.
    Part(usize),
    PartInPlace(usize),
}

impl Form {
    /// Every form, with parts that start at `first_channel`.
    pub fn all(first_channel: usize) -> [Self; 6] {
        let parts = (Self::Part(first_channel), Self::PartInPlace(first_channel));
        [Self::Forward, Self::InPlace, Self::ChannelsFirst, Self::Residual, parts.0, parts.1]
    }

    /// The channel at which it starts, if it takes part of a row.
    pub fn first_channel(self) -> Option<usize> {
        match self {
            Self::Part(first) | Self::PartInPlace(first) => Some(first),
            _ => None,
        }
    }

    /// Whether the output holds the input before the call.
    pub fn is_in_place(self) -> bool {
        matches!(self, Self::InPlace | Self::PartInPlace(_))
    }
}
