import pytest

from tests.classroom.moodle.site import imported


@pytest.fixture
def export(cli, tmp_path):
    """The questions that Moodle makes of a sheet's text or path, and what the command said."""

    def call(sheet):
        if isinstance(sheet, str):
            (tmp_path / "sheet.yaml").write_text(sheet, encoding="utf-8")
            sheet = "sheet.yaml"
        ran = cli("export", sheet, "--to", "moodle")
        assert ran.status == 0, ran.err
        return imported(tmp_path / "quiz.xml"), ran.out

    return call
