from tests.topics.samples import GAMES, each_sample


@each_sample(GAMES)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    assert sample.grade().verdict == sample.deserved
