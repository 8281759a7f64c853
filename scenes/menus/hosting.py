"""The screen that starts a kiosk or the standings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from game.base.errors import DataError, SandglassError
from game.base.text import say
from game.kiosk import autostart
from game.kiosk.config import PIN, Config
from game.kiosk.hosting import HostingPlan
from game.kiosk.staff import StaffFile
from game.kiosk.store import FOLDER, STAFF
from scenes import theme
from scenes.kit.typed_text import PinText
from scenes.menus.title_art import paint_night
from scenes.stack import routes
from scenes.stack.context import Context
from scenes.stack.dialogs import ErrorDialog, MenuEntry, abridged
from scenes.stack.file_picker import FilePicker
from scenes.stack.scene import Scene
from scenes.stack.typing_dialog import TypingDialog
from scenes.theme import Gap, TypeSize, Width
from scenes.ui import (
    Aligned,
    Button,
    Choices,
    Cluster,
    FormFactor,
    Heading,
    Layers,
    Node,
    Page,
    Panel,
    Paragraph,
    Row,
    Text,
    back_button,
    labelled,
    main_button,
    spacer,
)


class HostingScene(Scene):
    is_form = True
    back_to = routes.Title()

    def __init__(self, context: Context, data: Path) -> None:
        super().__init__(context)
        self.plan = HostingPlan(data, context.levels, self.language)
        self._displays = len(pygame.display.get_desktop_sizes())
        self._starts_at_login = autostart.is_on()
        self._shows_pin = True
        self._read_staff_file()

    def build(self, form: FormFactor) -> Node:
        plan, share = self.plan, self._staff.config.share
        switch = {False: say("hosting.off"), True: say("hosting.on")}
        folder = Paragraph(abridged(str(share)) if share else say("hosting.no_folder"), grow=1)
        pin = self._pin if self._shows_pin else "••••"
        show = partial(setattr, self, "_shows_pin", True)
        rows = {
            "kiosk": self._display_choices("kiosk", plan.kiosk_display),
            "standings": self._display_choices("standings", plan.standings_display),
            "pin": Row(
                Text(pin, TypeSize.FIGURE, theme.GOLD, grow=1),
                None if self._shows_pin else Button("show", say("hosting.pin.show"), show, "eye"),
                _change("pin", self._choose_pin),
            ),
            "folder": Row(folder, _change("folder", self._pick_folder)),
            "login": Choices("login", switch, self._starts_at_login, self._set_login),
        }
        table = labelled(form, ((self._label(name), rows[name]) for name in rows), Width.DIALOG)
        refusal = "" if plan.commands() else say("hosting.nothing")
        start = main_button("start", say("hosting.start"), self._start, "play", refusal)
        return Page(
            Heading(say("hosting.heading")),
            Panel(Aligned(Layers(table, width=Width.PAGE)), padding=Gap.LOOSE, grow=1),
            Row(back_button(self.back), spacer(), start),
            backdrop=paint_night,
        )

    def come_back(self) -> None:
        self._read_staff_file()  # which the kiosk's staff may have changed

    def _label(self, name: str) -> Node:
        return Cluster(
            Text(say(f"hosting.{name}.label"), TypeSize.LARGE),
            Paragraph(say(f"hosting.{name}.note"), TypeSize.SMALL, self.skin.soft),
        )

    def _display_choices(self, part: str, chosen: int) -> Node:
        numbers = range(1, self._displays + 1)
        shown = (
            {n: say("hosting.display", number=n) for n in numbers}
            if self._displays > 1
            else {1: say("hosting.on")}
        )
        return Choices(part, {0: say("hosting.off"), **shown}, chosen, partial(self._place, part))

    def _place(self, part: str, display: int) -> None:
        """Put a part on a display, and take the other off it."""
        kiosk, standings = (
            0 if each == display else each
            for each in (self.plan.kiosk_display, self.plan.standings_display)
        )
        kiosk, standings = (display, standings) if part == "kiosk" else (kiosk, display)
        self.plan = replace(self.plan, kiosk_display=kiosk, standings_display=standings)

    def _read_staff_file(self) -> None:
        self._staff = StaffFile(self.plan.data / FOLDER / STAFF, Config())
        self._pin = self._staff.generated_pin()

    def _choose_pin(self) -> None:
        typed, advice = PinText(self.refuse), partial(say, "hosting.pin.length")
        self.push(
            TypingDialog(
                self, typed, "hosting.pin.label", self._set_pin, advice, "hosting.pin.keep"
            )
        )

    def _set_pin(self, pin: str) -> None:
        if not PIN.fullmatch(pin):
            raise DataError("hosting.pin.length")
        self._staff.set_pin(pin)
        self._pin = pin

    def _pick_folder(self) -> None:
        start = self._staff.config.share
        others = [MenuEntry("none", "hosting.no_folder", "bin", partial(self._share, None))]
        self.push(FilePicker(self.context, "hosting.folder.label", start, self._share, (), others))

    def _share(self, folder: Path | None) -> None:
        self._staff.change("share", str(folder or ""))

    def _set_login(self, is_on: bool) -> None:
        try:
            if not is_on:
                autostart.switch_off()
            elif commands := self.plan.commands():
                autostart.switch_on(commands[0])
            else:
                self.refuse(say("hosting.nothing"))
        except SandglassError as error:
            self.push(ErrorDialog(self.context, error))
        self._starts_at_login = autostart.is_on()

    def _start(self) -> None:
        if cause := self._staff.write_error:  # the kiosk would not know the PIN that is shown
            self.push(
                ErrorDialog(
                    self.context, DataError("data.in_file", file=self._staff.path, cause=cause)
                )
            )
            return
        self._set_login(self._starts_at_login)  # so that it follows the displays as now chosen
        self._shows_pin = False  # visitors may be looking on when the kiosk ends
        self.go(routes.StartHosting(self.plan))


def _change(name: str, action: Callable[[], None]) -> Node:
    return Button(name, say("hosting.change"), action, least_width=Width.BUTTON)
