//! Reads what criterion measured.

use anyhow::{Context, Result};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Nanoseconds per element, by shape, layer and contender.
///
/// Each is the fastest sample of all passes. Other work on the machine can only add time, and
/// comes in bursts that outlast a benchmark, so a mean would compare contenders on unequal terms.
#[derive(Default)]
pub struct Results(BTreeMap<[String; 3], f64>);

impl Results {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut results = Self::default();
        results.gather(folder).with_context(|| format!("no results in {}", folder.display()))?;
        Ok(results)
    }

    pub fn get(&self, shape: &str, layer: &str, contender: &str) -> Option<f64> {
        self.0.get(&[shape, layer, contender].map(String::from)).copied()
    }

    fn gather(&mut self, folder: &Path) -> Result<()> {
        if folder.ends_with("new") {
            let json = |file| anyhow::Ok(serde_json::from_slice(&fs::read(folder.join(file))?)?);
            let (key, time) = fastest(&json("benchmark.json")?, &json("sample.json")?)
                .with_context(|| format!("unknown format in {}", folder.display()))?;
            self.0.entry(key).and_modify(|best| *best = best.min(time)).or_insert(time);
            return Ok(());
        }
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                self.gather(&path)?;
            }
        }
        Ok(())
    }
}

fn fastest(benchmark: &Value, sample: &Value) -> Option<([String; 3], f64)> {
    let name = |field: &str| Some(benchmark[field].as_str()?.to_owned());
    let numbers = |field: &str| Some(sample[field].as_array()?.iter().filter_map(Value::as_f64));
    let call = numbers("times")?.zip(numbers("iters")?).map(|(time, calls)| time / calls);
    let time = call.reduce(f64::min)? / benchmark["throughput"]["Elements"].as_f64()?;
    Some(([name("group_id")?, name("function_id")?, name("value_str")?], time))
}
