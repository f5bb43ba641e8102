//! The tests of `dynorm-runtime`. The library's own run every kernel of the table.

mod list;
mod modulation;
mod operands;
mod operator;
mod stored_floats;
