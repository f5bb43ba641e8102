//! Classifies handwritten digits with a transformer that was trained with RMSNorm, with DyT and with
//! DyISRU, and compares the results with PyTorch's. `docs/reference/digits.md` describes the model.
//!
//! ```sh
//! cargo run --release --example digits
//! ```

#[cfg(test)]
mod tests;

use digits_model::test_set::{self, Reference, Score, percent};
use digits_model::{Norm, Transformer, dyisru, dyt, rmsnorm};
use dynorm::{Backend, Error};
use std::process::ExitCode;

fn main() -> Result<ExitCode, Error> {
    println!("{} test images, on the backend {}\n", test_set::LEN, Backend::detect());
    println!("model    norms      accuracy  PyTorch's  other answers  largest logit error");
    let mut all_hold = true;
    for Variant { name, float, integer } in variants()? {
        for (norms, score, holds) in [
            ("f32", float, float.matches_logits()),
            ("i16 to i8", integer, integer.keeps_accuracy()),
        ] {
            let Score { correct, reference_correct, changed, logit_error } = score;
            let (accuracy, pytorch) = (percent(correct), percent(reference_correct));
            let verdict = if holds { "" } else { "  FAILS" };
            println!(
                "{name:8} {norms:9} {accuracy:8.1}% {pytorch:9.1}% {changed:14} {logit_error:20.1e}{verdict}"
            );
            all_hold &= holds;
        }
    }
    println!(
        "\nIn f32 the logits must be within 1e-3. Integer norms may cost one point of accuracy."
    );
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

struct Variant {
    name: &'static str,
    float: Score,
    integer: Score,
}

fn variants() -> Result<[Variant; 3], Error> {
    Ok([
        variant(&rmsnorm::PYTORCH, &rmsnorm::FLOAT, &rmsnorm::INTEGER)?,
        variant(&dyt::PYTORCH, &dyt::FLOAT, &dyt::INTEGER)?,
        variant(&dyisru::PYTORCH, &dyisru::FLOAT, &dyisru::INTEGER)?,
    ])
}

fn variant(
    pytorch: &Reference,
    float: &Transformer<impl Norm>,
    integer: &Transformer<impl Norm>,
) -> Result<Variant, Error> {
    Ok(Variant {
        name: pytorch.name,
        float: score(pytorch, float)?,
        integer: score(pytorch, integer)?,
    })
}

fn score(pytorch: &Reference, model: &Transformer<impl Norm>) -> Result<Score, Error> {
    pytorch.score(&mut |image| model.logits(image))
}
