"""Slips in the tables of nets and HMMs, which must never pass for something else."""

from fractions import Fraction

import pytest

from tests.helpers import instance, refusal

HMM = "kind: hmm\nprior: uniform\ntransition: {R: [0.7, 0.3], S: [0.4, 0.6]}\n"
NET = "kind: bayes-net\nvariables:\n  A: 0.3\n"
SKY = "  Sky: {sun: 0.5, rain: 0.3, fog: 0.2}\n  Door: {open: 0.5, shut: 0.5}\n"


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (HMM + "sensor:\n  R: {coat: .9, none: .1}\n  S: {caot: .2, none: .8}", "`S` has `caot`"),
        (HMM + "sensor:\n  R: {coat: .9, none: .1}\n  S: {Coat: .2, none: .8}", "spell them alike"),
        (HMM + "sensor:\n  none: [.1, .8]\n  coat: {R: .9}\n  cot: {S: .2}", "`S` has `cot`"),
        (HMM + "sensor:\n  R: {coat: .9, none: .1}\n  Ss: {coat: .2, none: .8}", "`Ss` is not a"),
        (HMM + "sensor: {U: [.9, .2]}\nobservations: [U, ~U]", "`'~U': [0.1, 0.8]`"),
        (HMM + "sensor: {U: [.9, .2], V: [.1, .8]}\nobservations: [~U]", "instead: `V`"),
        (HMM + "sensor: {U: [0,9, 0,2]}", "write `0.9`"),
        (NET + "  B: {p: [0.9, 0.1]}", "no `parents`"),
        (NET + "  B: {p: {T: 0.9, F: 0.1}}", "no `parents`"),
        (NET + "  B: 0,1", "write `0.1`"),
        (NET + "  B: {parents: A, p: [1-0.1, 0.2]}", "write `0.9`"),
        (NET + "  B: {parents: A, p: [[0.9, 0.2], [0.1, 0.8]]}", "transposed"),
        (NET + "  B: {values: 3, parents: A, p: [[.1, .2], [.4, .3], [.5, .5]]}", "transposed"),
        (NET + SKY + "query: A | Sky=~sun", "leaves several values of `Sky`"),
    ],
)
def test_a_slip_is_named_at_its_line(given, says):
    line, message = refusal(given, ask="filtered" if "hmm" in given else "parameters")
    assert line == given.count("\n") + 1 and says in message


@pytest.mark.parametrize(
    "sensor",
    [
        "{R: {walk: 1, talk: 0}, S: {talk: 1}}",
        "{R: {room1: 1}, S: {room2: 1}}",
        "{R: {umbrella: 1}, S: {no-umbrella: 1}}",
    ],
)
def test_observations_that_are_meant_to_differ_may_be_alike(sensor):
    assert list(instance(f"{HMM}sensor: {sensor}").model.sensor.values()) == [(1, 0), (0, 1)]


def test_a_lone_chance_is_that_of_the_first_of_two_values():
    net = instance(NET + "  B: {values: [pos, neg], parents: A, p: [0.75, 0]}").net
    assert net["B"].rows == ((Fraction(3, 4), Fraction(1, 4)), (0, 1))


def test_the_negation_of_one_of_two_values_is_the_other():
    assert instance(NET + SKY + "query: A | ~open").query.evidence == {"Door": "shut"}


def test_an_algorithm_of_an_hmm_is_pointed_to_its_ask():
    _, message = refusal(HMM + "sensor: {U: [.9, .2]}", "{algorithm: viterbi}", "filtered")
    assert "write `ask: viterbi`" in message
