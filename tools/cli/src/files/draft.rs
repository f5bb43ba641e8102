//! The hidden file that becomes an output. It is removed however the command ends.

use crate::memory;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use tempfile::NamedTempFile;

/// The last draft. An error removes it by dropping it, but a signal or an exit drops nothing.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

fn lock() -> MutexGuard<'static, Option<PathBuf>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove(draft: &Option<PathBuf>) {
    draft.iter().for_each(|path| drop(fs::remove_file(path)));
}

pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| {
        memory::before_giving_up(|| DRAFT.try_lock().iter().for_each(|draft| remove(draft)));
        #[cfg(unix)]
        watch_signals();
    });
    let mut last = lock();
    // Unlike `tempfile`'s own files, this has the permissions that any new file gets.
    let draft = tempfile::Builder::new()
        .prefix(".dynorm-")
        .make_in(folder, |path| File::create_new(path))?;
    *last = Some(draft.path().into());
    Ok(draft)
}

/// Where no thread can be started, the signals keep their usual effect.
#[cfg(unix)]
fn watch_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    let Ok(mut signals) = Signals::new([0; 0]) else { return };
    let handle = signals.handle();
    let watcher = std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let draft = lock();
            remove(&draft);
            let _ = emulate_default_handler(signal);
        }
    });
    // `nohup` must keep working, and only Linux tells safely whether a signal is ignored.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let hang_up = ignored.filter(|mask| mask >> (SIGHUP - 1) & 1 == 0).map(|_| SIGHUP);
    if watcher.is_ok() {
        [SIGINT, SIGTERM].into_iter().chain(hang_up).for_each(|it| drop(handle.add_signal(it)));
    }
}
