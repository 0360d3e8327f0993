"""The board as text and as a picture."""

from xml.etree import ElementTree

import pytest

from partners.rules import EDITIONS, Board, Game, parse_move

SVG = "{http://www.w3.org/2000/svg}"


def test_the_text_board():
    assert Board.parse("a0,b4,h3/-/d10,d10/h1", "duo").diagram().splitlines() == [
        "   0  1  2  3  4  5  6  7  8  9 10   h1 h2 h3  waiting",
        "a  A  .  .  .  .  .  .  .  .  .  . |  _  _  A  -",
        "b  o  .  .  .  A  .  .  .  .  .  . |  _  _  _  BBB",
        "c  o  .  .  .  .  .  .  .  .  .  . |  _  _  _  C",
        "d  o  .  .  .  .  .  .  .  .  .  C2|  D  _  _  DD",
    ]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_notebook_gets_a_picture_with_every_pawn(edition):
    game = Game.new(edition)
    assert game._repr_svg_() == game.view(None)._repr_svg_() == game.board._repr_svg_()
    circles = ElementTree.fromstring(game.board.svg()).iter(f"{SVG}circle")
    pawns = {
        (shape.get("cx"), shape.get("cy")) for shape in circles if shape.get("class") == "pawn"
    }
    assert len(pawns) == len(game.edition.colours) * game.edition.pawns
    assert max(map(len, game.board.diagram().splitlines())) < 80


def test_a_moves_picture_shows_each_path_and_a_stack_its_count():
    move = parse_move(Board.parse("r1,r2/-/-/-"), "red", "7x1 r1+4 r2+3")
    picture = ElementTree.fromstring(move._repr_svg_())
    assert len(picture.findall(f"{SVG}polyline")) == 2
    assert "R2" in [label.text for label in picture.iter(f"{SVG}text")]
