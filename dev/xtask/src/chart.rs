//! Bar charts as SVG, and the parts that other charts share.

/// Bars that share a scale. The first is the project's own.
pub struct Panel {
    pub title: String,
    pub bars: Vec<(String, f64)>,
}

const LINE: usize = 20;
const PANEL_WIDTH: usize = 380;
const LABEL_WIDTH: usize = 100;
const LONGEST_BAR: f64 = 210.0;

/// Draws the panels two abreast.
pub fn bars(title: &str, panels: &[Panel]) -> String {
    let mut body = text(12, LINE + 2, r#"font-size="14" font-weight="bold""#, title);
    let mut top = 2 * LINE + 12;
    for pair in panels.chunks(2) {
        for (column, panel) in pair.iter().enumerate() {
            body += &draw(panel, 12 + column * PANEL_WIDTH, top);
        }
        top += LINE * (2 + pair.iter().map(|panel| panel.bars.len()).max().unwrap_or(0));
    }
    document(2 * PANEL_WIDTH + 12, top - LINE, &body)
}

pub fn document(width: usize, height: usize, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n"
    )
}

fn draw(panel: &Panel, left: usize, top: usize) -> String {
    let largest = panel.bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
    let mut svg = text(left, top, r#"font-weight="bold""#, &panel.title);
    for (index, (label, value)) in panel.bars.iter().enumerate() {
        let (x, baseline) = (left + LABEL_WIDTH, top + (index + 1) * LINE);
        let width = (value / largest * LONGEST_BAR).ceil() as usize;
        let (y, fill) = (baseline - 12, if index == 0 { "#1f6feb" } else { "#a8b1bb" });
        svg += &text(x - 6, baseline, r#"text-anchor="end""#, label);
        svg += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"15\" fill=\"{fill}\"/>\n"
        );
        svg += &text(x + width + 5, baseline, "", &format!("{value:.2}"));
    }
    svg
}

pub fn text(x: usize, y: usize, attributes: &str, content: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" {attributes}>{content}</text>\n")
}
