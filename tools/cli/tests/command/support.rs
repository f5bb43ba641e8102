use safetensors::SafeTensors;
use safetensors::tensor::{Dtype, TensorView};
use serde_json::Value;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const WEIGHT: [f32; 4] = [1.0, -0.5, 2.0, 0.25];
pub const BIAS: [f32; 4] = [0.5, 0.0, -1.0, 0.125];

/// What the arrays in `tests/data` hold.
pub fn x() -> Vec<f32> {
    (0..24).map(|i| (i * i % 17 - 8) as f32 / 4.0).collect()
}

/// A tensor's name, type, shape and bytes.
pub type Tensor = (String, Dtype, Vec<usize>, Vec<u8>);

pub fn shaped(name: &str, shape: &[usize], values: &[f32]) -> Tensor {
    (name.into(), Dtype::F32, shape.into(), values.iter().flat_map(|v| v.to_le_bytes()).collect())
}

pub fn vector(name: &str, values: &[f32]) -> Tensor {
    shaped(name, &[values.len()], values)
}

pub fn safetensors(tensors: &[Tensor]) -> Vec<u8> {
    serialize(tensors, None)
}

pub fn recording(description: &Value, tensors: &[Tensor]) -> Vec<u8> {
    serialize(tensors, Some([("dynorm".into(), description.to_string())].into()))
}

fn serialize(tensors: &[Tensor], metadata: Option<HashMap<String, String>>) -> Vec<u8> {
    let views = tensors.iter().map(|(name, dtype, shape, bytes)| {
        (name, TensorView::new(*dtype, shape.clone(), bytes).unwrap())
    });
    safetensors::serialize(views, metadata).unwrap()
}

pub struct Output {
    pub stdout: String,
    pub stderr: String,
}

/// A working folder. It starts with the test arrays, and with the real layers as `smollm2` and `minilm`.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let (folder, root) =
            (Self(tempfile::tempdir().unwrap()), Path::new(env!("CARGO_MANIFEST_DIR")));
        for entry in fs::read_dir(root.join("tests/data")).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                fs::copy(entry.path(), folder.0.path().join(entry.file_name())).unwrap();
            }
        }
        for (from, to) in [("smollm2-rmsnorm", "smollm2"), ("minilm-layernorm", "minilm")] {
            fs::copy(root.join(format!("../../tests/data/{from}.safetensors")), folder.path(to))
                .unwrap();
        }
        folder
    }

    /// With the file `model`, of these tensors.
    pub fn with(tensors: &[Tensor]) -> Self {
        let folder = Self::new();
        folder.write("model", safetensors(tensors));
        folder
    }

    /// With the file `model`, whose layer `norm` has a weight and a bias.
    pub fn with_norm() -> Self {
        Self::with(&[vector("norm.weight", &WEIGHT), vector("norm.bias", &BIAS)])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The shape and the values. It fails unless the file's type is `T`.
    pub fn array<T: npyz::Deserialize>(&self, name: &str) -> (Vec<u64>, Vec<T>) {
        let file = npyz::NpyFile::new(fs::File::open(self.path(name)).unwrap()).unwrap();
        (file.shape().into(), file.into_vec().unwrap())
    }

    pub fn write_array(&self, name: &str, shape: &[usize], values: &[f32]) {
        use npyz::WriterBuilder;
        let (shape, mut bytes) =
            (shape.iter().map(|&axis| axis as u64).collect::<Vec<_>>(), Vec::new());
        let options = npyz::WriteOptions::new().default_dtype().shape(&shape);
        let mut writer = options.writer(&mut bytes).begin_nd().unwrap();
        writer.extend(values.iter().copied()).unwrap();
        writer.finish().unwrap();
        self.write(name, bytes);
    }

    pub fn tensor<T, const N: usize>(
        &self,
        file: &str,
        name: &str,
        from: fn([u8; N]) -> T,
    ) -> Vec<T> {
        let bytes = self.read(file);
        let tensor = SafeTensors::deserialize(&bytes).unwrap().tensor(name).unwrap();
        tensor.data().as_chunks().0.iter().copied().map(from).collect()
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dynorm"));
        self.finish(command.args(line.split_whitespace()), status)
    }

    #[track_caller]
    fn finish(&self, command: &mut Command, status: i32) -> Output {
        let output = command.current_dir(&self.0).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{command:?}\n{stderr}");
        Output { stdout, stderr }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Output {
        self.run(line, 0)
    }

    /// The entries of `inspect --json`.
    #[track_caller]
    pub fn layers(&self, arguments: &str) -> Vec<Value> {
        let listing = self.ok(&format!("inspect --json {arguments}")).stdout;
        serde_json::from_str::<Value>(&listing).unwrap()["layers"].as_array().unwrap().clone()
    }

    /// Some fields of each entry.
    #[track_caller]
    pub fn listed(&self, arguments: &str, fields: &[&str]) -> Value {
        let pick =
            |layer: &Value| fields.iter().map(|field| layer[field].clone()).collect::<Value>();
        self.layers(arguments).iter().map(pick).collect()
    }

    /// Expects one line of error with each of these texts, and no change to any file.
    #[track_caller]
    pub fn fails(&self, line: &str, texts: &[&str]) {
        let before = self.files();
        let Output { stdout, stderr } = self.run(line, 1);
        assert_has(&stderr, texts);
        assert!(stdout.is_empty() && stderr.lines().count() == 1, "{stdout}{stderr}");
        assert!(self.files() == before, "dynorm {line} changed a file");
    }

    /// The flags that end a refusal.
    #[track_caller]
    pub fn advice(&self, line: &str) -> String {
        let refusal = self.run(line, 1).stderr;
        refusal.split_once("add them: ").expect(&refusal).1.trim_end().into()
    }

    /// Pastes the advice into a shell, with these words in place of its capitals.
    #[track_caller]
    pub fn follow_advice(&self, line: &str, words: &[(&str, &str)]) -> Output {
        let flags = words.iter().fold(self.advice(line), |all, (old, new)| all.replace(old, new));
        let script = format!(r#""$0" {line} {flags}"#);
        self.finish(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_dynorm")]), 0)
    }

    #[track_caller]
    pub fn wrong_flags(&self, line: &str, text: &str) {
        assert_has(&self.run(line, 2).stderr, &[text]);
    }

    fn files(&self) -> std::collections::BTreeMap<PathBuf, Option<Vec<u8>>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).ok())).collect()
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_within<T: Copy + Into<f64>>(results: &[T], right: &[f64], bound: f64) {
    assert_eq!(results.len(), right.len());
    for (&result, right) in results.iter().zip(right) {
        assert!((result.into() - right).abs() <= bound, "{} is not {right}", result.into());
    }
}

/// The numbers of the first array in exported Rust or C.
pub fn first_array(source: &str) -> Vec<&str> {
    let (_, rest) = source.split_once("] = ").unwrap();
    let items = rest[1..].split([']', '}']).next().unwrap();
    items.split(',').map(str::trim).filter(|item| !item.is_empty()).collect()
}
