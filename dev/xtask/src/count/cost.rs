//! What one call costs.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cost {
    pub board: String,
    /// Such as `DyT f16, Fast`.
    pub kernel: String,
    /// Such as `16 rows of 64`.
    pub shape: String,
    pub values: u64,
    pub instructions: u64,
    /// Modelled, where the board has a model.
    pub cycles: Option<u64>,
    /// Modelled under the kinder rule, where sources disagree.
    pub cycles_at_best: Option<u64>,
    /// This and the stack are 0 for the CPUs, where they are not counted.
    pub flash: u64,
    pub stack: u64,
    /// The instructions of the plain loop over `libm`.
    pub libm: Option<u64>,
}

impl Cost {
    /// Whether it is the work before a kernel, and not a kernel.
    pub fn is_preparing(&self) -> bool {
        self.kernel.starts_with("prepare ")
    }

    /// That has 256 values on a board, and 768 on a CPU.
    pub fn is_one_row(&self) -> bool {
        self.shape.starts_with("1 row of")
    }

    /// Whether it goes from floats to `i8`.
    pub fn has_scales(&self) -> bool {
        self.kernel.contains(" scale")
    }

    /// As the firmware logs it.
    pub fn name(&self) -> String {
        format!("{} | {}", self.kernel, self.shape)
    }

    pub fn per_value(&self, total: u64) -> f64 {
        total as f64 / self.values as f64
    }
}

/// For the terminal.
pub fn table(costs: &[Cost]) -> String {
    let width = costs.iter().map(|cost| cost.name().len()).max().unwrap_or(0);
    let line = |name: &str, cells: [String; 6]| {
        format!("{name:width$}{}\n", cells.map(|cell| format!("{cell:>16}")).concat())
    };
    let header = ["instructions", "modelled cycles", "vfma pipelined", "libm", "flash", "stack"];
    let row = |cost: &Cost| {
        let totals = [Some(cost.instructions), cost.cycles, cost.cycles_at_best, cost.libm];
        let [a, b, c, d] = totals
            .map(|total| total.map_or("-".into(), |total| format!("{:.2}", cost.per_value(total))));
        let [flash, stack] = [cost.flash, cost.stack]
            .map(|bytes| if cost.flash > 0 { bytes.to_string() } else { "-".into() });
        line(&cost.name(), [a, b, c, d, flash, stack])
    };
    line("per element", header.map(String::from)) + &costs.iter().map(row).collect::<String>()
}
