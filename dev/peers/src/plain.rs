//! The loops that one would write by hand, shaped so that the compiler can vectorize them.

use dynorm_reference::{Case, Formula};

/// Runs a case that has weights. DyT and Derf take their gain as 1.
pub fn forward(case: &Case<f32>, x: &[f32], y: &mut [f32]) {
    let Case { formula, channels, bias, .. } = *case;
    let weight = case.weight.unwrap();
    for (x, y) in x.chunks(channels).zip(y.chunks_mut(channels)) {
        let row = Row { weight, bias, x, y };
        match formula {
            Formula::RmsNorm { eps } => {
                let scale = 1.0 / (mean(x, |x| x * x) + eps).sqrt();
                row.write(|x| x * scale);
            }
            Formula::LayerNorm { eps } => {
                let center = mean(x, |x| x);
                let scale = 1.0 / (mean(x, |x| (x - center) * (x - center)) + eps).sqrt();
                row.write(|x| (x - center) * scale);
            }
            Formula::Dyt { alpha, .. } => row.write(|x| (alpha * x).tanh()),
            Formula::DyIsru { beta, gain } => row.write(|x| gain * x / (beta + x * x).sqrt()),
            Formula::Derf { alpha, shift, .. } => row.write(|x| libm::erff(alpha * x + shift)),
            _ => unreachable!("no plain loop has groups"),
        }
    }
}

/// Eight partial sums, since the compiler may not reorder one.
fn mean(x: &[f32], term: impl Fn(f32) -> f32) -> f32 {
    let (chunks, tail) = x.as_chunks::<8>();
    let mut sums = [0.0; 8];
    for chunk in chunks {
        sums.iter_mut().zip(chunk).for_each(|(sum, &x)| *sum += term(x));
    }
    sums.into_iter().chain(tail.iter().map(|&x| term(x))).sum::<f32>() / x.len() as f32
}

struct Row<'a> {
    weight: &'a [f32],
    bias: Option<&'a [f32]>,
    x: &'a [f32],
    y: &'a mut [f32],
}

impl Row<'_> {
    fn write(self, normalize: impl Fn(f32) -> f32) {
        let elements = self.y.iter_mut().zip(self.x).zip(self.weight);
        match self.bias {
            Some(bias) => {
                elements.zip(bias).for_each(|(((y, &x), w), b)| *y = w * normalize(x) + b)
            }
            None => elements.for_each(|((y, &x), w)| *y = w * normalize(x)),
        }
    }
}
