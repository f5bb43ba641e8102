//! The findings as a table.

use super::finding::Finding;
use crate::docs;

/// Backends that gave the same figures share a line.
pub fn table<'a>(findings: impl Iterator<Item = &'a Finding>) -> String {
    let findings: Vec<&Finding> = findings.collect();
    let alike = |a: &&Finding, b: &&Finding| {
        (a.title(), &a.error, a.reversal.size) == (b.title(), &b.error, b.reversal.size)
    };
    let lines = findings.chunk_by(alike).map(|alike| {
        let finding @ Finding { unit, limit, error, reversal, .. } = alike[0];
        vec![
            finding.title(),
            alike.iter().map(|finding| &*finding.backend).collect::<Vec<_>>().join(", "),
            limit.map_or(String::new(), |limit| unit.quantity(limit)),
            unit.quantity(error.size),
            error.at.clone(),
            if finding.is_of_an_activation() { "–".into() } else { unit.number(reversal.size) },
        ]
    });
    docs::table(&["", "Backend", "Bound", "Largest error", "At", "Reversal"], lines)
}
