//! The loops that one would write by hand, shaped so that the compiler can vectorize them.

use dynorm_reference::Formula;

pub fn forward(formula: Formula, weight: &[f32], bias: Option<&[f32]>, x: &[f32], y: &mut [f32]) {
    let channels = weight.len();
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
        }
    }
}

fn mean(x: &[f32], term: impl Fn(f32) -> f32) -> f32 {
    x.iter().map(|&x| term(x)).sum::<f32>() / x.len() as f32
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
            Some(bias) => elements.zip(bias).for_each(|(((y, &x), w), b)| *y = w * normalize(x) + b),
            None => elements.for_each(|((y, &x), w)| *y = w * normalize(x)),
        }
    }
}
