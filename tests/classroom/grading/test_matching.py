from tests.classroom.helpers import BACKTRACKING, QUEENS
from tests.helpers import source

SHEET = source(QUEENS, BACKTRACKING, ["steps", "solution"])


def test_match_finds_an_instructors_settings(check):
    assert "`count-root: true`" in check(SHEET, "q: {steps: 27}", command="match").out


def test_match_says_when_no_change_is_needed(check):
    ran = check(SHEET, "q: {steps: 26}", command="match")
    assert (ran.status, ran.out) == (0, "q: the sheet's settings already give these answers\n")


def test_match_fails_if_no_settings_fit(check):
    assert check(SHEET, "q: {steps: 1000}", command="match").status == 1


def test_match_reports_an_unreadable_answer(check):
    ran = check(SHEET, "q:\n  steps: many\n", command="match")
    assert ran.status == 2
    assert "mine.yaml:2:1: cannot read this answer" in ran.err
    assert "line 2" not in ran.err


def test_match_goes_on_after_an_unreadable_answer(check):
    sheet = """
title: T
problems:
  - given: {kind: nim, piles: [2]}
    solve: {algorithm: minimax}
    parts: [{id: a, ask: value}, {id: b, ask: value}]
"""
    ran = check(sheet, "a: {value: lots}\nb: {value: 1}\n", command="match")
    assert (ran.status, ran.out) == (2, "b: the sheet's settings already give these answers\n")
    assert ran.err.count("cannot read") == 1
