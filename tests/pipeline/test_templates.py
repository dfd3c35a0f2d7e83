"""The user's own templates."""

import os

import pytest

from tests.backends.test_pdf import text_of
from tests.cli.helpers import PDF, write


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("titel.tex.j2", "", "overrides nothing"),
        ("title.tex.j2", "<< nope >>", "nope"),
        ("title.tex.j2", "<% if %>", "title.tex.j2:1"),
        ("style.tex.j2", r"\nope", "Undefined control sequence"),
    ],
)
def test_a_faulty_template_leaves_the_last_pdf(cli, name, text, says):
    cli("build", write("a.yaml"))
    good = PDF.read_bytes()
    write(f"look/{name}", text)
    ran = cli("build", "a.yaml", "--templates", "look")
    assert (ran.status, says in ran.err, PDF.read_bytes()) == (1, True, good)


@pytest.mark.parametrize(
    "fault",
    [
        "<< 1 / 0 >>",
        "<< document.title + 1 >>",
        '<% include "title.tex.j2" %>',
        '<% include "no" %>',
    ],
)
def test_a_failing_template_is_named_with_its_line(cli, fault):
    write("look/title.tex.j2", f"%\n{fault}")
    ran = cli("build", write("a.yaml"), "--templates", "look")
    assert (ran.status, "title.tex.j2:2: the template failed" in ran.err) == (1, True), ran.err


def test_the_users_texinputs_is_kept(cli, monkeypatch):
    write("styles/course.sty", "\\newcommand\\Motto{Per aspera}")
    write("look/style.tex.j2", "\\usepackage{course}\\AtBeginDocument{\\Motto}")
    monkeypatch.setenv("TEXINPUTS", f"styles{os.pathsep}")
    assert cli("build", write("a.yaml"), "--templates", "look").status == 0
    assert "Peraspera" in text_of(PDF)
