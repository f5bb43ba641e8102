//! The backends that the tests run on.

use dynorm::Backend;

/// The backends to test: all of this CPU, or the one that `DYNORM_BACKEND` names.
pub fn backends() -> impl Iterator<Item = Backend> {
    let chosen = std::env::var("DYNORM_BACKEND").ok().map(|name| {
        let backend = Backend::available().find(|backend| backend.name() == name);
        backend.unwrap_or_else(|| panic!("this CPU has no backend {name}"))
    });
    Backend::available().filter(move |&backend| chosen.is_none_or(|chosen| chosen == backend))
}

/// The backend whose bits the others' integer layers must give.
pub fn scalar() -> Backend {
    Backend::available().last().expect("every CPU has the scalar backend")
}
