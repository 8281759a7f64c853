"""The buttons that turn a workbench's pieces, and those that undo, redo and reset."""

from functools import partial

from game.base.text import say
from scenes.input.devices import Action, DeviceKind
from scenes.input.key_names import key_name
from scenes.puzzles.benches import AnyBench
from scenes.puzzles.benches.key_input import TOOL_ACTIONS
from scenes.puzzles.view import is_cramped
from scenes.theme import Width
from scenes.ui import Button, FormFactor, Options

_TRIGGERS = {"undo": Action.PREVIOUS, "redo": Action.NEXT}


def tool_buttons(bench: AnyBench, form: FormFactor) -> list[Button]:
    """Return a bench's buttons, which name their keys. A phone has no room for Redo."""
    if bench.is_plain:
        return []
    cramped, refusal = is_cramped(form), "" if bench.selected else say("bench.lift_first")
    tools = [
        Button(
            tool.name,
            _label(bench, tool.name, cramped),
            partial(bench.use, tool.name),
            tool.name.replace("_", "-"),
            refusal=refusal,
            grow=1,
        )
        for tool in bench.tools()
    ]
    steps = [
        ("undo", bench.undo, _refusal(bench, "undo", -1)),
        *(() if form.is_private else [("redo", bench.redo, _refusal(bench, "redo", 1))]),
        ("reset", bench.reset, ""),
    ]
    width: Options = {"width": Width.TOOL} if tools and not cramped else {"grow": 1}
    others = [
        Button(name, _label(bench, name, cramped), step, name, refusal=why, aside=True, **width)
        for name, step, why in steps
    ]
    return [*tools, *others]


def _refusal(bench: AnyBench, name: str, way: int) -> str:
    return "" if bench.history.can_step(way) else say(f"bench.nothing_to_{name}")


def _label(bench: AnyBench, name: str, cramped: bool) -> str:
    word, device = say(f"bench.{name}"), bench.device
    actions = TOOL_ACTIONS | (_TRIGGERS if device and device.kind is DeviceKind.PAD else {})
    key = key_name(device, actions[name]) if device and name in actions else ""
    if key and cramped and bench.tools():
        return key
    if name.startswith("turn") and (key or cramped):
        word = say("bench.turn")
    return f"{word} · {key}" if key else word
