"""The staff panel's main page: the stations, and the way to each job."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.events import written_id
from scenes import sound
from scenes.kiosk.context import KioskContext
from scenes.kiosk.routes import NextVisitor, ShutDown
from scenes.kiosk.staff.events import EventsScene, WhichEventDialog
from scenes.kiosk.staff.hours import HoursScene
from scenes.kiosk.staff.prizes import PrizeDesk
from scenes.kiosk.staff.scene import JobReport, StaffScene, Words, section
from scenes.kiosk.staff.scores import ScoreDialog, StaffBoard
from scenes.kiosk.staff.setup import EventSetup
from scenes.kiosk.staff.stations import StationList
from scenes.kiosk.typed_settings import ask_for_code
from scenes.stack.scene import IdleLimit
from scenes.theme import Gap
from scenes.ui import (
    Along,
    Button,
    Column,
    FormFactor,
    Grid,
    Node,
    Row,
    Stepper,
    Style,
    Text,
    main_button,
    spacer,
)

_VOLUME_STEP = 10


class StaffPanel(StaffScene):
    title_key = "kiosk.staff.heading"
    back_to = NextVisitor()

    def __init__(self, context: KioskContext) -> None:
        self._stations = StationList(context, self.attempt)
        super().__init__(context)
        if aside := self.store.scores.file.set_aside:
            self.tell(partial(say, "kiosk.staff.set_aside", file=aside), failed=True)

    def look_again(self) -> None:
        super().look_again()
        self._stations.look_again()
        sharing = self.store.sharing
        self._has_rivals = bool(sharing and sharing.rivals)
        self._is_sharing = bool(sharing and sharing.has_tried)

    @property
    def report(self) -> JobReport:
        if (report := super().report).text or not self._is_sharing:
            return report
        if closed := self._stations.closed:
            return JobReport(say("kiosk.share.closed", stations=", ".join(closed)))
        return JobReport(
            say("kiosk.share.working" if self._stations.others else "kiosk.share.alone")
        )

    def watched(self) -> object:
        return super().watched(), self._stations.lines, self._has_rivals

    def beside_heading(self) -> Node:
        return Text(say("kiosk.staff.status", count=self.store.scores.total()))

    def body(self, form: FormFactor) -> Node:
        choose = partial(self.push, WhichEventDialog(self.context, self.attempt))
        which = main_button("which", say("kiosk.which.heading"), choose)
        stations = self._stations.build()
        percent = say("kiosk.staff.percent", percent=self.store.staff.volume)
        players = _jobs(
            look_up=partial(ask_for_code, self, self._look_up),
            boards=partial(self.show, StaffBoard),
            draw=partial(self.show, PrizeDesk),
            plays=partial(self.show, HoursScene),
        )
        event = _jobs(
            setup=partial(self.show, EventSetup),
            new_event=self._ask_for_new_event,
            export=self.export,
            merge=partial(self.pick, "kiosk.staff.merge_where", self._merge, ".csv"),
            events=partial(self.show, EventsScene),
        )
        volume = section(say("kiosk.staff.volume"), Stepper("volume", percent, self._change_volume))
        listed = stations, which if self._has_rivals else None
        return Along(
            Column(section(say("kiosk.staff.stations"), *listed, grow=1), volume, grow=1),
            Column(
                section(say("kiosk.staff.players"), players, grow=players.options["grow"] + 1),
                section(say("kiosk.staff.event"), event, grow=event.options["grow"] + 1),
                grow=1,
            ),
        )

    def foot(self) -> Node:
        end = partial(self.ask, "quit_kiosk", partial(self.go, ShutDown()))
        return Row(
            Button("quit", say("kiosk.staff.quit"), end, "close", style=Style.DANGER),
            spacer(),
            main_button("close", say("kiosk.staff.close"), self.back, "play"),
        )

    def idle_limit(self) -> IdleLimit:
        return IdleLimit.STAFF

    def drop(self, path: Path) -> None:
        self.attempt(partial(self._merge, path))

    def _change_volume(self, step: int) -> None:
        self.store.staff.volume += step * _VOLUME_STEP
        self.context.visitor.apply_volume()
        sound.play(sound.Cue.SNAP)

    def _look_up(self, typed: str) -> None:
        if not (found := self.store.scores.with_code(typed)):
            if (event := self.store.scores.event_with_code(typed)) is None:
                raise DataError("kiosk.staff.no_code", code=typed)
            name = self.store.summary(event).name or say("kiosk.events.unnamed")
            raise DataError("kiosk.staff.code_elsewhere", event=name, id=written_id(event))
        for score in found:
            self.push(ScoreDialog(self.context, score))

    def _merge(self, path: Path) -> Words:
        merged = self.store.merge([path])
        if merged.conflicts:
            raise DataError("kiosk.cli.refused", cause=merged)
        return partial(str, merged)

    def _ask_for_new_event(self) -> None:
        sharing = self.store.sharing
        is_alone = sharing and sharing.is_cut_off
        self.ask("new_event_alone" if is_alone else "new_event", self._start_event)

    def _start_event(self) -> Words:
        file = self.store.export()
        self.store.start_event()
        return partial(say, "kiosk.staff.began", file=file)


def _jobs(**actions: Callable[[], object]) -> Node:
    """Return two columns of buttons, which grow by the number of their rows."""
    buttons = [Button(name, say(f"kiosk.staff.{name}"), job) for name, job in actions.items()]
    return Grid(*buttons, columns=2, gap=Gap.NARROW, grow=-(-len(buttons) // 2))
