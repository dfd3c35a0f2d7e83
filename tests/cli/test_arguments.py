"""The options."""

from tests.cli.helpers import write


def test_limits_are_options(cli):
    assert cli("solve", write("a.yaml"), "--max-tree", "3").status == 2
    assert cli("solve", "a.yaml", "--max-tree", "4").status == 0
