//! The tensors that are counted.

#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    pub channels: usize,
    pub positions: usize,
    /// For the layers that have them.
    pub groups: usize,
}

const fn shape(name: &'static str, channels: usize, positions: usize, groups: usize) -> Shape {
    Shape { name, channels, positions, groups }
}

pub const ROW: Shape = shape("1 row of 256", 256, 1, 1);
pub const ROWS: Shape = shape("16 rows of 64", 64, 16, 1);
pub const MANY_CHANNELS: Shape = shape("[64, 16]", 64, 16, 1);
pub const FEW_CHANNELS: Shape = shape("[16, 64]", 16, 64, 1);
pub const GROUPS: Shape = shape("2 groups of 256", 512, 1, 2);
pub const ONE_PLANE: Shape = shape("4 groups of 1 plane of 256", 4, 256, 4);
pub const FOUR_PLANES: Shape = shape("4 groups of 4 planes of 64", 16, 64, 4);
pub const FOUR_CHANNELS: Shape = shape("4 groups of 64 rows of 4", 16, 64, 4);
pub const INSTANCES: Shape = shape("16 groups of 64 rows of 1", 16, 64, 16);
pub const THREE_INSTANCES: Shape = shape("3 groups of 256 rows of 1", 3, 256, 3);
pub const THREE_CHANNELS: Shape = shape("8 groups of 60 rows of 3", 24, 60, 8);
pub const FIVE_CHANNELS: Shape = shape("8 groups of 36 rows of 5", 40, 36, 8);
pub const ONE_GROUP: Shape = shape("1 group of 16 rows of 64", 64, 16, 1);
/// Only for the stack: it has a body and a tail in every loop.
pub const ODD: Shape = shape("", 75, 3, 3);

impl Shape {
    pub fn values(&self) -> usize {
        self.channels * self.positions
    }
}
