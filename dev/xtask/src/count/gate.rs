//! The limits on a kernel's cost.

use super::{Cost, Kernel, TIERS};

const MOST_FLASH: u64 = 2048;
const MOST_STACK: u64 = 256;
const MOST_GROWTH: f64 = 1.03;

pub fn over_limits(kernels: &[Kernel]) -> Vec<String> {
    let costs = kernels
        .iter()
        .flat_map(|kernel| kernel.tiers.iter().zip(TIERS).map(move |cost| (kernel, cost)));
    costs
        .filter(|(_, (cost, _))| cost.flash > MOST_FLASH || cost.stack > MOST_STACK)
        .map(|(Kernel { name, .. }, (Cost { flash, stack, .. }, tier))| {
            format!("{name}, {tier}, takes {flash} bytes of flash and {stack} of stack; the limits are {MOST_FLASH} and {MOST_STACK}")
        })
        .collect()
}

pub fn grown(kernels: &[Kernel], committed: &[Kernel]) -> Vec<String> {
    let mut complaints = Vec::new();
    for kernel @ Kernel { name, .. } in kernels {
        let Some(old) = committed.iter().find(|old| old.name == *name) else {
            complaints.push(format!("{name} has no committed count"));
            continue;
        };
        for ((new, old), tier) in kernel.tiers.iter().zip(&old.tiers).zip(TIERS) {
            for ((what, new), (_, old)) in figures(new).into_iter().zip(figures(old)) {
                if new > old * MOST_GROWTH {
                    complaints.push(format!("{name}, {tier}: {what} grew from {old} to {new}"));
                }
            }
        }
    }
    complaints
}

fn figures(cost: &Cost) -> [(&'static str, f64); 5] {
    [
        ("instructions per element", cost.per_element),
        ("the fixed cost", cost.fixed as f64),
        ("divisions", cost.divisions as f64),
        ("flash", cost.flash as f64),
        ("stack", cost.stack as f64),
    ]
}

#[test]
fn growth_and_limits_are_caught() {
    let kernel = |per_element, flash| {
        let cost = Cost { per_element, fixed: 50, divisions: 1, flash, stack: 64 };
        [Kernel { name: "DyT f32".into(), tiers: [cost.clone(), cost], plain: 99.0 }]
    };
    assert!(grown(&kernel(10.29, 500), &kernel(10.0, 500)).is_empty());
    assert!(grown(&kernel(10.31, 500), &kernel(10.0, 500))[0].contains("grew from 10 to 10.31"));
    assert!(!grown(&kernel(10.0, 520), &kernel(10.0, 500)).is_empty());
    assert!(!grown(&kernel(10.0, 500), &[]).is_empty());
    assert!(
        over_limits(&kernel(10.0, 2048)).is_empty() && !over_limits(&kernel(10.0, 2050)).is_empty()
    );
}
