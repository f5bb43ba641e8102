//! The bundle's description for CMSIS-Pack tools.

use crate::archives::table::{
    ARCHIVES, Architecture::*, Archive, Extension::*, Floats::*, V81M_CORES,
};

/// Conditions that hold if a device lacks something, each with the values that it denies.
///
/// A `require` also holds if the device does not state the attribute at all. So an archive that needs something
/// denies the lack of it.
const LACKS: [(&str, &str, &[&str]); 4] = [
    ("no FPU", "Dfpu", &["FPU", "SP_FPU", "DP_FPU"]),
    ("no DSP", "Ddsp", &["DSP"]),
    ("no Helium", "Dmve", &["MVE", "FP_MVE"]),
    ("no float Helium", "Dmve", &["FP_MVE"]),
];

/// The elements of an archive's condition, if it has one. These tools take the hard-float ABI wherever there is
/// an FPU. Without one GCC leaves Helium off, and so does the startup code.
fn condition(archive: Archive) -> Option<String> {
    let Archive(architecture, floats, extension) = archive;
    let lacks = |what| format!(r#"<require condition="no {what}"/>"#);
    let has = |what| format!(r#"<deny condition="no {what}"/>"#);
    let fpu = match (architecture, floats, extension) {
        (Rv32, ..) | (_, SoftFp, _) | (_, Soft, HeliumInt) => return None,
        (V6m | V7m | V8mBase, ..) => String::new(),
        (_, Soft, _) => lacks("FPU"),
        (_, Hard, _) => has("FPU"),
    };
    let extension = match (architecture, floats, extension) {
        (V8mMain, _, Plain) => lacks("DSP"),
        (_, _, Plain) => String::new(),
        (_, Soft, Dsp) => has("DSP"),
        (_, _, Dsp) => has("DSP") + &lacks("Helium"),
        (_, _, HeliumInt) => has("Helium") + &lacks("float Helium"),
        (_, _, Helium) => has("float Helium"),
    };
    Some(elements("accept", "Dcore", &archive.cores()) + &fpu + &extension)
}

fn elements(tag: &str, attribute: &str, values: &[&str]) -> String {
    values.iter().map(|value| format!(r#"<{tag} {attribute}="{value}"/>"#)).collect()
}

pub fn description(version: &str) -> String {
    let (mut conditions, mut choices, mut files) = (String::new(), String::new(), String::new());
    let mut define = |id: &str, elements: &str| {
        conditions += &format!("\n    <condition id=\"{id}\">{elements}</condition>");
    };
    for (id, attribute, values) in LACKS {
        let cores = if attribute == "Ddsp" { &V81M_CORES[..] } else { &[] };
        define(id, &(elements("deny", attribute, values) + &elements("deny", "Dcore", cores)));
    }
    for archive in ARCHIVES {
        let Some(condition) = condition(archive) else { continue };
        let name = archive.name();
        define(&name, &condition);
        choices += &format!("\n      <accept condition=\"{name}\"/>");
        files += &format!(
            "\n        <file category=\"library\" name=\"lib/{name}/libdynorm.a\" condition=\"{name}\"/>"
        );
    }
    let group = r#"Cclass="Machine Learning" Cgroup="dynorm""#;
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<package schemaVersion="1.7.60">
  <name>dynorm</name>
  <vendor>dynorm</vendor>
  <description>Transformer normalization kernels, and their operator for LiteRT Micro</description>
  <url/>
  <license>LICENSE-MIT</license>
  <releases>
    <release version="{version}">dynorm {version}, under the MIT or the Apache 2.0 licence</release>
  </releases>
  <conditions>{conditions}
    <condition id="core">{choices}
      <deny Dendian="Big-endian"/>
    </condition>
    <condition id="library"><require {group} Csub="Library"/></condition>
  </conditions>
  <components>
    <component {group} Csub="Library" Cversion="{version}" condition="core">
      <description>RMSNorm, LayerNorm, DyT, DyISRU, Derf, GELU and SiLU, in floats and integers</description>
      <files>
        <file category="header" name="include/dynorm.h"/>{files}
      </files>
    </component>
    <component {group} Csub="LiteRT Micro" Cversion="{version}" condition="library">
      <description>The DYNORM operator, for models that dynorm has rewritten</description>
      <files>
        <file category="header" name="litert-micro/dynorm_operator.h"/>
        <file category="sourceCpp" name="litert-micro/dynorm_operator.cc"/>
      </files>
    </component>
  </components>
</package>
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A processor's attributes. An empty value stands for one that it does not state.
    type Device<'a> = [(&'a str, &'a str); 4];

    /// Judges a condition as Open-CMSIS-Pack's tools do.
    fn holds(text: &str, id: &str, device: Device) -> bool {
        let body = text.split_once(&format!("<condition id=\"{id}\">")).unwrap().1;
        let body = body.split_once("</condition>").unwrap().0;
        let mut accepted = Vec::new();
        for element in body.split('<').skip(1) {
            let (tag, rest) = element.split_once(' ').unwrap();
            let (name, rest) = rest.split_once("=\"").unwrap();
            let value = rest.split_once('"').unwrap().0;
            let stated = device.iter().find(|it| it.0 == name && !it.1.is_empty());
            let matches = match stated {
                _ if name == "condition" => holds(text, value, device),
                Some(stated) => stated.1 == value,
                None => tag != "deny",
            };
            match tag {
                "accept" => accepted.push(matches),
                _ if matches == (tag == "deny") => return false,
                _ => {}
            }
        }
        accepted.is_empty() || accepted.contains(&true)
    }

    fn archives_for(text: &str, [core, fpu, dsp, mve]: [&str; 4]) -> Vec<String> {
        let device = [("Dcore", core), ("Dfpu", fpu), ("Ddsp", dsp), ("Dmve", mve)];
        let files = text.lines().filter(|line| line.contains(r#"category="library""#));
        let ids = files.filter_map(|line| line.rsplit('"').nth(1));
        let offered = ids.filter(|id| holds(text, "core", device) && holds(text, id, device));
        offered.map(String::from).collect()
    }

    #[test]
    fn each_device_gets_exactly_one_archive() {
        let text = description("1");
        for core in ARCHIVES.into_iter().flat_map(Archive::cores) {
            let helium: &[_] = if V81M_CORES.contains(&core) { &["MVE", "FP_MVE"] } else { &[] };
            for fpu in ["", "NO_FPU", "FPU", "SP_FPU", "DP_FPU"] {
                for dsp in ["", "NO_DSP", "DSP"] {
                    for mve in ["", "NO_MVE"].iter().chain(helium) {
                        let device = [core, fpu, dsp, mve];
                        assert_eq!(archives_for(&text, device).len(), 1, "{device:?}");
                    }
                }
            }
        }
        assert_eq!(archives_for(&text, ["Cortex-A7", "DP_FPU", "", ""]), [""; 0]);
    }

    #[test]
    fn a_device_gets_only_what_it_says_that_it_has() {
        let text = description("1");
        for (device, archive) in [
            (["Cortex-M23", "NO_FPU", "", ""], "thumbv8m.base-none-eabi"),
            (["Cortex-M4", "", "", ""], "thumbv7em-none-eabi"),
            (["Cortex-M7", "DP_FPU", "", ""], "thumbv7em-none-eabihf"),
            (["Cortex-M33", "NO_FPU", "", ""], "thumbv8m.main-none-eabi"),
            (["Cortex-M33", "NO_FPU", "DSP", ""], "thumbv8m.main-none-eabi+dsp"),
            (["Cortex-M33", "SP_FPU", "", ""], "thumbv8m.main-none-eabihf"),
            (["Cortex-M35P", "SP_FPU", "DSP", ""], "thumbv8m.main-none-eabihf+dsp"),
            (["Cortex-M55", "DP_FPU", "", ""], "thumbv8m.main-none-eabihf+dsp"),
            (["Cortex-M55", "NO_FPU", "DSP", "MVE"], "thumbv8m.main-none-eabi+dsp"),
            (["Cortex-M52", "SP_FPU", "DSP", "MVE"], "thumbv8m.main-none-eabihf+helium-int"),
            (["Cortex-M85", "DP_FPU", "DSP", "FP_MVE"], "thumbv8m.main-none-eabihf+helium"),
        ] {
            assert_eq!(archives_for(&text, device), [archive], "{device:?}");
        }
    }
}
