//! The limits on a kernel's cost.

use super::cost::Cost;

const MOST_FLASH: u64 = 3072;
const MOST_STACK: u64 = 256;
const MOST_GROWTH: f64 = 1.03;

pub fn over_limits(costs: &[Cost]) -> Vec<String> {
    let over = costs.iter().filter(|cost| cost.flash > MOST_FLASH || cost.stack > MOST_STACK);
    over.map(|cost @ Cost { flash, stack, .. }| {
        format!("{} takes {flash} bytes of flash and {stack} of stack; the limits are {MOST_FLASH} and {MOST_STACK}", cost.name())
    })
    .collect()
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
}
