from generator.compose.repeats import without_repeats
from generator.contract.working import Answer, Argument, Once, Working, once, table
from generator.document.blocks import Paragraph
from generator.document.formula import quotient
from generator.document.prose import sentence


def working(*steps):
    return [block.text for block in without_repeats(steps).working]


def test_answers_are_kept_apart_from_their_working():
    asked, aside = (table(["x"], [[1]], "r", is_answer) for is_answer in (True, False))
    response = without_repeats([Answer("A."), Working("Why."), aside, Answer("B."), asked])
    assert response.answers == ["A.", "B."]
    assert response.tables == [asked]
    assert response.working == [Paragraph("Why.", "explanation"), aside]


def test_a_sentence_is_said_once():
    response = without_repeats([Answer("A.", once("End.")), Answer("B.", once("End."))])
    assert response.answers == ["A. End.", "B."]


def test_the_highest_rank_prints_and_the_others_say_what_they_have_instead():
    brief = Once("why", Working("Early."), otherwise=[Working("See below.")])
    assert working(brief, Once("why", Working("Late."), rank=1)) == ["See below.", "Late."]


def test_empty_working_and_empty_tables_are_left_out():
    assert working(Working(""), table(["No."], [], "r"), Argument("")) == []


def test_the_steps_of_an_argument_are_numbered_if_there_are_several():
    steps = without_repeats([Argument("One.", "", "Two."), Argument("Alone.")]).working
    assert [(step.label, step.text) for step in steps] == [
        ("1.", "One."),
        ("2.", "Two."),
        ("", "Alone."),
    ]


def test_formulas_survive_in_sentences_and_cells():
    half = sentence(quotient(1, 2))
    response = without_repeats([Answer("It is", half), table(["p"], [[half]], "r")])
    assert response.answers[0].paragraphs == (("It is ", *half.paragraphs[0]),)
    assert response.working[0].rows == ((half,),)
