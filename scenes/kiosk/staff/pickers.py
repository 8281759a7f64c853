"""The dialogs in which staff pick the cut-off and the limit on a turn."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import time, timedelta
from functools import partial

from game.base.text import say
from game.kiosk.config import TurnLimit
from game.kiosk.cutoff import DAWN, Cutoff
from scenes.kiosk.context import KioskContext
from scenes.kit.skin import LAPIS
from scenes.stack.dialog import Dialog, message
from scenes.theme import Gap, Width
from scenes.ui import (
    Button,
    Child,
    Choices,
    Column,
    FormFactor,
    Node,
    Stepper,
    cancel_button,
    main_button,
)

_USUAL_CUTOFF = Cutoff(time(17))
_HOURS_ABREAST = 8
_MINUTE_STEP = 5
_LIMIT_STEPS = {"minutes": (3, 5, 10, 15, 20, 30, 45, 60), "replays": (0, 1, 2, 3, 5, 10)}


class CutoffDialog(Dialog):
    least_width = most_width = Width.WIDE_DIALOG

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context, LAPIS)
        self._store = context.store
        self.cutoff = context.store.config.cutoff or _USUAL_CUTOFF

    def heading(self) -> str:
        return f"{say('kiosk.setting.cutoff.name')} {self.cutoff}"

    def content(self, form: FormFactor) -> Node:
        clock, day = self.cutoff.time, self.cutoff.day
        hours = {hour: f"{hour:02}" for hour in range(24)}
        minutes = {minute: f":{minute:02}" for minute in range(0, 60, _MINUTE_STEP)}
        days = {repeat: say(f"kiosk.setting.cutoff.{repeat}") for repeat in ("daily", "once")}
        return Column(
            Choices("hour", hours, clock.hour, partial(self._set, "hour"), _HOURS_ABREAST),
            Choices(
                "minute", minutes, clock.minute, partial(self._set, "minute"), len(minutes) // 2
            ),
            Choices("", days, "once" if day else "daily", self._repeat),
            Stepper("day", str(day), self._step_day) if day else None,
            gap=Gap.WIDE,
        )

    def buttons(self) -> Sequence[Child]:
        return (
            cancel_button(self.back),
            Button("none", say("kiosk.setting.none"), partial(self._save, ""), "bin"),
            main_button("save", say("keyboard.done"), partial(self._save, str(self.cutoff))),
        )

    def _set(self, unit: str, value: int) -> None:
        parts = {"hour": self.cutoff.time.hour, "minute": self.cutoff.time.minute, unit: value}
        self.cutoff = replace(self.cutoff, time=time(parts["hour"], parts["minute"]))

    def _repeat(self, repeat: str) -> None:
        now = self._store.clock()
        next_day = now.date() + timedelta(self.cutoff.time < DAWN <= now.time())
        self.cutoff = replace(self.cutoff, day=next_day if repeat == "once" else None)

    def _step_day(self, step: int) -> None:
        if self.cutoff.day:
            self.cutoff = replace(self.cutoff, day=self.cutoff.day + timedelta(step))

    def _save(self, written: str) -> None:
        self._store.change_setting("cutoff", written)
        self.close()


class LimitDialog(Dialog):
    """Sets the limit on a visitor's turn. Each step of a stepper is stored at once."""

    least_width = Width.DIALOG

    def __init__(self, context: KioskContext) -> None:
        super().__init__(context, LAPIS)
        self._store = context.store

    def heading(self) -> str:
        return say("kiosk.setting.limit.name")

    def watched(self) -> object:
        return self._store.config.limit

    def content(self, form: FormFactor) -> Node:
        steppers = (
            Stepper(key, _reading(key, value), partial(self._step, key))
            for key, value in asdict(self._store.config.limit).items()
        )
        return Column(message(say("kiosk.setting.limit.about")), *steppers)

    def _step(self, key: str, step: int) -> None:
        """Go to the next usual value. Beyond the highest there is no limit."""
        values = asdict(self._store.config.limit)
        steps, now = _LIMIT_STEPS[key], values[key]
        if step > 0:
            values[key] = next((n for n in steps if now is not None and n > now), None)
        else:
            values[key] = max((n for n in steps if now is None or n < now), default=now)
        self._store.change_setting("limit", {k: n for k, n in values.items() if n is not None})


def limit_text(limit: TurnLimit) -> str:
    return ", ".join(_reading(key, n) for key, n in asdict(limit).items() if n is not None)


def _reading(key: str, value: int | None) -> str:
    if value is None:
        return say(f"kiosk.setting.limit.any_{key}")
    return say(f"kiosk.setting.limit.{key}", count=value)
