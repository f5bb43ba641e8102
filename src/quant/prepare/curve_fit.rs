//! Fits a polynomial to one layer's curve, and finds its error by trying every input.

use crate::math::fixed::minimax::{Coefficients, Point, least_squares, reweigh};

const POINTS: usize = 32;
const LAWSON_ROUNDS: usize = 8;
/// The spans to try, in units of the curve's `half_rise` times `2^squarings`.
const SPANS: [f64; 10] = [2.0, 2.4, 2.75, 3.1, 3.45, 3.85, 4.4, 5.1, 6.0, 7.2];

/// A curve that is odd about its center, and monotonic.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    /// The curve, from an input in steps to Q30.
    pub(super) at: &'a dyn Fn(i32) -> i32,
    /// The least and the greatest input.
    pub(super) ends: [i32; 2],
    /// The curve's center, at most half a step outside the range of the inputs.
    pub(super) center: f64,
    /// The center, if it is an input whose result must be exactly 0.
    pub(super) zero: Option<i32>,
}

/// A polynomial in one of the stored forms.
pub(super) trait Candidate {
    /// The squarings, the degree, and the largest sum that Horner's rule may reach.
    fn limits(&self) -> (u32, usize, f64);
    fn set_span(&mut self, center: f64, span: f64);
    fn set_coefficients(&mut self, coefficients: Coefficients);
    /// The polynomial's variable at `q`, in Q32.
    fn variable(&self, q: i32) -> i32;
    /// The polynomial's value at `q`, bit for bit as the kernels compute it.
    fn at(&self, q: i32) -> i32;
}

/// A candidate's coefficients, for a curve in Q30.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    coefficients: Coefficients,
    /// The largest error at the points, and roughly what the roundings will add: large sums leave fewer bits.
    score: f64,
    /// The largest factor that the coefficients can take without overflow, of the form 2^16 over an
    /// integer.
    pub(super) largest_scale: f64,
}

impl Fit {
    pub(super) fn scaled(&self, scale: f64) -> Coefficients {
        self.coefficients.map(|coefficient| coefficient * scale)
    }
}

