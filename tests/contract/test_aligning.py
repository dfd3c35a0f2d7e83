"""Equations as one display."""

from generator.contract.aligning import aligned
from generator.document.formula import MathSymbol, row


def displays(*equations):
    return [str(each.sentences[0]).split("\n\n") for each in aligned(equations)]


def test_short_equations_are_one_display_with_their_signs_in_a_column():
    (lines,) = displays(row("x = 1 + 1 = 2"), row("f(y) ≈ 3"))
    assert lines[0].index("=") == lines[1].index("≈")


def test_a_long_chain_goes_on_at_a_sign_and_keeps_its_result_on_the_last_line():
    long = "+".join("1" * 20)
    ((first, second),) = displays(row(f"x = {long} = 10 + 10 = 20"))
    assert second.strip() == "= 10 + 10 = 20"
    assert first.index("=") == second.index("=")


def test_a_left_side_is_not_repeated():
    ((_, second),) = displays(row("x = a + b"), row("x = 3"))
    assert second.strip() == "= 3"


def test_a_sign_within_a_name_is_no_link():
    name = row("P(W", MathSymbol("=", "ordinary"), "r)")
    ((first, second),) = displays(row(name, "= 1"), row("x = 2"))
    assert first.rindex("=") == second.index("=")


def test_very_many_equations_take_several_displays_so_that_a_page_can_break():
    found = displays(*(row(f"x{number} = 1") for number in range(40)))
    assert len(found) > 1
    assert sum(map(len, found)) == 40
