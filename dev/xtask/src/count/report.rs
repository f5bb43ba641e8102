//! The tables and the chart of `docs/reference/counts.md`. A figure that was not counted is a dash.

use super::cost::Cost;
use super::peers::{CHAINS, ESP_DL, XNNPACK};
use super::{edge, neon, vectors};
use crate::board::{BOARDS, Board};
use crate::chart::{self, Panel};
use crate::{cargo, docs};
use anyhow::Result;

const LAYERS: [&str; 5] = ["RMSNorm", "LayerNorm", "DyT", "DyISRU", "Derf"];
const TYPES: [&str; 4] = ["f32", "f16", "i8", "i16"];
const ROW: &str = "1 row of 256";
const ROWS: &str = "16 rows of 64";

/// What follows a layer's types in a kernel's name, its shape, and that of the `forward` beside it.
const FORMS: [(&str, &str, &str); 5] = [
    ("", ROWS, ROW),
    (", residual", ROW, ROW),
    (", residual", ROWS, ROWS),
    (", channels first", "[64, 16]", ROWS),
    (", channels first", "[16, 64]", ROWS),
];

/// A grouped layer, what follows its types, its shape, and the layer whose row of 256 is beside it.
const GROUPED: [(&str, &str, &str, &str); 4] = [
    ("Grouped RMSNorm", "", "2 groups of 256", "RMSNorm"),
    ("Grouped LayerNorm", "", "2 groups of 256", "LayerNorm"),
    ("GroupNorm", ", channels first", "4 groups of 1 plane of 256", "LayerNorm"),
    ("GroupNorm", ", channels first", "4 groups of 4 planes of 64", "LayerNorm"),
];

/// DyISRU's arithmetic depends on how far its inputs reach.
const REACHES: [&str; 5] = [
    "DyISRU i8, up to √β",
    "DyISRU i8, up to 8·√β",
    "DyISRU i8, up to 100·√β",
    "DyISRU i16, up to √β",
    "DyISRU i16, up to 8·√β",
];

pub fn write(costs: &[Cost]) -> Result<()> {
    let counts = Counts(costs);
    let boards = BOARDS.iter().filter(|board| counts.of(board).next().is_some()).count();
    let toolchain =
        format!("Counted on {boards} boards under QEMU, with {}.\n", cargo::rustc(&["--version"])?);
    let (cmsis, panels) = counts.beside_cmsis();
    docs::fill(
        "docs/reference/counts.md",
        &[
            ("toolchain", toolchain),
            ("cmsis", cmsis),
            ("esp-dl", counts.beside_esp_dl()),
            ("instructions", counts.instructions()),
            ("layers", counts.layers()),
            ("reaches", counts.reaches()),
            ("activations", counts.activations()),
            ("preparing", counts.preparing()),
            ("forms", counts.forms()),
            ("grouped", counts.grouped()),
            ("channels-last", counts.channels_last()),
            ("to-i8", counts.to_i8()),
            ("functions", counts.functions()),
            ("boards", counts.boards()),
            ("neon", counts.neon()),
            ("vectors", counts.vectors()),
        ],
    )?;
    docs::write(
        "docs/reference/counts.svg",
        &chart::bars("Modelled cycles per element, one row of 256", &panels),
    )
}

fn layers_in_each_type() -> impl Iterator<Item = String> {
    LAYERS.iter().flat_map(|layer| TYPES.map(|types| format!("{layer} {types}")))
}

struct Counts<'a>(&'a [Cost]);

