//! Digests of the integer activations at every input. The build script runs this too.

use super::fenced::Fenced;
use super::integer_cases::{Digest, Guard, Report};
use crate::layers;
use dynorm::Output;
use dynorm::quant::Header;
use dynorm_reference::{Activation, Step, Target, Tier, dynorm};

/// The greatest input that calibration has seen, and the arithmetic that this gives.
type Case = (f32, u8);

/// Returns whether it got to the end.
pub fn run_all(guard: Guard, report: Report<'_>) -> bool {
    run::<i8, i8>(&[(8.0, 4), (0.5, 5), (0.5, 2)], guard, report)
        && run::<i16, i16>(&[(8.0, 2), (0.5, 3)], guard, report)
        && run::<i16, i8>(&[(3.0, 2)], guard, report)
}

#[inline(never)]
fn run<In: Step, Out: Step + Output<In> + Target<In>>(
    cases: &[Case],
    guard: Guard,
    report: Report<'_>,
) -> bool {
    Activation::ALL.into_iter().all(|activation| {
        let mut digest = Digest(0);
        for &(most, code) in cases {
            let sides = activation.calibrated::<In, Out>(-8.0, most);
            let Ok(words) = activation.prepare(code >= 4, sides) else { panic!("it is refused") };
            assert!(
                Header::read(&words).is_ok_and(|it| it.arithmetics()[0] == code),
                "another arithmetic"
            );
            let loaded = layers::load_activation::<In, Out>(
                activation,
                (Tier::Precise, &words),
                &mut |(layer, _)| {
                    let mut inputs = (-In::MAX - 1..=In::MAX).map(In::wrapped).peekable();
                    // These are a lone tail, whole unrolled steps, and those with tails.
                    let mut lengths = [1, 2, 3, 12, 13, 20, 39, 160].into_iter().cycle();
                    while let (Some(_), Some(len)) = (inputs.peek(), lengths.next()) {
                        let mut x =
                            Fenced::new(In::wrapped(99), len % 4, &mut inputs.by_ref().take(len));
                        let mut y =
                            Fenced::new(Out::wrapped(99), 1, &mut x.iter().map(|_| Out::default()));
                        let mut accepted = false;
                        let kept = guard(&mut || accepted = layer.rows(&x, &mut y).is_ok());
                        digest.add(accepted && kept && y.is_intact(), &y);
                        accepted =
                            Out::as_output(&mut x).is_none_or(|values| layer.in_place(values));
                        digest.add(accepted && x.is_intact(), &x);
                    }
                },
            );
            assert!(loaded.is_ok());
        }
        report(("sound", activation.name(), In::NAME, Out::NAME, 0), digest.0)
    })
}
