"""Finds a tree that should have been built anew, because `watched()` leaves something out."""

from enum import Enum
from functools import partial
from unittest.mock import patch

from game.base.text import speaking
from scenes.ui import Leaf, Node, Pager
from scenes.ui.parts import CachedPart
from scenes.ui.tree import Tree

_PLAIN = {str, int, float, bool, type(None)}


def described(value):
    """All that can be compared of a tree before it is placed."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is dict:
        return [each if type(each) in _PLAIN else described(each) for each in value.values()]
    if isinstance(value, Node):
        if isinstance(value, Leaf):
            return kind.__name__
        if kind is CachedPart:
            return described(value.make())
        if kind is Pager:
            return "Pager", len(value.items), value.paging.index
        return kind.__name__, described(vars(value))
    if isinstance(value, (list, tuple)):
        return [each if type(each) in _PLAIN else described(each) for each in value]
    if isinstance(value, Enum):
        return value
    if kind is partial:
        return described(value.args)
    return described(vars(value)) if kind.__module__ == "scenes.kit.controls" else None


def describing_trees():
    place = Tree.__init__

    def describe_and_place(tree, root, context):
        tree.description = described(root)
        place(tree, root, context)

    return patch.object(Tree, "__init__", describe_and_place)


def check_fresh(pane):
    if shown := getattr(pane.tree, "description", None):
        with speaking(pane.language):
            due = described(pane.build(pane.form))
        assert shown == due, f"{type(pane).__name__}.watched() misses: {difference(shown, due)}"


def difference(old, new):
    if isinstance(old, list | tuple) and type(old) is type(new) and len(old) == len(new):
        return next(difference(a, b) for a, b in zip(old, new, strict=True) if a != b)
    return f"{str(old)[:300]} became {str(new)[:300]}"
