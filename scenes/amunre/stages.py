"""What fills the middle of the table while nobody is deciding."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.amunre import events
from game.amunre.table import Phase
from game.base.text import say
from scenes.amunre import boards, flood, lots, score
from scenes.amunre.decisions.build import build_stage
from scenes.amunre.decisions.hand import hand_stage
from scenes.amunre.decisions.offer import Secrecy, altar, public_offering
from scenes.amunre.showing import Showing
from scenes.draw.fonts import Typeface
from scenes.input.devices import MOUSE
from scenes.kit.players import portrait, seat_colour
from scenes.kit.skin import LAPIS
from scenes.table.session import AnySession
from scenes.theme import Gap, IconSize, TypeSize
from scenes.ui import (
    Align,
    Aligned,
    Button,
    Cluster,
    Column,
    FormFactor,
    Headline,
    Icon,
    Image,
    Node,
    Panel,
    Paragraph,
    Row,
    Style,
    Text,
)

_TEMPLE = ("backdrop", "temple")
_PHASE_OF_EVENT: dict[type, Phase] = {
    events.HandPicked: Phase.HAND,
    events.OfferSealed: Phase.OFFER,
    events.Built: Phase.BUILD,
    events.KingdomScored: Phase.OVER,
}  # all others belong to the auction


class Stage(NamedTuple):
    step: str  # which of the top bar's steps it belongs to, if any
    content: Callable[[], Node]
    scenery: tuple[str, ...] = ("backdrop",)
    has_panels: bool = True


def stage_of(session: AnySession, showing: Showing, form: FormFactor) -> Stage:
    event, table = showing.event, showing.table
    if isinstance(event, events.Flooded):
        return Stage(
            "offering", partial(flood.flood_stage, session, showing, event, form), _TEMPLE, False
        )
    match _PHASE_OF_EVENT.get(type(event), Phase.BID) if event else table.phase:
        case Phase.HAND:
            return Stage("building" if table.level else "", partial(hand_stage, showing))
        case Phase.OFFER if showing.animation and showing.animation.held:
            return Stage("offering", _call_to_look, _TEMPLE)
        case Phase.OFFER:
            return Stage(
                "offering", lambda: public_offering(showing, form, altar(showing)), _TEMPLE
            )
        case Phase.BUILD:
            return Stage("building", partial(build_stage, showing, form))
        case Phase.OVER:
            return Stage("scoring", partial(score.score_stage, showing, form), has_panels=False)
    return Stage("auctions", partial(lots.auction_stage, showing, form))


def beat(showing: Showing) -> object:
    """Return a value that changes whenever an animation needs its stage built anew."""
    match showing.event:
        case events.BidPlaced():
            return lots.bids_shown(showing) is showing.table
        case events.Flooded():
            return flood.beat_of(showing)
        case events.KingdomScored():
            return score.columns_counted(showing)
    return None


def hand_over(
    session: AnySession, showing: Showing, form: FormFactor, begin: Callable[[Secrecy], object]
) -> Node:
    """Return the call to the next player to offer, who says how their choice is to be hidden."""
    seat, context = showing.seat, session.context
    by_mouse = context.window.seating.device_of(seat) in (None, MOUSE)
    call = Cluster(
        Text(
            say("couch.pass" if by_mouse else "couch.next"), colour=LAPIS.soft, face=Typeface.BODY
        ),
        Headline(showing.name_of(seat), TypeSize.TITLE, Align.START),
    )

    def way(name: str, secrecy: Secrecy) -> Node:
        is_usual = context.settings.discreet == (secrecy is Secrecy.DISCREET)
        style = Style.PRIMARY if is_usual else Style.PLAIN
        return Button(name, say(f"couch.{name}"), partial(begin, secrecy), style=style, grow=1)

    lines = Column(
        Row(
            Image(portrait(seat, IconSize.BADGE), width=IconSize.BADGE),
            call,
            pack=Align.CENTRE,
            grow=1,
        ),
        boards.note(say("couch.secret")),
        Row(way("ready", Secrecy.OPEN), way("discreet", Secrecy.DISCREET)),
    )
    accent = seat_colour(context.window.canvas, seat)
    return public_offering(showing, form, Panel(lines, accent=accent))


def _call_to_look() -> Node:
    lines = Column(
        Icon("eye", IconSize.LARGE),
        Headline(say("amunre.look.heading"), TypeSize.HUGE),
        Paragraph(say("amunre.look.text"), align=Align.CENTRE),
        gap=Gap.TIGHT,
    )
    return Aligned(Panel(lines, ornate=True, padding=Gap.LOOSE))
