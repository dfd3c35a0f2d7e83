"""A small class, and what `mark` writes about it."""

import csv
from pathlib import Path

# Breadth-first search expands S, A, B, C and then G, and finds the path S, A, G.
SHEET = """\
title: Week 3
problems:
  - id: route
    points: 6
    given: {kind: graph, start: S, goal: G, edges: [S -> A, S -> B, A -> C, A -> G, B -> G]}
    solve: {algorithm: bfs, goal-test: expansion}
    ask: [order, path]
  - {id: sum, points: 1, text: What is 2 + 2?, correct: 4}
  - {id: essay, points: 3, text: Discuss., answer: At length.}
"""
RIGHT = "route:\n  order: S, A, B, C, G\n  path: S, A, G\nsum: 4\n"
WRONG_SUM = RIGHT.replace("sum: 4", "sum: 5")
ROSTER = "name,id\nAda Lovelace,007\nJosé Núñez,12\nAlan Turing,13\n"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def write_variants(*students):
    """The sum of variant n is n + 10. With no students, there are two variants for anyone."""
    for number, student in enumerate(students or ["", ""], 1):
        whose = f"student: {student}\n" if student else ""
        sheet = SHEET.replace("correct: 4", f"correct: {number + 10}")
        write(f"variants/week3-{number:02}.yaml", f"variant: {number}\n{whose}{sheet}")


def right_for(variant):
    return RIGHT.replace("sum: 4", f"sum: {variant + 10}")


def rows(name="marks/marks.csv"):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def totals():
    return [row["total"] for row in rows()]


def save(table, separator=",", name="marks/marks.csv"):
    """Write a table, as a spreadsheet program does."""
    with Path(name).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(table[0]), delimiter=separator)
        writer.writeheader()
        writer.writerows(table)


def type_in(position, header, text, name="marks/marks.csv"):
    table = [{**row, header: row.get(header, "")} for row in rows(name)]
    table[position][header] = text
    save(table, name=name)


def attention():
    return Path("marks/attention.txt").read_text(encoding="utf-8")


def feedback(name):
    return Path(f"marks/feedback/{name}.txt").read_text(encoding="utf-8")


def everything_written():
    return {path: path.read_bytes() for path in Path("marks").rglob("*") if path.is_file()}


def refused(mark):
    """The message of a run that must change nothing."""
    before = everything_written()
    ran = mark()
    assert ran.status != 0
    assert everything_written() == before
    return ran.err


def column(header, name="marks/marks.csv"):
    return [row[header] for row in rows(name)]
