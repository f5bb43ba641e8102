//! Minimax fits by Lawson's algorithm: least squares, reweighted until the error is level.

use crate::least_squares;
use std::f64::consts::PI;
use std::ops::Range;

const POINTS: usize = 1000;
const ROUNDS: usize = 400;

/// `P(t) / Q(t)`, lowest power first, with `Q(0) = 1`.
pub struct Fit {
    pub numerator: Vec<f64>,
    pub denominator: Vec<f64>,
    /// The largest weighted error on the grid.
    pub error: f64,
}

/// Minimizes the largest `|P(t)/Q(t) − function(t)| · importance(t)` over `range`.
///
/// `degrees` are those of `P` and `Q`. Each round solves the linear problem `P − f·Q ≈ 0`,
/// divided by the previous round's `Q` so that its residual tends to the true error.
pub fn fit(
    function: impl Fn(f64) -> f64,
    importance: impl Fn(f64) -> f64,
    range: Range<f64>,
    degrees: (usize, usize),
) -> Fit {
    let grid = chebyshev_points(range);
    let values: Vec<f64> = grid.iter().map(|&t| function(t)).collect();
    let importance: Vec<f64> = grid.iter().map(|&t| importance(t)).collect();
    let mut emphasis = vec![1.0_f64; POINTS];
    let mut fit = Fit { numerator: vec![], denominator: vec![1.0], error: f64::INFINITY };

    for _ in 0..ROUNDS {
        let weighted = |term: &dyn Fn(usize) -> f64| -> Vec<f64> {
            let weight = |i: usize| emphasis[i].sqrt() * importance[i];
            (0..POINTS).map(|i| term(i) * weight(i) / horner(&fit.denominator, grid[i])).collect()
        };
        let power = |i: usize, k: usize| (0..k).fold(1.0, |power, _| power * grid[i]);
        let above = (0..=degrees.0).map(|k| weighted(&|i| power(i, k)));
        let below = (1..=degrees.1).map(|k| weighted(&|i| -values[i] * power(i, k)));
        let solution = least_squares::solve(above.chain(below).collect(), weighted(&|i| values[i]));

        let (numerator, denominator) = solution.split_at(degrees.0 + 1);
        fit.numerator = numerator.to_vec();
        fit.denominator = [&[1.0], denominator].concat();
        let errors: Vec<f64> =
            (0..POINTS).map(|i| (fit.at(grid[i]) - values[i]).abs() * importance[i]).collect();
        fit.error = errors.iter().copied().fold(0.0, f64::max);
        for (emphasis, error) in emphasis.iter_mut().zip(errors) {
            *emphasis *= (error / fit.error).sqrt();
        }
    }
    fit
}

impl Fit {
    fn at(&self, t: f64) -> f64 {
        horner(&self.numerator, t) / horner(&self.denominator, t)
    }
}

fn horner(coefficients: &[f64], t: f64) -> f64 {
    coefficients.iter().rev().fold(0.0, |sum, coefficient| sum * t + coefficient)
}

/// The points crowd at the ends, as the error's extrema do, and leave the ends themselves out.
fn chebyshev_points(range: Range<f64>) -> Vec<f64> {
    let fraction = |i: usize| (1.0 - libm::cos(PI * (i as f64 + 0.5) / POINTS as f64)) / 2.0;
    (0..POINTS).map(|i| range.start + (range.end - range.start) * fraction(i)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_known_best_line_through_a_parabola() {
        let fit = super::fit(|t| t * t, |_| 1.0, 0.0..1.0, (1, 0));
        assert!((fit.numerator[0] + 0.125).abs() < 1e-3 && (fit.numerator[1] - 1.0).abs() < 1e-3);
        assert!((fit.error - 0.125).abs() < 1e-3);
    }
}
