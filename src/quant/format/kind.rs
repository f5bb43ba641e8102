//! The layers that an array can hold.

use super::v1::Stored;
use super::v2::WithI16Kernel;
use crate::kernel::integer::Sigmoid;
use crate::math::fixed::Isru;

/// One of the layers.
#[expect(private_bounds, reason = "the trait is sealed")]
pub trait Kind: Stored + WithI16Kernel {}

impl<K: Stored + WithI16Kernel> Kind for K {}

/// A layer that can take part of a row.
pub trait ElementWiseKind: Kind {}

impl<S> ElementWiseKind for Sigmoid<S> where Self: Kind {}
impl ElementWiseKind for Isru {}
