from datetime import datetime

import pytest

from generator.classroom.platforms.times import read_moments


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2026/02/05 10:54:08 PM GMT+5:30", "2026-02-05 17:24:08"),
        ("2026/02/05 12:04:08 AM EST", "2026-02-05 05:04:08"),
        ("2026-01-05 09:00:00 -0500", "2026-01-05 14:00:00"),
        ("2026-01-05 09:00:00.250000", "2026-01-05 09:00:00"),
        ("2026-01-05-09-00-30", "2026-01-05 09:00:30"),
        ("Jan 5, 2026 120 PM", "2026-01-05 13:20:00"),
        ("Jan 5, 2026 1205 AM", "2026-01-05 00:05:00"),
        ("5 January 2026  9:05 AM", "2026-01-05 09:05:00"),
        ("05.01.2026 21:05", "2026-01-05 21:05:00"),
        ("13/1/26 9:05", "2026-01-13 09:05:00"),
    ],
)
def test_a_time_is_read(text, meant):
    [moment] = read_moments([text])
    assert moment.month_first == moment.day_first == datetime.fromisoformat(meant)


@pytest.mark.parametrize("text", ["", "-", "31/31/26 9:00", "Foo 5, 2026 900 AM", "1/1/26 25:00"])
def test_other_text_is_no_time(text):
    assert read_moments([text]) == [None]


def test_another_row_settles_whether_the_day_comes_first():
    both = ["2/1/26 9:00", "1/2/26 9:00"]
    one, other = read_moments(both)
    assert not one.is_after(other) and not other.is_after(one)
    one, other, _ = read_moments([*both, "13/1/26 9:00"])
    assert other.is_after(one)
    one, other, _ = read_moments([*both, "1/13/26 9:00"])
    assert one.is_after(other)


def test_a_time_with_no_zone_is_later_only_if_it_is_so_in_every_zone():
    zoned, near, far = read_moments(["2026-01-05 09:00 UTC", "2026-01-05 12:00", "2026-01-06 9:00"])
    assert far.is_after(zoned) and not near.is_after(zoned)
