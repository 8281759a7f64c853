"""A small scene that writes down whatever it is told."""

from functools import partial

from pygame import FRect

from scenes.kit.controls import ButtonControl, FocusSpot, Style, Tip
from scenes.stack.scene import Scene

CARD, SYMBOL = FRect(200, 200, 200, 200), FRect(900, 200, 60, 60)


class Recorder(Scene):
    def __init__(self, context):
        super().__init__(context)
        self.heard = []
        self.claimed = ()
        self.row = ["menu", "turn", "pass", "confirm"]

    def controls(self):
        for name in self.row:
            rect = FRect(100 + 300 * ["menu", "turn", "pass", "confirm"].index(name), 900, 200, 80)
            style = Style.PRIMARY if name == "confirm" else Style.PLAIN
            action = partial(self.heard.append, name)
            yield ButtonControl(name, rect, action, name, style=style, aside=name == "menu")

    def spots(self):
        return [FocusSpot("card", CARD)] if "turn" in self.row else []

    def tips(self):
        return [Tip(CARD, "A card"), Tip(SYMBOL, "An ankh")]

    def claimed_actions(self):
        return self.claimed

    def draw(self, canvas):
        canvas.fill(self.screen, "black")

    def press(self, point):
        self.heard.append(("press", round(point.x, -1), round(point.y, -1)))

    def release(self, point, dragged):
        self.heard.append(("drop" if dragged else "tap", round(point.x, -1), round(point.y, -1)))

    def cancel(self):
        self.heard.append("cancel")

    def act(self, action):
        self.heard.append(action)

    def back(self):
        self.heard.append("back")

    def help(self):
        self.heard.append("help")

    def lose_focus(self):
        self.heard.append("pause")
