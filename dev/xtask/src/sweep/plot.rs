//! The largest error of each f32 curve over its inputs, as SVG.

use super::finding::Finding;
use crate::chart::{document, text};

const COLOURS: [&str; 4] = ["#1f6feb", "#d9822b", "#3f9b58", "#9a5bc7"];
/// The size of a panel, and of the plot within it.
const PANEL: (usize, usize) = (300, 190);
const PLOT: (usize, usize) = (230, 125);
const COLUMNS: usize = 3;
const HEADING: usize = 60;

/// A panel for each curve and tier, with a line for each backend.
pub fn errors(findings: &[&Finding]) -> String {
    let panels: Vec<_> = findings.chunk_by(|a, b| a.title() == b.title()).collect();
    let heading = "The largest error in each 32nd of a binade; the dashed line is the bound";
    let mut body = text(12, 22, r#"font-size="14" font-weight="bold""#, heading);
    for (index, (finding, colour)) in panels[0].iter().zip(COLOURS).enumerate() {
        body += &text(
            12 + 70 * index,
            42,
            &format!(r#"fill="{colour}""#),
            &format!("— {}", finding.backend),
        );
    }
    for (index, panel) in panels.iter().enumerate() {
        let (left, top) =
            (55 + index % COLUMNS * PANEL.0, HEADING + 22 + index / COLUMNS * PANEL.1);
        body += &draw(panel, left, top);
    }
    document(COLUMNS * PANEL.0, HEADING + panels.len().div_ceil(COLUMNS) * PANEL.1, &body)
}

fn draw(findings: &[&Finding], left: usize, top: usize) -> String {
    let (first, (width, height)) = (findings[0], PLOT);
    // The error of a root repeats every two binades. The other curves are straight or flat outside.
    let (least, most, tick) = if first.subject == "rsqrt" { (0, 2, 1) } else { (-12, 8, 4) };
    let limit = first.limit.unwrap_or(first.error.size);
    let across = |power: f64| {
        left as f64 + width as f64 * (power - f64::from(least)) / f64::from(most - least)
    };
    let bottom = top + height;

    let title = format!("{}: {}", first.title(), first.unit.quantity(limit));
    let mut svg = text(left, top - 8, r#"font-weight="bold""#, &title);
    svg +=
        &format!("<path d=\"M{left} {top}V{bottom}h{width}\" fill=\"none\" stroke=\"#57606a\"/>\n");
    svg +=
        &format!("<path d=\"M{left} {top}h{width}\" stroke=\"#cf222e\" stroke-dasharray=\"4\"/>\n");
    for (size, y) in [(0.0, bottom), (limit / 2.0, top + height / 2), (limit, top)] {
        svg += &text(left - 5, y + 4, r#"text-anchor="end""#, &first.unit.number(size));
    }
    for power in (least..=most).step_by(tick) {
        let label = if power < 0 { format!("1/{}", 1 << -power) } else { (1 << power).to_string() };
        svg += &text(across(power.into()) as usize, bottom + 16, r#"text-anchor="middle""#, &label);
    }
    for (finding, colour) in findings.iter().zip(COLOURS).rev() {
        let shown = finding
            .profile
            .iter()
            .filter(|(x, _)| (least.into()..=most.into()).contains(&x.log2()));
        let points: Vec<String> = shown
            .map(|(x, error)| {
                format!(
                    "{:.1},{:.0}",
                    across(x.log2()),
                    bottom as f64 - height as f64 * error / limit
                )
            })
            .collect();
        let points = points.join(" ");
        svg += &format!(
            "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" opacity=\"0.8\"/>\n"
        );
    }
    svg
}
