//! Layers, rows and calls from arbitrary bytes: the inputs of the fuzz targets and of the boards.

mod activation;
mod call;
mod damage;
mod layer;
mod scales;
mod types;
mod values;

pub use crate::{with_floats, with_integers};
pub use activation::{ActivationCase, PreparedCase};
pub use call::Call;
pub use damage::{Damage, HiddenDamage};
pub use layer::{Layer, Shape, may_be_unweighted};
pub use scales::{Scales, opposite};
pub use types::{FloatTypes, IntegerTypes, Types};
pub use values::{Finite, Pattern, Rows};