impl Counts<'_> {
    fn of(&self, board: &Board) -> impl Iterator<Item = &Cost> {
        self.0.iter().filter(|cost| cost.board == board.name && !cost.is_preparing())
    }

    /// Per element.
    fn cycles(&self, board: &Board, kernel: &str, shape: &str) -> Option<f64> {
        let cost = self.of(board).find(|cost| cost.kernel == kernel && cost.shape == shape)?;
        Some(cost.per_value(cost.cycles?))
    }

    fn beside_cmsis(&self) -> (String, Vec<Panel>) {
        let (mut rows, mut panels) = (Vec::new(), Vec::new());
        for (board, core) in modelled() {
            for &(_, kernel, cycles) in CHAINS.iter().filter(|chain| chain.0 == board.name) {
                let Some(ours) = self.cycles(&board, kernel, ROW) else { continue };
                let (title, theirs) = (format!("{core}, {kernel}"), cycles as f64 / 256.0);
                let ahead = if ours < theirs { "dynorm" } else { "**CMSIS**" };
                rows.push(vec![
                    title.clone(),
                    figure(Some(ours)),
                    figure(Some(theirs)),
                    ahead.into(),
                ]);
                if !kernel.contains(',') && !kernel.contains("f16") {
                    panels.push(Panel {
                        title,
                        bars: vec![("dynorm".into(), ours), ("CMSIS".into(), theirs)],
                    });
                }
            }
        }
        (docs::table(&["Modelled cycles per element", "dynorm", "CMSIS", "ahead"], rows), panels)
    }

    /// Per element, for one row.
    fn instructions_of(&self, board: &str, kernel: &str) -> Option<f64> {
        let cost = self
            .0
            .iter()
            .find(|cost| cost.board == board && cost.kernel == kernel && cost.is_one_row())?;
        Some(cost.per_value(cost.instructions))
    }

    fn beside_esp_dl(&self) -> String {
        let rows = ESP_DL.iter().filter_map(|&(kernel, total)| {
            let (ours, theirs) = (self.instructions_of("virt-f", kernel)?, total as f64 / 256.0);
            let ahead = if ours < theirs { "dynorm" } else { "**ESP-DL**" };
            Some(vec![kernel.into(), figure(Some(ours)), figure(Some(theirs)), ahead.into()])
        });
        docs::table(&["Instructions per element", "dynorm", "ESP-DL", "ahead"], rows)
    }

    fn instructions(&self) -> String {
        let rows = layers_in_each_type().map(|kernel| {
            let cells = ["mps2-an385", "virt", "virt-f"]
                .map(|board| figure(self.instructions_of(board, &kernel)));
            [kernel].into_iter().chain(cells).collect()
        });
        docs::table(&["Instructions per element", "M3", "RV32IMC", "RV32IMAFC"], rows)
    }

    fn layers(&self) -> String {
        by_core(
            "Modelled cycles per element",
            layers_in_each_type().map(|kernel| (kernel.clone(), kernel)),
            |board, kernel| self.tiers(board, kernel),
        )
    }

    fn activations(&self) -> String {
        let types = TYPES.into_iter().chain(["i8, fine output", "i16, fine output"]);
        let kernels = ["GELU", "GELU tanh", "SiLU"]
            .into_iter()
            .flat_map(|name| types.clone().map(move |types| format!("{name} {types}")));
        by_core(
            "Modelled cycles per element",
            kernels.map(|kernel| (kernel.clone(), kernel)),
            |board, kernel| self.tiers(board, kernel),
        )
    }

    fn reaches(&self) -> String {
        let rows = REACHES.map(|kernel| (kernel.into(), kernel));
        by_core("Inputs", rows, |board, kernel| figure(self.cycles(board, kernel, ROW)))
    }

    fn preparing(&self) -> String {
        let row = |cost: &Cost| {
            let millions = format!("{:.1}", cost.instructions as f64 / 1e6);
            let name = cost.kernel.trim_start_matches("prepare ").into();
            vec![name, millions, cost.flash.to_string(), cost.stack.to_string()]
        };
        let costs = self.0.iter().filter(|cost| cost.is_preparing() && cost.board == "mps2-an386");
        docs::table(&["Layer", "million instructions", "flash", "stack"], costs.map(row))
    }

    fn to_i8(&self) -> String {
        let kernels = ["RMSNorm", "LayerNorm", "DyT"].into_iter().flat_map(|layer| {
            ["given scale", "scale per row", "scale per block"].map(|scales| {
                (format!("{layer}, {scales}"), format!("{layer} f32 to i8, {scales}"))
            })
        });
        by_core("Modelled cycles per element", kernels, |board, kernel| self.tiers(board, kernel))
    }

    fn functions(&self) -> String {
        let kernels = [
            "quantize i8",
            "quantize i16",
            "dequantize i8",
            "dequantize i16",
            "tanh_slice f32",
            "erf_slice f32",
            "rsqrt_slice f32",
            "tanh_slice i16",
            "erf_slice i16",
        ];
        by_core(
            "Modelled cycles per element",
            kernels.map(|kernel| (kernel.into(), kernel)),
            |board, kernel| self.tiers(board, kernel),
        )
    }

    /// `Precise`, and `Fast` in brackets if it differs.
    fn tiers(&self, board: &Board, kernel: &str) -> String {
        let precise = figure(self.cycles(board, kernel, ROW));
        let fast =
            self.cycles(board, &format!("{kernel}, Fast"), ROW).map(|fast| figure(Some(fast)));
        fast.filter(|fast| *fast != precise)
            .map_or(precise.clone(), |fast| format!("{precise} ({fast})"))
    }

    fn forms(&self) -> String {
        let rows = FORMS.iter().flat_map(|form @ (suffix, shape, _)| {
            [("norms", &LAYERS[..2]), ("element-wise", &LAYERS[2..])]
                .map(|(kind, layers)| (format!("{kind}{suffix}, {shape}"), (*form, layers)))
        });
        by_core("Ratio of modelled cycles", rows, |board, &((suffix, shape, beside), layers)| {
            let kernels =
                layers.iter().flat_map(|layer| TYPES.map(|types| format!("{layer} {types}")));
            span(kernels.filter_map(|kernel| {
                Some(
                    self.cycles(board, &format!("{kernel}{suffix}"), shape)?
                        / self.cycles(board, &kernel, beside)?,
                )
            }))
        })
    }

    fn grouped(&self) -> String {
        let rows = GROUPED
            .map(|row @ (layer, suffix, shape, _)| (format!("{layer}{suffix}, {shape}"), row));
        by_core("Ratio of modelled cycles", rows, |board, (layer, suffix, shape, beside)| {
            span(TYPES.iter().filter_map(|types| {
                let grouped = self.cycles(board, &format!("{layer} {types}{suffix}"), shape)?;
                Some(grouped / self.cycles(board, &format!("{beside} {types}"), ROW)?)
            }))
        })
    }

    fn channels_last(&self) -> String {
        let [(a55, a55_name), _] = neon::CORES;
        let boards: Vec<_> = modelled()
            .skip(1)
            .map(|(board, core)| (board.name, core))
            .chain([(a55, a55_name)])
            .collect();
        let row = |first: &Cost| {
            let cell = |&(board, _): &(&str, &str)| {
                let of = |types| {
                    let wanted = (board, &*format!("GroupNorm {types}"), &*first.shape);
                    let cost =
                        self.0.iter().find(|it| (&*it.board, &*it.kernel, &*it.shape) == wanted);
                    figure(cost.and_then(|cost| Some(cost.per_value(cost.cycles?))))
                };
                ["i8", "i16", "f32"].map(of).join(", ")
            };
            [first.shape.clone()].into_iter().chain(boards.iter().map(cell)).collect()
        };
        let header: Vec<_> = ["Modelled cycles per element: i8, i16, f32"]
            .into_iter()
            .chain(boards.iter().map(|board| board.1))
            .collect();
        docs::table(
            &header,
            self.0
                .iter()
                .filter(|cost| cost.board == a55 && cost.kernel == "GroupNorm i8")
                .map(row),
        )
    }

    fn neon(&self) -> String {
        let rows_on = |board: String| {
            self.0.iter().filter(move |cost| cost.board == board && cost.shape == edge::ROW)
        };
        let row = |first: &Cost| {
            let cells = neon::CORES.map(|(core, _)| {
                let [linux, bare] = ["", neon::BARE].map(|system| {
                    let cost =
                        rows_on(format!("{core}{system}")).find(|cost| cost.kernel == first.kernel);
                    figure(cost.and_then(|cost| Some(cost.per_value(cost.cycles?))))
                });
                format!("{linux} ({bare})")
            });
            [first.kernel.clone()].into_iter().chain(cells).collect()
        };
        let [(first, a), (_, b)] = neon::CORES;
        docs::table(
            &["Modelled cycles per element (on bare metal)", a, b],
            rows_on(first.into()).map(row),
        )
    }

    fn vectors(&self) -> String {
        let row = |kernel: String| {
            let chain = XNNPACK.iter().find(|chain| chain.0 == kernel);
            let cells = vectors::BACKENDS.iter().enumerate().map(|(column, backend)| {
                let ours = figure(self.instructions_of(backend.name, &kernel));
                chain.map_or(ours.clone(), |chain| {
                    format!("{ours} ({})", figure(Some(chain.1[column] as f64 / 768.0)))
                })
            });
            [kernel.clone()].into_iter().chain(cells).collect()
        };
        let [a, b] = vectors::BACKENDS.map(|backend| backend.title);
        let kernels = layers_in_each_type().filter(|kernel| !kernel.ends_with("f16"));
        docs::table(&["Instructions per element (XNNPACK's)", a, b], kernels.map(row))
    }

    fn boards(&self) -> String {
        let row = |board: &Board| {
            let beside_libm = |floats: bool| {
                let is_float =
                    |cost: &Cost| cost.kernel.contains("f32") || cost.kernel.contains("f16");
                let costs = self.of(board).filter(|cost| is_float(cost) == floats);
                span(costs.filter_map(|cost| Some(cost.instructions as f64 / cost.libm? as f64)))
            };
            let most = |figure: fn(&Cost) -> u64| {
                self.of(board)
                    .filter(|cost| !cost.has_scales())
                    .map(figure)
                    .max()
                    .map_or("–".into(), |most| most.to_string())
            };
            let name = format!("{} (`{}`)", board.core, board.name);
            vec![
                name,
                beside_libm(true),
                beside_libm(false),
                most(|cost| cost.flash),
                most(|cost| cost.stack),
            ]
        };
        docs::table(
            &[
                "Board",
                "float layers ÷ plain",
                "integer layers ÷ plain",
                "most flash",
                "most stack",
            ],
            BOARDS.iter().map(row),
        )
    }
}

