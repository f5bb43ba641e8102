//! A stand-in for an integer layer that panics, allocates, computes with floats and keeps a static.
//! `cargo xtask links microbit --bin breaks-rules` must find all four. It is never run.
#![no_std]
#![no_main]

extern crate alloc;

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box;

/// The checks find layers by the paths `forms::Forms` and `quant::`.
mod forms {
    pub trait Forms {
        fn rows(&self, x: &[i16]) -> i16;
    }
}

mod quant {
    use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

    static CALLS: AtomicU32 = AtomicU32::new(0);

    pub struct Prepared(pub f32);

    impl crate::forms::Forms for Prepared {
        fn rows(&self, x: &[i16]) -> i16 {
            CALLS.store(CALLS.load(Relaxed) + 1, Relaxed);
            let first = core::hint::black_box(alloc::boxed::Box::new(x[0]));
            (f32::from(*first) * self.0) as i16
        }
    }
}

#[global_allocator]
static HEAP: NoRoom = NoRoom;

struct NoRoom;

// SAFETY: it hands out no memory.
unsafe impl GlobalAlloc for NoRoom {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        black_box(core::ptr::null_mut())
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        black_box(());
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let layer: &dyn forms::Forms = black_box(&quant::Prepared(1.5));
    loop {
        black_box(layer.rows(black_box(&[])));
    }
}
