"""A pane: one player's part of the screen."""

from collections.abc import Collection, Iterable
from typing import Unpack

from pygame import FRect, Vector2

from game.base.text import speaking
from scenes import sound
from scenes.draw.canvas import Canvas
from scenes.input.devices import Action, ActionEvent, Device
from scenes.input.focus import Focus
from scenes.input.pointer import NOWHERE, control_at
from scenes.input.seat import SeatInput
from scenes.kit.controls import ButtonControl, Control, FocusSpot, Tip, Widget
from scenes.kit.skin import LAPIS, Skin
from scenes.kit.typed_text import TypedText
from scenes.sound import Cue
from scenes.ui import FormFactor, LayoutContext, Leaf, Node, Options
from scenes.ui.node import Pointing
from scenes.ui.tree import Tree


class Pane:
    """Works in its own design units, wherever its canvas lies and however that is turned.

    It says what it shows in `build`. Every hook has a default, so a subclass writes only those
    that it needs.
    """

    skin: Skin = LAPIS
    is_form = False  # whether its buttons are drawn in the style of menus and forms
    keyboard: TypedText | None = None  # if it shows a pad for one, a real keyboard types there too
    kept_clear: tuple[str, ...] = ("prompt", "banner")  # the anchors that no refusal covers

    def __init__(self, seat_input: SeatInput, canvas: Canvas) -> None:
        self.input = seat_input
        self.canvas = canvas
        self.focus = Focus()
        self._tree_cache: Tree | None = None
        self._built_for_cache: object = None  # what that was built from, or None if it is outdated
        self._pressed_leaf: Leaf | None = None

    def build(self, form: FormFactor) -> Node:
        """Return the tree of what the pane shows. Building must change no state."""
        return Node()

    def watched(self) -> object:
        """Return a value that changes whenever `build` would, other than by a press or a key.

        It is compared in every frame, so it is a small tuple of values that nobody mutates.
        """
        return None

    def question(self) -> object:
        """Return a value that changes whenever the pane asks something new of its player.

        Presses that were aimed at the old question are then ignored: see `PressGuard`.
        """
        return None

    def rebuild(self) -> None:
        """Have the tree built anew when it is next needed. Any press or key does this."""
        self._built_for_cache = None

    @property
    def language(self) -> str:
        """The language of its display, whose cached pictures are all in that one language."""
        return self.canvas.display.language

    @property
    def form(self) -> FormFactor:
        return FormFactor.of(self.canvas, self.input.buttons_in_hand, self.language)

    @property
    def tree(self) -> Tree:
        inputs = self.canvas, self.input.buttons_in_hand, self.watched()
        if self._tree_cache is None or self._built_for_cache != inputs:
            form, parts = self.form, list(self._tree_cache.parts if self._tree_cache else ())
            context = LayoutContext(
                self.canvas, form, self.skin, self.is_form, self._pointing, parts
            )
            with speaking(self.language):
                self._tree_cache = Tree(self.build(form), context)
            self._built_for_cache = inputs
        return self._tree_cache

    @property
    def screen(self) -> FRect:
        """The pane's whole area in design units."""
        return self.canvas.rect

    def place(self, canvas: Canvas) -> None:
        """Move the pane to a canvas."""
        self.canvas = canvas
        self.rebuild()

    def place_if_moved(self, canvas: Canvas) -> None:
        if canvas.viewport != self.canvas.viewport or canvas.display is not self.canvas.display:
            self.place(canvas)

    def refuse(self, reason: str) -> None:
        """Tell the player, near what they are working on, why something cannot be done."""
        if self.input.pane is not self:  # a dialog that this pane opened is being worked on
            self.input.pane.refuse(reason)
            return
        sound.play(Cue.REFUSAL)
        self.input.tips.clear()
        tree, point = self._tree_cache or self.tree, self.input.pointer.point
        typed_in = "typed-field" if self.keyboard else self.input.form.typing
        if field := tree.rect_of(typed_in) if typed_in else None:
            point = Vector2(field.center)
        elif point == Vector2(NOWHERE):
            point = Vector2(self.screen.center)
        clear_of = [rect for rect in (*map(tree.rect_of, self.kept_clear), field) if rect]
        self.input.notice.show(reason, point, clear_of)

    def activate(self, control: Control) -> None:
        """Run a control's action, or give a dimmed button's reason."""
        if isinstance(control, ButtonControl) and control.refusal:
            self.refuse(control.refusal)
            return
        if isinstance(control, ButtonControl):
            sound.play(Cue.BUTTON)
        control.action()
        self.rebuild()

    def controls(self) -> Iterable[Widget]:
        """List what can be pressed or edited right now. Later ones lie above earlier ones."""
        return self.tree.controls()

    def spots(self) -> Iterable[FocusSpot]:
        """List where else the focus can go: the cards, squares and pieces that `press` handles."""
        return self.tree.spots()

    def first_focus(self) -> str | None:
        """Name what has the focus until the player moves it, if not the primary button."""
        return next(filter(None, (leaf.first_focus() for leaf in self.tree.leaves)), None)

    def claimed_actions(self) -> Collection[Action]:
        """List the actions that go to `act` just now, instead of having their usual effect."""
        return [action for leaf in self.tree.leaves for action in leaf.claimed_actions()]

    def tips(self) -> Iterable[Tip]:
        return self.tree.tips()

    def update(self, seconds: float) -> None:
        """Let time pass. Only the top scene's panes are updated, so covering one pauses it."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the tree. Drawing must change no state."""
        self.tree.paint(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what is held or flying, above the tree."""
        self.tree.paint_above(canvas)

    def draw_over_ring(self, canvas: Canvas) -> None:
        """Draw the marks that the focus ring must not hide."""

    def draw_whole(self) -> None:
        self.draw(self.canvas)
        self.draw_above(self.canvas)

    def admit_action(self, event: ActionEvent) -> bool:
        """See a key or a pad's button first, and return whether it has its usual effect."""
        return True

    def admit_press(self, device: Device, point: Vector2) -> bool:
        """See a click, a touch or the wheel first, and return whether it has its usual effect."""
        return True

    def press(self, point: Vector2) -> None:
        """Handle the pointer going down on no control."""
        self._pressed_leaf = self.tree.leaf_at(point)
        if self._pressed_leaf:
            self._pressed_leaf.press(point)

    def drag(self, point: Vector2) -> None:
        """Handle the pointer moving away after `press`."""
        if self._pressed_leaf:
            self._pressed_leaf.drag(point)

    def release(self, point: Vector2, dragged: bool) -> None:
        """Handle the pointer coming up after `press`."""
        if self._pressed_leaf:
            self._pressed_leaf.release(point, dragged)

    def cancel(self) -> None:
        """Handle a `press` that will have no `release`, as when the pane is covered or resized."""
        if self._pressed_leaf:
            self._pressed_leaf.cancel()

    def right_click(self, point: Vector2) -> None:
        if leaf := self.tree.leaf_at(point):
            leaf.right_click(point)

    def wheel(self, point: Vector2, notches: int) -> None:
        if leaf := self.tree.leaf_at(point):
            leaf.wheel(point, notches)

    def pinch_area(self) -> FRect | None:
        """Return where two fingers pinch, instead of one of them being the pointer."""
        return next((leaf.rect for leaf in self.tree.leaves if leaf.takes_pinch), None)

    def pinch(self, centre: Vector2, moved: Vector2, factor: float) -> None:
        for leaf in self.tree.leaves:
            leaf.pinch(centre, moved, factor)

    def act(self, action: Action) -> None:
        """Handle a shortcut, a claimed action, or ACCEPT while nothing has the focus."""
        for leaf in self.tree.leaves:
            leaf.act(action)

    def back(self) -> None:
        """Handle Escape, or a pad's B."""

    def help(self) -> None:
        """Handle F1, or a pad's Back."""

    def after_input(self) -> None:
        """React to whatever an event has changed, by whichever control or hook."""
        for leaf in (self._tree_cache or self.tree).leaves:  # of the tree that got the event
            leaf.after_input()

    def _pointing(self) -> Pointing:
        pointer = self.input.pointer
        control = control_at(self, pointer.point) if self.input.pane is self else None
        return Pointing(control.name if control else None, pointer.held)


class SeatPane(Pane):
    """A pane of a split screen, with a pointer, a focus and devices of its own."""

    def __init__(self, devices: Collection[Device], canvas: Canvas) -> None:
        super().__init__(SeatInput(devices), canvas)
        self.input.attach(self)


class PaneSlot(Node):
    """The place of a pane in a scene's tree. It takes input if the scene's `seat_panes` has it.

    The pane is scaled to hold `design`, or else keeps the scene's scale.
    """

    is_still = False

    def __init__(
        self,
        pane: Pane,
        design: tuple[float, float] | None = None,
        turns: int = 0,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(**options)
        self.pane, self.design, self.turns = pane, design, turns

    def arrange(self, context: LayoutContext) -> None:
        self.pane.place_if_moved(context.canvas.part(self.rect, self.design, self.turns))

    def paint(self, canvas: Canvas) -> None:
        self.pane.draw_whole()
