"""How much room maps and boards take."""

from generator.backends.metrics import shared_metrics
from generator.core.words import plain
from generator.document.figures import Board, Boards, RegionMap
from generator.layout.boards import draw_boards
from generator.layout.maps import draw_map
from generator.layout.paper import PAPERS

ROWS = tuple(map(tuple, ["2533", "2414", "4444"]))
COLORING = ("1", "black"), ("2", "gray"), ("3", "gray"), ("4", "red"), ("5", "black")
CENTIMETRE = 28.3


def test_a_colored_map_is_low_and_still_names_its_colors():
    picture = RegionMap(ROWS, ("black", "gray", "red"), COLORING)
    drawing, _ = draw_map(picture, PAPERS["letter"], shared_metrics())
    texts = [plain(label.text) for label in drawing.labels]
    assert drawing.height * drawing.scale < 95
    assert sorted(zip(texts[::2], texts[1::2], strict=True)) == list(COLORING)


def test_a_blank_map_has_a_centimetre_for_each_cell():
    drawing, _ = draw_map(RegionMap(ROWS), PAPERS["letter"], shared_metrics())
    assert CENTIMETRE < drawing.height * drawing.scale / len(ROWS) < 1.2 * CENTIMETRE


def test_a_blank_board_is_larger_than_a_filled_one():
    def height(square: str) -> float:
        boards = Boards((Board(((square,) * 8,) * 8),))
        (drawing,) = draw_boards(boards, PAPERS["letter"], shared_metrics())
        return drawing.height * drawing.scale

    assert height("Q") < 115 < 8 * CENTIMETRE * 0.6 < height("")
