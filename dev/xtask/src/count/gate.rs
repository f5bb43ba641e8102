//! The limits on a kernel's cost.

use super::cost::Cost;
use super::neon::{BARE, ROW};

const MOST_FLASH: u64 = 3072;
const MOST_STACK: u64 = 256;
const MOST_GROWTH: f64 = 1.03;
const MOST_ON_BARE_METAL: f64 = 1.15;
/// For the other forms and the groups, on a core where a float operation or conversion is a call.
const MOST_STACK_WITH_HELPERS: u64 = 400;

fn most_stack(Cost { board, kernel, .. }: &Cost) -> u64 {
    let has_helpers = ["microbit", "mps2-an385", "virt", "virt-f"].contains(&board.as_str());
    let is_nested =
        ["residual", "channels first", "Group"].iter().any(|part| kernel.contains(part));
    if has_helpers && is_nested { MOST_STACK_WITH_HELPERS } else { MOST_STACK }
}

pub fn over_limits(costs: &[Cost]) -> Vec<String> {
    let kernels = costs.iter().filter(|cost| !cost.is_preparing());
    let over = kernels.filter(|cost| cost.flash > MOST_FLASH || cost.stack > most_stack(cost));
    over.map(|cost @ Cost { flash, stack, .. }| {
        let (name, most_stack) = (cost.name(), most_stack(cost));
        format!("{name} takes {flash} bytes of flash and {stack} of stack; the limits are {MOST_FLASH} and {most_stack}")
    })
    .collect()
}

/// A row on NEON, with aligned accesses alone, beside the same under Linux.
pub fn slower_on_bare_metal(costs: &[Cost]) -> Vec<String> {
    let complaint = |bare: &Cost| {
        let core = bare.board.strip_suffix(BARE)?;
        let hosted = costs.iter().find(|cost| cost.board == core && cost.name() == bare.name())?;
        let ratio = bare.cycles? as f64 / hosted.cycles? as f64;
        (ratio > MOST_ON_BARE_METAL).then(|| {
            format!("{core}: {} takes {ratio:.2} times as long on bare metal", bare.name())
        })
    };
    costs.iter().filter(|cost| cost.shape == ROW).filter_map(complaint).collect()
}

/// Both lists are of one board.
pub fn grown(costs: &[Cost], committed: &[Cost]) -> Vec<String> {
    let find = |among: &[Cost], name: &str| among.iter().position(|cost| cost.name() == name);
    let lost = committed.iter().map(Cost::name).filter(|name| find(costs, name).is_none());
    let mut complaints: Vec<_> = lost.map(|name| format!("{name} is no longer counted")).collect();
    for cost in costs {
        let name = cost.name();
        let old = find(committed, &name).map(|place| &committed[place]);
        let Some(old) = old.filter(|old| old.cycles.is_some() == cost.cycles.is_some()) else {
            complaints.push(format!("{name} has no committed count"));
            continue;
        };
        for ((what, new), (_, old)) in figures(cost).into_iter().zip(figures(old)) {
            if new as f64 > old as f64 * MOST_GROWTH {
                complaints.push(format!("{name}: {what} grew from {old} to {new}"));
            }
        }
    }
    complaints
}

/// More instructions are welcome where they take fewer cycles.
fn figures(cost: &Cost) -> [(&'static str, u64); 3] {
    let time = cost
        .cycles
        .map_or(("instructions", cost.instructions), |cycles| ("modelled cycles", cycles));
    [time, ("flash", cost.flash), ("stack", cost.stack)]
}

#[test]
fn growth_and_limits_are_caught() {
    let cost = |instructions, cycles, flash, stack| {
        [Cost { instructions, cycles, flash, stack, ..Cost::default() }]
    };
    let old = cost(500, Some(1000), 500, 64);
    assert!(grown(&cost(900, Some(1029), 500, 64), &old).is_empty());
    assert!(
        grown(&cost(500, Some(1031), 500, 64), &old)[0].contains("cycles grew from 1000 to 1031")
    );
    assert!(grown(&cost(500, Some(1000), 520, 64), &old)[0].contains("flash"));
    assert!(grown(&cost(500, Some(1000), 500, 68), &old)[0].contains("stack"));
    assert!(
        grown(&cost(520, None, 500, 64), &cost(500, None, 500, 64))[0].contains("instructions")
    );
    assert!(grown(&cost(500, None, 500, 64), &old)[0].contains("no committed count"));
    assert!(grown(&[], &old)[0].contains("no longer counted"));
    for (flash, stack, complaints) in [(3072, 256, 0), (3074, 256, 1), (3072, 260, 1)] {
        assert_eq!(over_limits(&cost(1, None, flash, stack)).len(), complaints);
    }
    for (board, stack, complaints) in [("virt", 400, 0), ("virt", 404, 1), ("mps2-an386", 260, 1)] {
        let (board, kernel) = (board.into(), "DyT f32, residual".into());
        assert_eq!(
            over_limits(&[Cost { board, kernel, stack, ..Cost::default() }]).len(),
            complaints
        );
    }
}

#[test]
fn bare_metal_may_be_a_little_slower() {
    let cost = |board: &str, cycles| Cost {
        board: board.into(),
        shape: ROW.into(),
        cycles: Some(cycles),
        ..Cost::default()
    };
    for (cycles, complaints) in [(1150, 0), (1151, 1)] {
        assert_eq!(
            slower_on_bare_metal(&[cost("a", 1000), cost("a-bare", cycles)]).len(),
            complaints
        );
    }
}
