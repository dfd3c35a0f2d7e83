"""Compiled templates, kept between runs."""

import os
import tempfile

import jinja2
import pytest

from generator.backends import template_cache
from generator.backends.templates import Templates
from generator.core.errors import BuildError


@pytest.fixture
def fill(tmp_path, monkeypatch):
    """Fills a template as a new run would. What is kept goes below `tmp_path`."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def call(source, escape=str):
        (tmp_path / "a.j2").write_text(source)
        return Templates(tmp_path, escape).fill("a.j2", number=7)

    return call


def kept(folder):
    return list(folder.rglob("answersheet-*.cache"))


def test_a_template_is_compiled_only_once(fill, monkeypatch):
    fill("<< number >>")
    monkeypatch.delattr(jinja2.Environment, "compile")
    assert fill("<< number >>") == "7"


def test_an_edited_template_is_compiled_again(fill):
    assert [fill("<< number + 1 >>"), fill("<< number + 2 >>")] == ["8", "9"]


def test_another_version_compiles_again(fill, monkeypatch):
    fill("<< number >>")
    monkeypatch.setattr(template_cache, "_COMPILER", "another")
    monkeypatch.setattr(jinja2.Environment, "compile", lambda *arguments: 1 / 0)
    with pytest.raises(BuildError, match="division by zero"):
        fill("<< number >>")


def test_no_escaped_text_is_kept(fill):
    fill("<< 'a' >>")
    assert fill("<< 'a' >>", escape=lambda value: value.upper()) == "A"


@pytest.mark.parametrize("length", [0, 5, 16, 30, 60, 200])
def test_a_file_that_was_cut_short_is_ignored(fill, tmp_path, length):
    fill("<< number >>")
    (file,) = kept(tmp_path)
    os.truncate(file, length)
    assert fill("<< number >>") == "7"


def test_nothing_is_kept_where_the_folder_cannot_be_made(fill, tmp_path):
    (tmp_path / f"_jinja2-cache-{os.getuid()}").touch()
    assert (fill("<< number >>"), kept(tmp_path)) == ("7", [])
