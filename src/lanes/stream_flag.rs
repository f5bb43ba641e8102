//! How a span holds whether its stores are streamed.
//!
//! On a 64-bit CPU the flag fills a word, since a copy of a span's padding would stall the loads that follow
//! it. A microcontroller's code is shorter with a byte.

pub(super) type StreamFlag = <PointerBytes<{ size_of::<usize>() }> as HasFlag>::Flag;

pub(super) struct PointerBytes<const BYTES: usize>;

pub(super) trait HasFlag {
    type Flag;
}

macro_rules! flag {
    ($flag:ident: $integer:ident for $($bytes:literal),*) => {
        #[derive(Clone, Copy, PartialEq)]
        #[repr($integer)]
        #[allow(dead_code, reason = "a target uses one of the two")]
        pub(super) enum $flag {
            Off,
            On,
        }

        $(impl HasFlag for PointerBytes<$bytes> {
            type Flag = $flag;
        })*
    };
}

flag!(ByteFlag: u8 for 2, 4);
flag!(WordFlag: u64 for 8);
