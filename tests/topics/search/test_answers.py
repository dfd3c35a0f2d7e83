from tests.topics.samples import SEARCH, each_sample


@each_sample(SEARCH)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved
