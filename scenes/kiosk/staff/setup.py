"""The screen on which staff set an event and this station up, with no file and no restart."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.base.errors import DataError
from game.base.text import say
from game.kiosk.config import LOGO_SUFFIXES, LONGEST_EVENT_NAME, LONGEST_STATION_NAME, ScreenLayout
from game.kiosk.modes import PuzzleMode, all_modes
from scenes import theme
from scenes.draw.fonts import Typeface
from scenes.kiosk.event import load_logo, logo_of
from scenes.kiosk.ranking import mode_name
from scenes.kiosk.staff.lists import BlockedNames, OfferedPacks, add_pack
from scenes.kiosk.staff.pickers import CutoffDialog, LimitDialog, limit_text
from scenes.kiosk.staff.scene import StaffScene, section
from scenes.kiosk.typed_settings import text_dialog
from scenes.stack.dialogs import MenuEntry, abridged
from scenes.stack.file_picker import FilePicker
from scenes.theme import Gap, Height, TypeSize
from scenes.ui import (
    Align,
    Along,
    Button,
    Caption,
    Child,
    Choices,
    Column,
    FormFactor,
    Grid,
    Layers,
    Node,
    PanelButton,
    Paragraph,
)

_LONGEST_PATH = 260
_COLUMNS, _TALL_COLUMNS = 3, 2


class EventSetup(StaffScene):
    title_key = "kiosk.staff.setup"

    def body(self, form: FormFactor) -> Node:
        config, columns = self.store.config, _TALL_COLUMNS if form.is_tall else _COLUMNS
        packs = say("kiosk.setting.packs.count", count=len(config.packs)) if config.packs else ""
        count = len(self.store.settings.words)
        words = say(f"kiosk.setting.blocked.{'count' if count else 'usual'}", count=count)
        event = Grid(
            self._tile("event", config.event, self._type_event_name),
            self._tile("logo", logo_of(config, Height.COMPACT), self._pick_logo),
            self._tile("cutoff", str(config.cutoff or ""), partial(self.show, CutoffDialog)),
            self._tile("packs", packs, partial(self.show, OfferedPacks)),
            self._tile("limit", limit_text(config.limit), partial(self.show, LimitDialog)),
            self._tile("blocked", words, partial(self.show, BlockedNames)),
            columns=columns,
            gap=Gap.NARROW,
            grow=1,
        )
        modes = [mode for mode in all_modes() if mode != PuzzleMode.PACKS]
        switches = Grid(*map(self._mode_switch, modes), columns=columns, gap=Gap.TIGHT)
        label, flip = say("kiosk.setting.prizes.about"), not config.prizes
        prizes = _switch("prizes", label, config.prizes, partial(self._change, "prizes", flip))
        layouts = {layout: say(f"kiosk.layout.{layout}") for layout in ScreenLayout}
        choose_layout = partial(self._change, "layout")
        station = section(
            say("kiosk.setting.of_station"),
            self._tile("share", str(config.share or ""), self._pick_share),
            self._tile("station", config.station_name, self._type_station_name),
            Caption(say("kiosk.setting.layout.name")),
            Choices("", layouts, config.layout, choose_layout, 2 if form.is_tall else 1),
            grow=1,
        )
        offer = Caption(say("kiosk.setting.modes.name"))
        title = say("kiosk.setting.of_event")
        return Along(section(title, event, offer, switches, prizes, grow=columns), station)

    def drop(self, path: Path) -> None:
        """Take a folder as the shared one, a picture as the logo, and any other file as a pack."""
        if path.is_dir():
            self._change("share", str(path))
        elif path.suffix.lower() in LOGO_SUFFIXES:
            self.attempt(partial(self._set_logo, path))
        else:
            self.attempt(partial(add_pack, self.store, path))

    def _tile(self, key: str, value: str | Child, action: Callable[[], object]) -> Node:
        if not isinstance(value, Node):
            text = abridged(value or say("kiosk.staff.not_set"))
            colour, size = theme.TEXT if value else theme.MUTED, TypeSize.BODY
            value = Paragraph(text, size, colour, Typeface.BOLD, Align.CENTRE)
        title = Caption(say(f"kiosk.setting.{key}.name"), align=Align.CENTRE)
        content = Column(title, Layers(value, grow=1), gap=0)
        return PanelButton(key, action, content, padding=(Gap.USUAL, Gap.NARROW), grow=1)

    def _mode_switch(self, mode: str) -> Node:
        label, is_on = mode_name(mode), mode in self.store.config.modes
        return _switch(mode, label, is_on, partial(self._toggle, mode))

    def _toggle(self, mode: str) -> None:
        modes = self.store.config.modes
        if modes == (mode,):
            self.refuse(say("kiosk.staff.last_mode"))
        elif mode in modes:
            self._change("modes", [each for each in modes if each != mode])
        else:
            self.attempt(partial(self._offer, mode))

    def _offer(self, mode: str) -> None:
        self.context.check_levels(mode)
        self.store.change_setting("modes", [*self.store.config.modes, mode])

    def _change(self, key: str, value: object) -> None:
        self.attempt(partial(self.store.change_setting, key, value))

    def _type(self, key: str, text: str, longest: int) -> None:
        accept = partial(self.store.change_setting, key)
        self.show(lambda _context: text_dialog(self, key, text, longest, accept))

    def _type_event_name(self) -> None:
        self._type("event", self.store.config.event, LONGEST_EVENT_NAME)

    def _type_station_name(self) -> None:
        self._type("station", self.store.config.station_name, LONGEST_STATION_NAME)

    def _pick_logo(self) -> None:
        heading, others = "kiosk.setting.logo.name", [self._unsetting("logo")]
        self.push(FilePicker(self.context, heading, None, self._set_logo, LOGO_SUFFIXES, others))

    def _set_logo(self, path: Path) -> None:
        self.context.expect_delay()
        if path.suffix.lower() not in LOGO_SUFFIXES:
            raise DataError("kiosk.config.logo", place=say("kiosk.setting.logo.name"), path=path)
        load_logo.cache_clear()  # the file may have been edited since it was last tried
        load_logo(path)
        self.store.change_setting("logo", str(path))

    def _pick_share(self) -> None:
        def chosen(folder: Path) -> None:
            self._change("share", str(folder))

        share, sharing = self.store.config.share, self.store.sharing
        typing = partial(self._type, "share", str(share or ""), _LONGEST_PATH)
        others = self._unsetting("share"), MenuEntry("type", "picker.type", "", typing)
        # A folder that does not answer would freeze the picker.
        start = None if sharing and sharing.is_cut_off else share
        self.push(FilePicker(self.context, "kiosk.setting.share.name", start, chosen, (), others))

    def _unsetting(self, key: str) -> MenuEntry:
        return MenuEntry("none", "kiosk.setting.none", "bin", partial(self._change, key, ""))


def _switch(name: str, label: str, is_on: bool, flip: Callable[[], object]) -> Node:
    return Button(name, label, flip, "confirm" if is_on else "close", chosen=is_on)
