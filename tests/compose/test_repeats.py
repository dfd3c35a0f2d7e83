from generator.compose.repeats import without_repeats
from generator.contract.working import (
    Alongside,
    Answer,
    Argument,
    Fallback,
    Once,
    Subject,
    Working,
    once,
    table,
)
from generator.document.blocks import Paragraph
from generator.document.formula import quotient
from generator.document.prose import sentence


def working(*steps):
    return [block.text for block in response_to(steps).working]


def response_to(steps):
    return without_repeats({"ask": steps})


def working_of(**explained):
    return [block.text for block in without_repeats(explained).working]


def test_answers_are_kept_apart_from_their_working():
    asked, aside = (table(["x"], [[1]], "r", is_answer) for is_answer in (True, False))
    response = response_to([Answer("A."), Working("Why."), aside, Answer("B."), asked])
    assert response.answers == ["A. B."]
    assert response.tables == [asked]
    assert response.working == [Paragraph("Why.", "explanation"), aside]


def test_a_sentence_is_said_once():
    response = response_to([Answer("A.", once("End.")), Answer("B.", once("End."))])
    assert response.answers == ["A. End. B."]


def test_a_fallback_gives_way_and_says_what_it_has_instead():
    brief = Fallback("why", Working("Early."), otherwise=[Working("See below.")])
    assert working(brief, Once("why", Working("Late."))) == ["See below.", "Late."]
    assert working(brief) == ["Early."]


def test_a_subject_is_told_by_the_ask_that_it_prefers():
    why = Subject("why", best_told_by=("c", "b"))
    a, b, c = ([Once(why, Working(text))] for text in "ABC")
    assert working_of(a=a, b=b, c=c) == ["C"]
    assert working_of(a=a, b=b) == ["B"]


def test_what_an_answer_covers_is_told_only_by_a_preferred_ask():
    why = Subject("why", best_told_by=("c",))
    told, covered = [Once(why, Working("Why."))], [Answer("A.", covers=[why])]
    assert working_of(a=told, b=covered) == []
    assert working_of(b=covered, c=told) == ["Why."]


def test_steps_alongside_an_ask_need_it_in_the_part():
    extra = [Alongside(("b",), [Working("More.")])]
    assert working_of(a=extra) == []
    assert working_of(a=extra, b=[]) == ["More."]


def test_empty_working_and_empty_tables_are_left_out():
    assert working(Working(""), table(["No."], [], "r"), Argument("")) == []


def test_the_steps_of_an_argument_are_numbered_if_there_are_several():
    steps = response_to([Argument("One.", "", "Two."), Argument("Alone.")]).working
    assert [(step.label, step.text) for step in steps] == [
        ("1.", "One."),
        ("2.", "Two."),
        ("", "Alone."),
    ]


def test_formulas_survive_in_sentences_and_cells():
    half = sentence(quotient(1, 2))
    response = response_to([Answer("It is", half), table(["p"], [[half]], "r")])
    assert response.answers[0].paragraphs == (("It is ", *half.paragraphs[0]),)
    assert response.working[0].rows == ((half,),)
