"""Our `NamedTuple` does what the one in `typing` does."""

import pickle

import pytest

from generator.core.records import NamedTuple


class Arc(NamedTuple):
    """From one place to another."""

    tail: str
    head: "str"
    cost: int = 1

    def __str__(self):
        return f"{self.tail}{self.head}"

    @property
    def is_loop(self):
        return self.tail == self.head


def test_it_is_a_tuple_with_names_and_defaults():
    assert Arc("A", head="B") == ("A", "B", 1)
    assert repr(Arc("A", "B")._replace(cost=3)) == "Arc(tail='A', head='B', cost=3)"


def test_it_keeps_methods_properties_and_the_docstring():
    assert (str(Arc("A", "B")), Arc("A", "A").is_loop) == ("AB", True)
    assert Arc.__doc__ == "From one place to another."


def test_it_can_be_sent_to_another_process():
    assert type(pickle.loads(pickle.dumps(Arc("A", "B")))) is Arc


def test_a_default_cannot_slip_to_a_later_field():
    with pytest.raises(TypeError, match="must come last"):

        class Wrong(NamedTuple):
            first: int = 0
            second: int


def test_it_refuses_what_the_original_refuses():
    arc = Arc("A", "B")
    with pytest.raises(TypeError, match=r"Arc.__new__.*'head'"):
        Arc("A")
    with pytest.raises(TypeError, match="price"):
        arc._replace(price=2)
    for name in ("cost", "price"):
        with pytest.raises(AttributeError):
            setattr(arc, name, 2)


def test_two_of_one_size_keep_their_own_names_and_defaults():
    class Box(NamedTuple):
        cost: int = 7
        tail: int = 8
        depth: int = 9

    assert Box(tail=0)._asdict() == {"cost": 7, "tail": 0, "depth": 9}
    assert (Box().cost, Arc("A", "B").cost) == (7, 1)
