"""The buttons that turn a workbench's pieces, and those that undo, redo and reset."""

from collections.abc import Callable
from functools import partial

from game.base.text import say
from scenes.input.devices import Action, DeviceKind
from scenes.input.key_names import key_name
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.benches.key_input import TOOL_ACTIONS
from scenes.puzzles.view import is_cramped
from scenes.theme import Width
from scenes.ui import Button, FormFactor

_TRIGGERS = {"undo": Action.PREVIOUS, "redo": Action.NEXT}
_PLAIN_ICONS = ("turn_left", "turn_right", "undo", "redo")  # these need no word beneath them


def tool_buttons(bench: AnyBench, form: FormFactor) -> list[Button]:
    """Return a bench's buttons. Each names its key on the device in hand."""

    def button(name: str, action: Callable[[], object], refusal: str) -> Button:
        is_tool, icon = name in TOOL_ACTIONS, name.replace("_", "-")
        label = _label(bench, name, is_cramped(form))
        made = Button(name, label, action, icon, refusal=refusal, aside=not is_tool, grow=1)
        if is_tool or is_cramped(form) or not bench.tools():
            return made
        return Button(name, label, action, icon, refusal=refusal, aside=True, width=Width.TOOL)

    if bench.is_plain:
        return []
    nothing_lifted = "" if bench.selected else say("bench.lift_first")
    return [
        *(button(t.name, partial(bench.use, t.name), nothing_lifted) for t in bench.tools()),
        button("undo", bench.undo, _refusal(bench, "undo", -1)),
        button("redo", bench.redo, _refusal(bench, "redo", 1)),
        button("reset", bench.reset, ""),
    ]


def _refusal(bench: AnyBench, name: str, way: int) -> str:
    return "" if bench.history.can_step(way) else say(f"bench.nothing_to_{name}")


def _label(bench: AnyBench, name: str, cramped: bool) -> str:
    word, device = say(f"bench.{name}"), bench.device
    actions = TOOL_ACTIONS | (_TRIGGERS if device and device.kind is DeviceKind.PAD else {})
    key = key_name(device, actions[name]) if device and name in actions else ""
    if cramped and bench.tools():
        return key or ("" if name in _PLAIN_ICONS else word)
    if key and name.startswith("turn"):
        word = say("bench.turn")
    return f"{word} · {key}" if key else word
