//! Ends the command with a message when memory runs out, where Rust would abort.
//!
//! Only the allocator sees every request, those of the parsers included.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::{mem, process};

/// Made beforehand, since nothing can be allocated when it is needed.
static MESSAGE: Mutex<String> = Mutex::new(String::new());
static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// Does `work`. If memory runs out meanwhile, the error names `path`, and `what` did not fit.
pub fn holding<T>(path: &Path, what: &str, work: impl FnOnce() -> T) -> T {
    let swap = |message| MESSAGE.lock().map(|mut old| mem::replace(&mut *old, message));
    let message = format!("{}: there is not enough memory for {what}", path.display());
    let outer = swap(crate::console::printable(&message)).unwrap_or_default();
    let result = work();
    drop(swap(outer));
    result
}

/// Has `clean_up` called before the command ends for lack of memory.
pub fn before_giving_up(clean_up: fn()) {
    CLEAN_UP.get_or_init(|| clean_up);
}

fn granted(block: *mut u8) -> *mut u8 {
    static GIVING_UP: AtomicBool = AtomicBool::new(false);
    if !block.is_null() || GIVING_UP.swap(true, Relaxed) {
        return block;
    }
    let message = MESSAGE.try_lock().ok().filter(|message| !message.is_empty());
    let message = message.as_deref().map_or("there is not enough memory", String::as_str);
    let _ = writeln!(io::stderr(), "error: {message}");
    CLEAN_UP.get().inspect(|clean_up| clean_up());
    process::exit(1)
}

/// The system's allocator, which ends the process with a message when it fails.
pub struct Allocator;

#[allow(unsafe_code)]
// SAFETY: each call goes to `System` unchanged, and `granted` returns its result or does not return.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above, and every block is from `System`.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
