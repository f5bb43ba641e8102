"""The command as it is typed, and what it says of files that it cannot use."""

import json
import os
import resource
import signal

import numpy as np
import pytest
from builder import MODELS, command, load, make, model_of, pack, rms

from dynorm.litert import ModelError, invoke

MODEL = MODELS / "tf-rmsnorm-i16.tflite"


def test_the_report_says_what_was_replaced_and_what_is_needed(new):
    model, samples = MODELS / "model-tf-dyt-i8.tflite", MODELS / "model-tf-dyt.npz"
    result = command(model, "-o", new, "--samples", samples)
    assert result.returncode == 0, result.stderr
    for text in (
        "Replaced 5 norms",
        "steps before",
        "dynorm_operator_dyt_i8_a4",
        "FULLY_CONNECTED",
    ):
        assert text in result.stdout
    header = new.with_name("fast_dynorm.h").read_text()
    assert "AddOperator<dynorm_operator_dyt_i8_a4>" in header and "AddFullyConnected()" in header


def test_json_is_all_that_scripts_get(new):
    report = json.loads(
        command(MODEL, "-o", new, "--json", "--samples", MODELS / "tf-rmsnorm.npz").stdout
    )
    assert [(norm["kind"], norm["channels"]) for norm in report["replaced"]] == [("rmsnorm", 64)]
    assert (report["kernels"], report["operators"]) == (["dynorm_operator_rmsnorm_i16_a3"], [])


def test_a_model_may_be_rewritten_in_place(old):
    old.write_bytes(MODEL.read_bytes())
    assert command(old, "-o", old).returncode == 0
    assert b"DYNORM" in old.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.tflite", "-o", "fast.tflite"], "missing.tflite: No such file"),
        ([".", "-o", "fast.tflite"], "directory"),
        ([MODEL, "-o", "missing/fast.tflite"], "missing/fast.tflite: No such file"),
        ([MODEL, "-o", "."], "not a regular file"),
        ([MODEL, "-o", "fast.tflite", "--header", "missing/ops.h"], "missing/ops.h"),
        ([MODEL, "-o", "fast.tflite", "--header", "fast.tflite"], "would replace a model"),
        ([MODEL, "-o", "fast.tflite", "--samples", MODEL], "not a whole .npy"),
        ([MODEL, "-o", "fast.tflite", "--samples", MODELS / "tf-rmsnorm-smollm2.npz"], "shape"),
    ],
)
def test_a_failure_is_one_line_and_writes_nothing(arguments, cause, tmp_path):
    result = command(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout, os.listdir(tmp_path)) == (1, "", [])
    assert cause in result.stderr and result.stderr.count("\n") == 1


def test_a_full_disk_leaves_the_old_output(new):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    new.write_text("old")
    result = command(MODEL, "-o", new, preexec_fn=limit)
    assert "File too large" in result.stderr
    assert (new.read_text(), os.listdir(new.parent)) == ("old", [new.name])


def compiled_by_litert():
    model = model_of(lambda x: rms(x).then("npu"))
    model.operatorCodes[-1].customCode = "DISPATCH_OP"
    return pack(model)


def with_weights_at_fixed_places():
    model = model_of(rms)
    model.externalBufferGroups = [make("ExternalBufferGroup", name="model.tflite")]
    model.externalBuffers = [make("ExternalBuffer", id=1, length=32)]
    return pack(model)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x1c\0\0\0", "truncated"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b"PK\x03\x04 a Keras model", "zip archive"),
        (b'\x40\0\0\0\0\0\0\0{"weight":', "safetensors"),
        (b"some text, and no model", "not a .tflite"),
        (pack(model_of(lambda x: x.then("ethos-u"))), "Ethos-U"),
        (compiled_by_litert(), "compiled for an NPU"),
        (with_weights_at_fixed_places(), "places in its own file"),
    ],
)
def test_a_foreign_file_is_named(content, cause, rewrite, new):
    with pytest.raises(ModelError, match=cause):
        rewrite(content)
    assert not new.exists()


