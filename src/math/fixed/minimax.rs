//! A near-minimax polynomial fit to a few points, which solves no linear system.
//!
//! Forsythe's recurrence gives the polynomials that are orthogonal on the points, and so a weighted
//! least-squares fit. Lawson's rule then multiplies each weight by its point's error, which leads
//! toward the minimax fit. Unlike Remez's exchange, it takes points that coincide.

use crate::lanes::keep_rolled;

/// A polynomial's coefficients, lowest power first.
pub(crate) type Coefficients = [f64; 8];

#[derive(Clone, Copy, Default)]
pub(crate) struct Point {
    /// The polynomial's variable, in Q32.
    pub(crate) t: i32,
    pub(crate) value: i32,
    pub(crate) weight: f32,
}

impl Point {
    fn t(self) -> f64 {
        f64::from(self.t) * (1.0 / 4_294_967_296.0)
    }

    pub(crate) fn error(self, polynomial: &[f64]) -> f64 {
        f64::from(self.value) - horner(polynomial, self.t())
    }

    /// The largest magnitude of a partial sum or coefficient in Horner's rule.
    #[inline(never)]
    pub(crate) fn largest_sum(self, polynomial: &[f64]) -> f64 {
        let t = self.t();
        let step = |(sum, largest): (f64, f64), coefficient: &f64| {
            keep_rolled();
            let sum = sum * t + coefficient;
            (sum, largest.max(sum.abs()).max(coefficient.abs()))
        };
        polynomial.iter().rev().fold((0.0, 0.0), step).1
    }
}

#[inline(never)]
fn horner(polynomial: &[f64], t: f64) -> f64 {
    let step = |sum: f64, coefficient: f64| {
        keep_rolled();
        sum * t + coefficient
    };
    polynomial.iter().rev().copied().reduce(step).unwrap_or(0.0)
}

#[inline(never)]
pub(crate) fn least_squares(points: &[Point], degree: usize) -> Coefficients {
    let [mut fit, mut orthogonal, mut before] = [[0.0; 8]; 3];
    let mut norm_before = 0.0;
    orthogonal[0] = 1.0;
    for terms in 1..=degree + 1 {
        let [mut norm, mut moment, mut projection] = [0.0; 3];
        for point in points {
            let at = horner(orthogonal.get(..terms).unwrap_or_default(), point.t());
            let weighted = f64::from(point.weight) * at;
            norm += weighted * at;
            moment += weighted * at * point.t();
            projection += weighted * f64::from(point.value);
        }
        // The points are too few, or too close together, to determine a higher degree.
        if norm <= 1e-7 * norm_before {
            break;
        }
        let (share, mean) = (projection / norm, moment / norm);
        let ratio = if terms > 1 { norm / norm_before } else { 0.0 };
        let mut lower = 0.0;
        for ((fit, now), before) in fit.iter_mut().zip(&mut orthogonal).zip(&mut before) {
            keep_rolled();
            *fit += share * *now;
            (*now, *before, lower) = (lower - mean * *now - ratio * *before, *now, *now);
        }
        norm_before = norm;
    }
    fit
}

/// One round of Lawson's rule. The floor keeps a point with no error from dropping out for good.
#[inline(never)]
pub(crate) fn reweigh(points: &mut [Point], polynomial: &[f64], largest_error: f64) {
    for point in points {
        point.weight *= (0.05 + point.error(polynomial).abs() / (largest_error + 1.0)) as f32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(curve: impl Fn(f64) -> f64) -> [Point; 33] {
        core::array::from_fn(|index| {
            let t = (index as f64 / 32.0 - 0.5) * 0.999;
            Point { t: (t * 2_f64.powi(32)) as i32, value: (curve(t) * 1e9) as i32, weight: 1.0 }
        })
    }

    #[test]
    fn a_polynomial_is_found_again() {
        let fit = least_squares(&points(|t| 0.5 - t + 2.0 * t * t * t), 7);
        for (found, wanted) in fit.into_iter().zip([0.5, -1.0, 0.0, 2.0, 0.0, 0.0, 0.0, 0.0]) {
            assert!((found / 1e9 - wanted).abs() < 1e-5, "{fit:?}");
        }
    }

    /// The best line for a parabola is off by half its height. Least squares leave two thirds.
    #[test]
    fn reweighing_nears_the_minimax_error() {
        let (mut points, mut error) = (points(|t| 4.0 * t * t), 0.0);
        for _ in 0..12 {
            let fit = least_squares(&points, 1);
            error = points.iter().map(|point| point.error(&fit).abs()).fold(0.0, f64::max);
            reweigh(&mut points, &fit, error);
        }
        assert!((0.49e9..0.53e9).contains(&error), "{error}");
    }
}
