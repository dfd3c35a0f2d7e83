from generator.compose.repeats import without_repeats
from generator.document.blocks import Paragraph
from generator.document.formula import quotient
from generator.document.prose import sentence
from generator.topic.working import Answer, Once, Working, once, table


def texts(*steps):
    return [block.text for block in without_repeats(steps)]


def test_only_the_first_answer_is_set_off():
    assert list(without_repeats([Answer("A."), Answer("B.")])) == [
        Paragraph("A.", "answer"),
        Paragraph("B.", "explanation"),
    ]


def test_a_sentence_is_said_once():
    assert texts(Answer("A.", once("End.")), Answer("B.", once("End."))) == ["A. End.", "B."]


def test_the_highest_rank_prints_and_the_others_say_what_they_have_instead():
    brief = Once("why", Working("Early."), otherwise=[Working("See below.")])
    assert texts(brief, Once("why", Working("Late."), rank=1)) == ["See below.", "Late."]


def test_empty_working_and_empty_tables_are_left_out():
    assert texts(Working(""), table(["No."], [], "r")) == []


def test_formulas_survive_in_sentences_and_cells():
    half = sentence(quotient(1, 2))
    paragraph, rows = without_repeats([Answer("It is", half), table(["p"], [[half]], "r")])
    assert paragraph.text.paragraphs == (("It is ", *half.paragraphs[0]),)
    assert rows.rows == ((half,),)
