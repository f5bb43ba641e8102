//! The bundle's description for CMSIS-Pack tools.

use super::archives::Archive;

pub fn description(version: &str, archives: &[Archive]) -> String {
    let (mut conditions, mut choices, mut files) = (String::new(), String::new(), String::new());
    for archive in archives.iter().filter(|archive| !archive.cores.is_empty()) {
        let (name, rest) = (archive.name(), archive.condition);
        let cores: String =
            archive.cores.iter().map(|core| format!(r#"<accept Dcore="{core}"/>"#)).collect();
        conditions += &format!("\n    <condition id=\"{name}\">{cores}{rest}</condition>");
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
