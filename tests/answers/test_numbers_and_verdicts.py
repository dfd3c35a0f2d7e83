from tests.topics.samples import FORMS, each_sample


@each_sample(FORMS)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved
