//! The kernels whose constants an array can hold.

use super::v1::Stored;
use super::v2::WithI16Kernel;
use crate::kernel::integer::Sigmoid;
use crate::math::fixed::Isru;

/// The kernel of one of the layers.
#[expect(private_bounds, reason = "the trait is sealed")]
pub trait StoredKernel: Stored + WithI16Kernel {}

impl<K: Stored + WithI16Kernel> StoredKernel for K {}

/// A kernel that can take part of a row.
pub trait ElementWiseKernel: StoredKernel {}

impl<S> ElementWiseKernel for Sigmoid<S> where Self: StoredKernel {}
impl ElementWiseKernel for Isru {}
