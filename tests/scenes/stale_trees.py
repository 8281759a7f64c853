"""Finds a tree that should have been built anew, because `watched()` leaves something out."""

from enum import Enum
from functools import partial
from unittest.mock import patch

from pygame import FRect

from game.base.text import speaking
from scenes.ui import Leaf, Node, Pager
from scenes.ui.tree import Tree


def described(value):
    """All that can be compared of a tree before it is placed."""
    if isinstance(value, Leaf):
        return type(value).__name__
    if isinstance(value, Pager):
        return "Pager", len(value.items), value.paging.index
    if isinstance(value, Node) or type(value).__module__ == "scenes.kit.controls":
        return value if isinstance(value, Enum) else (type(value).__name__, described(vars(value)))
    if isinstance(value, partial):
        return described(value.args)
    if isinstance(value, dict):
        return {key: described(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [described(each) for each in value]
    is_plain = isinstance(value, str | int | float | Enum) and not isinstance(value, FRect)
    return value if is_plain else None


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
    if isinstance(old, dict) and isinstance(new, dict):
        old, new = list(old.values()), list(new.values())
    if isinstance(old, list | tuple) and type(old) is type(new) and len(old) == len(new):
        return next(difference(a, b) for a, b in zip(old, new, strict=True) if a != b)
    return f"{str(old)[:300]} became {str(new)[:300]}"