/// The boards that have a model, each with the name of the core that is modelled.
fn modelled() -> impl Iterator<Item = (Board, &'static str)> {
    BOARDS.into_iter().filter_map(|board| Some((board, board.model?.name())))
}

/// A table with a column for each modelled core.
fn by_core<T>(
    title: &str,
    rows: impl IntoIterator<Item = (String, T)>,
    cell: impl Fn(&Board, &T) -> String,
) -> String {
    let header: Vec<_> = [title].into_iter().chain(modelled().map(|(_, core)| core)).collect();
    let row = |(name, subject)| {
        [name].into_iter().chain(modelled().map(|(board, _)| cell(&board, &subject))).collect()
    };
    docs::table(&header, rows.into_iter().map(row))
}

fn figure(value: Option<f64>) -> String {
    value.map_or("–".into(), |value| format!("{value:.*}", usize::from(value < 100.0)))
}

/// From the least to the greatest.
fn span(ratios: impl Iterator<Item = f64>) -> String {
    let ends = ratios.map(|ratio| (ratio, ratio)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    ends.map_or("–".into(), |(least, most)| format!("{least:.2} to {most:.2}"))
}

#[test]
fn a_form_is_set_beside_forward_per_element() {
    let cost = |kernel: &str, shape: &str, values, cycles| Cost {
        board: "mps2-an386".into(),
        kernel: kernel.into(),
        shape: shape.into(),
        values,
        cycles: Some(cycles),
        ..Cost::default()
    };
    let costs = [
        cost("DyT i8", ROW, 256, 2560),
        cost("DyT i8", ROWS, 1024, 12_288),
        cost("DyT i8, channels first", "[64, 16]", 1024, 24_576),
    ];
    let table = Counts(&costs).forms();
    assert!(
        table.contains("| element-wise, 16 rows of 64 | – | 1.20 to 1.20 | – | – |"),
        "{table}"
    );
    assert!(table.contains("channels first, [64, 16] | – | 2.00 to 2.00 |"), "{table}");
}