def test_a_file_past_the_limit_is_not_read(old, new):
    with old.open("wb") as file:
        file.truncate(2**30 + 1)
    assert "the limit is 1 GiB" in command(old, "-o", new).stderr


def test_a_file_that_is_cut_anywhere_is_refused(rewrite):
    data = MODEL.read_bytes()
    for length in range(1, len(data) - 3, 3):
        with pytest.raises(ModelError, match="truncated"):
            rewrite(data[:length])


@pytest.mark.parametrize(
    "name", ["tf-layernorm-i8", "torch-rmsnorm-composite-f32", "hard/dynamic-length-i8"]
)
def test_a_damaged_file_is_rewritten_or_refused(name, rewrite):
    options = {"shapes": (1, 5, 32)} if "dynamic" in name else {}
    data, random, refused = (MODELS / f"{name}.tflite").read_bytes(), np.random.default_rng(3), 0
    for _ in range(int(os.environ.get("DYNORM_DAMAGED_FILES", 500))):
        damaged = bytearray(data)
        damaged[random.integers(len(data))] = random.choice([0, 1, 255, random.integers(256)])
        try:
            rewrite(bytes(damaged), **options)
        except ModelError:
            refused += 1
    assert refused > 50


def test_names_from_the_file_stay_text(rewrite, new):
    model = model_of(lambda x: rms(x).then("mine\n#error\\"))
    model.subgraphs[0].tensors[-2].name = "\x1b[2Jnorm"
    assert "\x1b" not in str(rewrite(model, has_kernels=[r"mine\n#error\\"]))
    lines = new.with_name("fast_dynorm.h").read_text().splitlines()
    assert not any(line.startswith("#error") or line.endswith("\\") for line in lines)


def test_invoke_takes_several_samples_and_names_wrong_ones():
    x = np.load(MODELS / "tf-rmsnorm.npz")["x"]
    (one,), (two,) = invoke(MODEL, x), invoke(MODEL, np.concatenate([x, x]))
    assert one.dtype == np.int16 and np.array_equal(two, np.concatenate([one, one]))
    for inputs, cause in [((), "1 input"), ((x[..., 1:],), "shape"), ((x * np.nan,), "finite")]:
        with pytest.raises(ModelError, match=cause):
            invoke(MODEL, *inputs)


def test_a_runtime_that_aborts_on_the_samples_gives_a_message(new):
    model = MODELS / "hard/zero-scale-i16.tflite"
    result = command(model, "-o", new, "--samples", model.with_suffix(".npz"))
    assert (result.returncode, result.stderr) == (0, "")
    assert "LiteRT cannot run the old model: the runtime crashed" in result.stdout


@pytest.mark.parametrize(
    ("name", "samples", "cause"),
    [
        ("hard/two-signatures-f32", "hard/two-signatures-f32", "crashed"),
        ("hard/zero-scale-i16", "hard/zero-scale-i16", "crashed"),
        ("whole/vit-i8", "whole/vit", "GELU"),
    ],
)
def test_invoke_outlives_its_runtime(name, samples, cause):
    with pytest.raises(ModelError, match=f"LiteRT Micro cannot run.*{cause}"):
        invoke(MODELS / f"{name}.tflite", np.load(MODELS / f"{samples}.npz")["x"])
    assert invoke(MODEL, np.load(MODELS / "tf-rmsnorm.npz")["x"])[0].any()


def test_an_operator_whose_tensors_have_changed_is_refused(rewrite, new):
    rewrite(MODEL.read_bytes())
    model = load(new)
    model.subgraphs[0].tensors[0].quantization.scale[0] *= 2
    new.write_bytes(pack(model))
    with pytest.raises(ModelError, match="another scale"):
        invoke(new, np.load(MODELS / "tf-rmsnorm.npz")["x"])
