//! The limits on a kernel's cost.

use super::cost::Cost;
use super::edge::ROW;
use super::neon::{BARE, CORES};

/// In bytes of flash and of stack.
const LIMITS: (u64, u64) = (4096, 256);
const FLASH_OF_ONE_ARITHMETIC: u64 = 2048;
/// For the other forms and the groups, on a core where a float operation or conversion is a call.
const STACK_WITH_HELPERS: u64 = 400;
/// A GroupNorm with the channels last keeps sums and constants for each lane.
const STACK_OF_A_TILE: u64 = 512;
/// From floats to `i8`, one call links every kind of scale, and holds 64 results.
const LIMITS_WITH_SCALES: (u64, u64) = (4608, 1024);
const MOST_GROWTH: f64 = 1.03;
const MOST_ON_BARE_METAL: f64 = 1.15;

fn limits(cost @ Cost { board, kernel, .. }: &Cost) -> (u64, u64) {
    let has_helpers = ["microbit", "mps2-an385", "virt", "virt-f"].contains(&board.as_str());
    let is_nested =
        ["residual", "channels first", "Group"].iter().any(|part| kernel.contains(part));
    let flash = if kernel.contains("one arithmetic") { FLASH_OF_ONE_ARITHMETIC } else { LIMITS.0 };
    match cost.has_scales() {
        true => LIMITS_WITH_SCALES,
        false if kernel.starts_with("GroupNorm") && !kernel.contains("channels first") => {
            (flash, STACK_OF_A_TILE)
        }
        false if has_helpers && is_nested => (flash, STACK_WITH_HELPERS),
        false => (flash, LIMITS.1),
    }
}

pub fn over_limits(costs: &[Cost]) -> Vec<String> {
    let complaint = |cost @ Cost { flash, stack, .. }: &Cost| {
        let (name, (most_flash, most_stack)) = (cost.name(), limits(cost));
        (*flash > most_flash || *stack > most_stack).then(|| {
            format!("{name} takes {flash} bytes of flash and {stack} of stack; the limits are {most_flash} and {most_stack}")
        })
    };
    costs.iter().filter(|cost| !cost.is_preparing()).filter_map(complaint).collect()
}

/// The goals of a row on NEON, in modelled cycles per element on each of [`CORES`].
const NEON_GOALS: [(&str, [f64; 2]); 7] = [
    ("RMSNorm f32", [3.5, 1.0]),
    ("DyT f32", [8.2, 3.6]),
    ("DyISRU f32", [7.5, 2.5]),
    ("RMSNorm i16", [5.0, 2.4]),
    ("RMSNorm i8", [3.0, 1.5]),
    ("DyT i8", [5.0, 2.4]),
    ("DyISRU i8", [5.0, 2.4]),
];

fn neon_goal(cost: &Cost) -> Option<f64> {
    let core = CORES.iter().position(|(core, _)| cost.board.starts_with(core))?;
    let (_, goals) =
        NEON_GOALS.iter().find(|(kernel, _)| cost.kernel == *kernel && cost.shape == ROW)?;
    Some(goals[core] * if cost.board.ends_with(BARE) { MOST_ON_BARE_METAL } else { 1.0 })
}

const INSTANCES: &str = "16 groups of 64 rows of 1";
/// The goals of GroupNorm with the channels last, in modelled cycles per element on each of these.
const GROUP_BOARDS: [&str; 3] = ["mps2-an386", "mps3-an547", "cortex-a55"];
const GROUP_GOALS: [(&str, &str, [f64; 3]); 3] = [
    ("GroupNorm i8", INSTANCES, [30.0, 10.0, 9.0]),
    ("GroupNorm i8", "4 groups of 64 rows of 4", [26.0, 8.0, 8.0]),
    ("GroupNorm f32", INSTANCES, [28.0, 11.0, 11.0]),
];

fn group_goal(cost: &Cost) -> Option<f64> {
    let board = GROUP_BOARDS.iter().position(|board| cost.board == *board)?;
    let goal = GROUP_GOALS
        .iter()
        .find(|(kernel, shape, _)| cost.kernel == *kernel && cost.shape == *shape);
    goal.map(|(.., goals)| goals[board])
}

