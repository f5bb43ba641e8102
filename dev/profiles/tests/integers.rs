//! The library's integer tests of guard pages and of the stack.

#[path = "../../../tests/fence/mod.rs"]
mod fence;
#[path = "../../../tests/integer/guard_pages.rs"]
mod guard_pages;
#[path = "../../../tests/small_stack/mod.rs"]
mod small_stack;
#[path = "../../../tests/integer/stack.rs"]
mod stack;
#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "../../../tests/integer/support.rs"]
mod support;
