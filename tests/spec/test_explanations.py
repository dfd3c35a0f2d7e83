import json

import pytest

from generator.spec.points import shares
from tests.helpers import read

QUESTIONS = {
    "Why does it use less memory?": 0,
    "Which best explains it?": 0,
    "Which of these explain why it halts?": 0,
    "Which is the best explanation?": 0,
    "Pick one. Do not explain.": 0,
    "Why does it halt? Justify your choice.": 1,
    "Pick one and briefly explain.": 1,
    "Which is it? Why?": 1,
    "Pick one. Give a short justification.": 1,
}


@pytest.mark.parametrize("keys", [{"correct": "u"}, {"choices": ["u", "v"], "correct": "A"}])
@pytest.mark.parametrize(("text", "points"), QUESTIONS.items())
def test_beside_a_stated_answer_only_an_outright_request_counts(keys, text, points):
    (share,) = shares(read(json.dumps({"problems": [{"text": text, "points": 2, **keys}]})))
    assert share.for_explanation == points