/// The goals of one row, of 256 or on a CPU of 768: a board, its kernels, and the most that each may take for an element.
type RowGoal = (&'static str, &'static [&'static str], f64);
const WIDE_ISRU: &[&str] = &["DyISRU i16, up to 8·√β"];
const CYCLE_GOALS: [RowGoal; 6] = [
    ("mps2-an500", &["DyT i8", "DyISRU i8"], 25.0),
    ("mps2-an500", &["DyT i16"], 34.0),
    ("mps2-an500", &["RMSNorm i8"], 8.5),
    ("mps2-an386", WIDE_ISRU, 58.0),
    ("mps2-an500", WIDE_ISRU, 52.0),
    ("mps3-an547", WIDE_ISRU, 18.0),
];
const INSTRUCTION_GOALS: [RowGoal; 17] = [
    ("virt", &["RMSNorm i8"], 18.0),
    ("virt", &["RMSNorm i16"], 20.0),
    ("virt", &["DyT i8", "DyISRU i8"], 38.0),
    ("virt", &["DyT i16"], 50.0),
    ("microbit", &["DyT f32"], 800.0),
    ("microbit", &["DyT f32, Fast"], 600.0),
    ("microbit", &["DyISRU f32"], 700.0),
    ("armv7-neon", &["RMSNorm f32"], 2.2),
    ("armv7-neon", &["DyT f32"], 8.0),
    ("armv7-neon", &["DyISRU f32"], 7.0),
    ("armv7-neon", &["RMSNorm i8"], 2.8),
    ("armv7-neon", &["DyT i8", "DyISRU i8"], 4.2),
    ("rvv", &["RMSNorm f32"], 2.5),
    ("rvv", &["DyT f32"], 8.0),
    ("rvv", &["DyISRU f32"], 7.0),
    ("rvv", &["RMSNorm i8"], 2.8),
    ("rvv", &["DyT i8", "DyISRU i8"], 4.2),
];

fn row_goal(goals: &[RowGoal], cost: &Cost) -> Option<f64> {
    let is_for = |(board, kernels, _): &&RowGoal| {
        cost.board == *board && kernels.contains(&&*cost.kernel) && cost.is_one_row()
    };
    goals.iter().find(is_for).map(|&(.., goal)| goal)
}

/// No layer may take more instructions than the plain loop either.
pub fn over_goals(costs: &[Cost]) -> Vec<String> {
    let complaints = |cost: &Cost| {
        let in_cycles = neon_goal(cost).or(group_goal(cost)).or(row_goal(&CYCLE_GOALS, cost));
        let plain = cost.libm.map(|plain| cost.per_value(plain));
        let checks = [
            ("modelled cycles", cost.cycles, in_cycles),
            ("instructions", Some(cost.instructions), row_goal(&INSTRUCTION_GOALS, cost).or(plain)),
        ];
        checks.map(|(unit, total, goal)| {
            let (each, goal, name) = (cost.per_value(total?), goal?, cost.name());
            (each > goal).then(|| {
                format!("{name} takes {each:.2} {unit} per element; the goal is {goal:.2}")
            })
        })
    };
    costs.iter().flat_map(complaints).flatten().collect()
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
    for (flash, stack, complaints) in [(4096, 256, 0), (4098, 256, 1), (4096, 260, 1)] {
        assert_eq!(over_limits(&cost(1, None, flash, stack)).len(), complaints);
    }
    for (board, kernel, flash, stack, complaints) in [
        ("virt", "DyT f32, residual", 0, 400, 0),
        ("virt", "DyT f32, residual", 0, 404, 1),
        ("mps2-an386", "DyT f32, residual", 0, 260, 1),
        ("mps2-an386", "DyT f32, given scale", 0, 1024, 0),
        ("mps2-an386", "DyT f32, scale per row", 0, 1028, 1),
        ("mps2-an386", "GroupNorm i8, one arithmetic", 2048, 512, 0),
        ("mps2-an386", "GroupNorm i8, one arithmetic", 2050, 512, 1),
        ("mps2-an386", "GroupNorm i8", 4096, 516, 1),
        ("mps2-an386", "GroupNorm i8, channels first", 0, 260, 1),
    ] {
        let (board, kernel) = (board.into(), kernel.into());
        assert_eq!(
            over_limits(&[Cost { board, kernel, flash, stack, ..Cost::default() }]).len(),
            complaints
        );
    }
}

#[test]
fn a_missed_goal_is_caught() {
    for (board, kernel, shape, most) in [
        ("cortex-a55", "RMSNorm i8", ROW, 3000),
        ("cortex-a55-bare", "RMSNorm i8", ROW, 3449),
        ("neoverse-n1", "RMSNorm i8", ROW, 1500),
        ("mps3-an547", "GroupNorm i8", INSTANCES, 10_000),
        ("mps2-an500", "DyISRU i8", "1 row of 256", 25_000),
    ] {
        let cost = |cycles| Cost {
            board: board.into(),
            kernel: kernel.into(),
            shape: shape.into(),
            values: 1000,
            cycles: Some(cycles),
            ..Cost::default()
        };
        assert!(over_goals(&[cost(most)]).is_empty());
        assert!(over_goals(&[cost(most + 2)])[0].contains("the goal is"));
    }
}

#[test]
fn too_many_instructions_are_caught() {
    for (kernel, libm, most) in [("DyT i16", None, 50_000), ("Derf f16", Some(700), 700)] {
        let cost = |instructions| Cost {
            board: "virt".into(),
            kernel: kernel.into(),
            shape: "1 row of 256".into(),
            values: 1000,
            instructions,
            libm,
            ..Cost::default()
        };
        assert!(over_goals(&[cost(most)]).is_empty());
        assert!(over_goals(&[cost(most + 2)])[0].contains("instructions per element; the goal is"));
    }
}
