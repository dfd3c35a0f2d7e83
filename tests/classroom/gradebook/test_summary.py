from tests.classroom.gradebook.helpers import (
    RIGHT,
    SHEET,
    attention,
    right_for,
    write,
    write_variants,
)


def test_on_one_sheet_the_commonest_wrong_answers_are_counted(cli):
    write("week3.yaml", SHEET)
    for number, order in enumerate(["S, B, A, G", "s b a g", "S, A, B, C, G", "S, A, G, G"]):
        write(f"in/s{number}.yaml", RIGHT.replace("S, A, B, C, G", order))
    out = cli("mark", "week3.yaml", "in").out
    assert "route, order: 1 of 4 right, 3 wrong" in out
    assert "    2 × `S, B, A, G`, right with `successors: " in out
    assert "    1 × `S, A, G, G`, first wrong at step 3" in out
    assert "`essay by hand`: up to 3, still to give on 4 papers" in out


def test_on_variants_different_answers_are_grouped_by_their_first_wrong_step(cli):
    write_variants()
    for variant, order in ((1, "S, C, A"), (2, "S, G, G")):
        answers = right_for(variant).replace("S, A, B, C, G", order)
        write(f"in/s{variant}.yaml", f"variant: {variant}\n{answers}")
    assert "    2 × first wrong at step 2" in cli("mark", "variants", "in").out


def test_a_large_class_fits_a_screen_and_the_file_lists_everyone(mark):
    write("class.csv", "id\n" + "".join(f"s{number}\n" for number in range(300)))
    for number in range(100):
        write(f"in/s{number}.yaml", RIGHT.replace("sum: 4", f"sum: {number}"))
    out = mark().out
    assert "100 of 300 students marked" in out
    assert len(out.splitlines()) < 25
    assert all(f"  s{number}\n" in attention() for number in range(100, 300))