impl Target<'_> {
    /// The nearest and the farthest input on each side of the center, the longer side first.
    fn sides(&self) -> [(i32, i32); 2] {
        let [least, most] = self.ends;
        let (above, below) = (libm::ceil(self.center) as i32, libm::floor(self.center) as i32);
        let (upper, lower) = ((above.min(most), most), (below, least));
        if most - above >= below - least { [upper, lower] } else { [lower, upper] }
    }

    /// The polynomial's target value, before the sign of `q − center` is applied.
    fn magnitude(&self, q: i32) -> i32 {
        if f64::from(q) < self.center { -(self.at)(q) } else { (self.at)(q) }
    }

    /// The distance from the center at which the curve has done half of its rise.
    #[inline(never)]
    fn half_rise(&self) -> f64 {
        let [(near, far), _] = self.sides();
        let (start, end) = (f64::from(self.magnitude(near)), f64::from(self.magnitude(far)));
        let is_central =
            (f64::from(near) - self.center).abs() <= 1.0 && start.abs() < 0.9 * end.abs();
        let start = if is_central && self.center > f64::from(self.ends[0]) { 0.0 } else { start };
        let share = |q| (f64::from(self.magnitude(q)) - start) / (end - start);
        let after = first_where((near, far), |q| share(q) >= 0.5);
        // Interpolate linearly from the center. That is accurate for a steep curve, where one step
        // matters.
        ((f64::from(after) - self.center).abs() * 0.5 / share(after)).max(0.25)
    }

    /// Gives the candidate this span, and takes points that crowd toward both ends of its variable, as
    /// Chebyshev's do, from each side in turn.
    #[inline(never)]
    fn sample(&self, candidate: &mut dyn Candidate, span: f64, points: &mut [Point; POINTS]) {
        candidate.set_span(self.center, span);
        let sides @ [(_, far), _] = self.sides();
        let nearest = (libm::round(self.center) as i32).min(self.ends[1]);
        let variable = |q| i64::from(candidate.variable(q));
        let first = variable(nearest);
        let (whole, last) = ((variable(far) - first).abs(), POINTS as i64 - 2);
        for (place, point) in (0..).zip(points) {
            let wanted = whole * place * place * (3 * last - 2 * place);
            let is_reached = |q| (variable(q) - first).abs() * last.pow(3) >= wanted;
            let side = if place % 2 == 1 && is_reached(sides[1].1) { sides[1] } else { sides[0] };
            let q = match place {
                0 => nearest,
                _ if place > last => far,
                _ => first_where(side, is_reached),
            };
            *point = Point { t: candidate.variable(q), value: self.magnitude(q), weight: 1.0 };
        }
    }

    #[inline(never)]
    fn fit_to(&self, candidate: &dyn Candidate, points: &mut [Point]) -> Fit {
        let (_, degree, largest_sum) = candidate.limits();
        // Hide the length, or the compiler would unroll each loop over the points.
        let points = core::hint::black_box(points);
        if let (Some(_), [at_zero, others @ ..]) = (self.zero, &mut *points) {
            at_zero.weight = 30.0 * others.iter().map(|point| point.weight).sum::<f32>();
        }
        let coefficients = least_squares(points, degree);
        let used = coefficients.get(..=degree).unwrap_or_default();
        let error = points.iter().map(|point| point.error(used).abs()).fold(0.0, f64::max);
        let sum = points.iter().map(|point| point.largest_sum(used)).fold(1.0, f64::max);
        reweigh(points, used, error);
        // The margin is for the inputs between the points.
        let largest_scale = 65536.0 / libm::ceil(65536.0 * sum / (0.98 * largest_sum));
        Fit { coefficients, score: error + 2.0 * sum / largest_sum.min(1e6), largest_scale }
    }

    /// Gives the candidate the span that suits it best, and fits it there.
    #[inline(never)]
    pub(super) fn fit(&self, candidate: &mut dyn Candidate) -> Fit {
        let unit = self.half_rise() * f64::from(1 << candidate.limits().0);
        let (mut points, mut best_span) = ([Point::default(); POINTS], unit);
        let mut best = Fit { coefficients: [0.0; 8], score: f64::INFINITY, largest_scale: 0.0 };
        for ratio in &SPANS {
            self.sample(candidate, ratio * unit, &mut points);
            let fit = self.fit_to(candidate, &mut points);
            if fit.score < best.score {
                (best, best_span) = (fit, ratio * unit);
            }
        }
        self.sample(candidate, best_span, &mut points);
        for _ in 0..=LAWSON_ROUNDS {
            let fit = self.fit_to(candidate, &mut points);
            if fit.score < best.score {
                best = fit;
            }
        }
        best
    }

    /// Sets the candidate's coefficients to the fit times `scale`. Returns whether it is then
    /// within `allowed` of the curve, in Q30, for every input.
    #[inline(never)]
    pub(super) fn holds(
        &self,
        candidate: &mut dyn Candidate,
        fit: &Fit,
        scale: f64,
        allowed: f64,
    ) -> bool {
        let mut coefficients = fit.scaled(scale);
        candidate.set_coefficients(coefficients);
        coefficients[0] -= self.zero.map_or(0.0, |zero| candidate.at(zero).into());
        candidate.set_coefficients(coefficients);
        // Compare in integers with 16 fraction bits, since many cores have no f64 hardware.
        let (per_place, allowed) = (libm::round(65536.0 / scale), (allowed * 65536.0) as i64);
        let (cannot_overflow, per_place) =
            (per_place * candidate.limits().2 < 1e18, per_place as i64);
        let error = |q| i64::from(candidate.at(q)) * per_place - (i64::from((self.at)(q)) << 16);
        cannot_overflow && (self.ends[0]..self.ends[1] + 1).all(|q| error(q).abs() <= allowed)
    }
}

/// Bisects for the first input from `near` toward `far` that passes a monotonic test, or gives `far`.
fn first_where((mut near, mut far): (i32, i32), test: impl Fn(i32) -> bool) -> i32 {
    while near != far {
        let middle = near + (far - near) / 2;
        if test(middle) { far = middle } else { near = middle + (far - near).signum() }
    }
    far
}
