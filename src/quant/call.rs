//! The ways to call a prepared layer, for whichever kernel its words turn out to have.

use crate::backend::Dispatch;
use crate::element::StoredInteger as Int;
use crate::kernel::integer::{Kernel, Operands, OutputStage};
use crate::kernel::job::{IntegerChannelsFirst, IntegerRows};
use crate::lanes::{Buffers, Grouping, Spans};

pub(super) trait Call<In, Out> {
    fn run<K: Kernel>(
        self,
        kernel: &K,
        stage: &OutputStage<'_, K::Weight>,
        rest: (impl Dispatch, u8, &Grouping),
    );
}

/// Defines calls from their fields, and from what each does with a kernel and its stage.
macro_rules! calls {
    ($($(#[$doc:meta])* $name:ident($($field:ident: $type:ty),*)
        => |$kernel:ident, $stage:ident, $rest:pat_param| $work:expr;)*) => {$(
        $(#[$doc])*
        pub(super) struct $name<'a, In, Out>($(pub(super) $type),*);

        impl<'a, In: Int, Out: Int> Call<In, Out> for $name<'a, In, Out> {
            #[inline(always)]
            fn run<K: Kernel>(
                self,
                $kernel: &K,
                $stage: &OutputStage<'_, K::Weight>,
                $rest: (impl Dispatch, u8, &Grouping),
            ) {
                let Self($($field),*) = self;
                $work;
            }
        }
    )*};
}

calls! {
    Rows(buffers: Buffers<'a, In, Out>) => |kernel, stage, (backend, arithmetic, grouping)| {
        backend.run(IntegerRows(kernel, Operands { buffers, stage, arithmetic, grouping }))
    };
    ChannelsFirst(positions: usize, buffers: Buffers<'a, In, Out>)
        => |kernel, stage, (backend, arithmetic, grouping)| {
        let operands = Operands { buffers, stage, arithmetic, grouping };
        backend.run(IntegerChannelsFirst(kernel, positions, operands))
    };
    /// Runs the part of one row that starts at `first_channel`.
    Part(first_channel: usize, buffers: Buffers<'a, In, Out>) => |kernel, stage, rest| {
        Rows(buffers).run(kernel, &stage.part(first_channel, buffers.len()), rest)
    };
}
