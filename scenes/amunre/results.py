"""The end of a game of Amun-Re: the winner's name is carved on the pyramid wall."""

from game.amunre.estate import Stack
from game.amunre.events import Event
from game.amunre.table import Table, View
from game.base.text import say
from scenes.amunre import cards
from scenes.amunre.pyramid_wall import draw_wall
from scenes.amunre.score import tie_break
from scenes.sound import Music
from scenes.table.results import Figures, ResultsScene
from scenes.ui import Align, Column, Fitted, Node, Painted, Row


class AmunReResults(ResultsScene[View, Event, Table]):
    music = Music.AMUNRE

    def breakdown(self) -> list[Figures]:
        return [
            Figures(say(f"results.kingdom.{kingdom}"), [each.total for each in points])
            for kingdom, points in enumerate(self.match.view(None).table.points)
        ]

    def tie_breakers(self) -> list[Figures]:
        pyramids = [sum(estate.pyramids) for estate in self.match.view(None).table.estates]
        return [Figures(say("results.pyramids"), pyramids)]

    def reason(self) -> str:
        endings = {"order": "order", "pyramids": "tie", "": "won"}
        return say(f"amunre.ending.{endings[tie_break(self.match.view(None).table)]}")

    def picture(self) -> Node:
        winner = self.result.winners[0]
        estate, name = (
            self.match.view(None).table.estates[winner],
            self.match.seats[winner].shown_name,
        )
        wall = Painted(
            lambda canvas, area: draw_wall(canvas, area, winner, name, self.seconds), grow=2
        )
        return Column(wall, Row(*map(_stack, estate.stacks), pack=Align.CENTRE, grow=1))


def _stack(pile: Stack) -> Node:
    return Fitted(lambda size: cards.stack(pile, size[1]), ratio=cards.stack_aspect(pile))
