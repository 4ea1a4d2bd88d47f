"""A file or a log reads alike in UTF-8, GBK and UTF-16."""

import os
from io import BytesIO

import pytest

from harness.common import encoding as reading
from harness.common.encoding import decode, read_chunks

ENCODINGS = ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_usual_encoding_is_read(encoding):
    text = "报错：TypeError: ‘关键字参数’ is not supported"
    assert decode(text.encode(encoding)) == text


def test_a_damaged_byte_does_not_turn_utf8_into_gbk():
    assert "关键字参数不支持" in decode(b"\xff " + "关键字参数不支持".encode())


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_rows_of_numbers_do_not_swap_the_byte_order(encoding):
    text = "=========== 2026-01-01 10:00:00 loss 0.123456789 ==========="
    assert decode(text.encode(encoding)) == text


def test_colours_and_progress_bars_do_not_hide_gbk():
    text = "step 1\b\b\b\b\b\b\x1b[31m断点不生效\x1b[0m"
    assert decode(text.encode("gbk")) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["\n", " "])
def test_late_chinese_is_read_wherever_a_block_ends(monkeypatch, encoding, end):
    monkeypatch.setattr(reading, "_BLOCK", 64)
    for shift in range(64):
        text = f"step one{end}" * 20 + "x" * shift + " 断点不生效"
        assert "".join(read_chunks(BytesIO(text.encode(encoding)))) == text


def test_one_ctrl_d_ends_a_paste():
    keyboard, terminal = os.openpty()
    with open(keyboard, "wb", buffering=0) as keys, open(terminal, "rb") as file:
        keys.write(b"pasted\n\x04typed later\n\x04\x04")
        assert "".join(read_chunks(file)) == "pasted\n"


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_late_chinese_is_read_in_a_long_file_and_in_a_longer_log(encoding):
    text = "step 1\n" * 50_000 + "报错：集合类型的输入无法求和\n"
    assert decode(text.encode(encoding)) == text
    log = "\x1b[32mstep 1\x1b[0m\n" * 50_000 + text
    assert "".join(read_chunks(BytesIO(log.encode(encoding)))) == log
