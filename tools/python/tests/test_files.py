"""A rewrite loses no file, and no part of one."""

import io
import os
import shutil
import stat
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from builder import MODELS, command, compile_cpp, model_of, pack, rms

import dynorm.litert
from dynorm.litert import ModelError

MODEL = MODELS / "tf-rmsnorm-i16.tflite"
LABELS = b"cat\ndog\n"


def with_labels(comment=b"", before=b"", compression=zipfile.ZIP_STORED):
    file = io.BytesIO(MODEL.read_bytes() + before)
    with zipfile.ZipFile(file, "a", compression) as archive:
        archive.writestr("labels.txt", LABELS)
        archive.comment = comment
    return file.getvalue()


@pytest.mark.parametrize("comment", [b"", b"version 3", b"has PK\x05\x06 inside" * 3])
@pytest.mark.parametrize("behind", [b"", b"\0\0\0", b"signed", b"long" * 20_000])
@pytest.mark.parametrize("before", [b"", b"between"])
def test_attached_files_stay_with_all_around_them(comment, behind, before, rewrite, new):
    rewrite(with_labels(comment, before, zipfile.ZIP_DEFLATED) + behind)
    data = new.read_bytes()
    assert data.endswith(len(comment).to_bytes(2, "little") + comment + behind)
    archive = zipfile.ZipFile(io.BytesIO(data[: len(data) - len(comment + behind)]))
    assert archive.read("labels.txt") == LABELS
    start = archive.getinfo("labels.txt").header_offset
    assert data[:start].endswith(before)
    # Python's reader forgives an archive whose offsets are not those of the file. Others do not.
    assert data[archive.start_dir + 42 :].startswith(start.to_bytes(4, "little"))


def test_other_bytes_behind_a_model_stay(rewrite, new):
    rewrite(MODEL.read_bytes() + b"\0\0a firmware's own trailer")
    assert new.read_bytes().endswith(b"\0\0a firmware's own trailer")


def test_a_damaged_attachment_is_refused(old):
    old.write_bytes(damaged := with_labels().replace(LABELS, LABELS.upper()))
    with pytest.raises(ModelError, match=r"attached file 'labels.txt'.*CRC"):
        dynorm.litert.rewrite(old, old)
    assert (old.read_bytes(), os.listdir(old.parent)) == (damaged, [old.name])


@pytest.mark.parametrize(
    "arguments",
    [
        ["-o", "x.npz"],
        ["-o", "folder/../link"],
        ["-o", "fast.tflite", "--header", "x.npz"],
    ],
)
def test_the_samples_are_not_overwritten(arguments, tmp_path):
    samples = MODELS / "tf-rmsnorm.npz"
    (tmp_path / "folder").mkdir()
    (tmp_path / "link").symlink_to(shutil.copyfile(samples, tmp_path / "x.npz"))
    result = command(MODEL, "--samples", "x.npz", *arguments, cwd=tmp_path)
    assert (result.returncode, "would replace the samples" in result.stderr) == (1, True)
    assert (tmp_path / "x.npz").read_bytes() == samples.read_bytes()


@pytest.mark.parametrize("is_named", [False, True])
def test_a_header_by_hand_is_not_overwritten(is_named, new):
    header = new.with_name("fast_dynorm.h")
    header.write_bytes(b"// mine \xff\n")
    with pytest.raises(ModelError, match="would be lost"):
        dynorm.litert.rewrite(MODEL, new, header=header if is_named else None)
    assert (header.read_bytes(), new.exists()) == (b"// mine \xff\n", False)


def test_our_own_header_is_overwritten_unless_it_was_edited(rewrite, new):
    header = new.with_name("fast_dynorm.h")
    header.touch()
    rewrite(model_of(rms))
    header.write_bytes(b"\xef\xbb\xbf" + header.read_bytes().replace(b"\n", b"\r\n"))
    rewrite(MODEL.read_bytes())
    code = header.read_text()
    assert "rmsnorm_i16" in code

    header.write_text(edited := code.replace("Resolver<1>", "Resolver<2>"))
    with pytest.raises(ModelError, match="would be lost"):
        rewrite(MODEL.read_bytes())
    assert header.read_text() == edited

    header.write_text(code.splitlines()[0] + "\n#ifndef FAST_MODEL_DYNORM_H\n")
    rewrite(MODEL.read_bytes())
    assert header.read_text() == code


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_that_is_replaced_keeps_its_mode(mode, old):
    old.write_bytes(MODEL.read_bytes())
    old.chmod(mode)
    os.utime(old, (0, 0))
    dynorm.litert.rewrite(old, old)
    assert stat.S_IMODE(old.stat().st_mode) == mode
    assert old.stat().st_mtime > 0


def test_the_headers_of_several_models_compile_together(tmp_path):
    stems = ["模型", "модель", "模型1", "声音1", "模型_i8", "声音_i8", "+", "-", "fast", "Fast"]
    lines = []
    for index, stem in enumerate(stems):
        (tmp_path / str(index)).mkdir()
        report = dynorm.litert.rewrite(MODEL, tmp_path / str(index) / f"{stem}.tflite")
        lines += [f'#include "{report.header}"', f"{report.namespace}::OpResolver r{index};"]
    compile_cpp("\n".join(lines), "-std=c++17")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_reader_that_leaves_is_no_error(flags, new):
    reading, writing = os.pipe()
    os.close(reading)
    line = [sys.executable, "-m", "dynorm.litert", MODEL, "-o", new, *flags]
    result = subprocess.run(line, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr, new.exists()) == (0, b"", True)


def test_a_name_that_the_terminal_lacks_is_escaped(old, new):
    model = model_of(rms)
    model.subgraphs[0].tensors[-1].name = "层"
    old.write_bytes(pack(model))
    result = command(old, "-o", new, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, "\\u5c42" in result.stdout) == (0, True)


def test_damaged_samples_are_named(new):
    samples = new.with_name("x.npz")
    np.savez_compressed(samples, x=np.arange(1024.0))
    data = samples.read_bytes()
    samples.write_bytes(data[:60] + b"\xff" * 40 + data[100:])
    result = command(MODEL, "-o", new, "--samples", samples)
    assert "not a whole .npy" in result.stderr and result.stderr.count("\n") == 1
