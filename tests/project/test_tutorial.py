import shlex

from pypdfium2 import PdfDocument

from generator.cli import run
from tools.manual import TUTORIAL_SHEET, tutorial_steps

WITHOUT_LATEX = "typeset with the embedded Typst, since LaTeX is not installed\n"


def text_of(pdf):
    return " ".join(" ".join(p.get_textpage().get_text_range() for p in PdfDocument(pdf)).split())


def test_the_tutorial_goes_as_it_says(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    statuses = []
    for step in tutorial_steps():
        if step.sheet:
            (tmp_path / TUTORIAL_SHEET).write_text(step.sheet, encoding="utf-8")
        program, *arguments = shlex.split(step.command)
        assert program == "answersheet"
        statuses.append(run(arguments))
        printed = capsys.readouterr()
        assert (printed.out + printed.err).replace(WITHOUT_LATEX, "") == step.output
    assert statuses == [0, 0, 0, 2, 0]

    key = text_of(tmp_path / "output" / "week3.pdf")
    worksheet = text_of(tmp_path / "output" / "week3-worksheet.pdf")
    for question in ("From S to G", "Which leaves does alpha-beta never look at?"):
        assert question in key and question in worksheet
    for answer in ("cost is 7", "leaves 5 and 6"):
        assert answer in key and answer not in worksheet
