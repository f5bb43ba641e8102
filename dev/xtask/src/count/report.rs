//! The tables and the chart of `docs/counts.md`.

pub fn write(_: &[super::cost::Cost]) -> anyhow::Result<()> {
    Ok(())
}
