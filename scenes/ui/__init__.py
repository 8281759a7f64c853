"""The layout tree, in which a view says once what it shows. See docs/develop/screens.md."""

from scenes.kit.controls import Style
from scenes.ui.badges import icon_badge, kind_badge
from scenes.ui.boxes import Aligned, Backed, Layers, Panel, Plain, Recess, Room, Skinned
from scenes.ui.bullets import Bullets
from scenes.ui.buttons import (
    Button,
    Choices,
    PanelButton,
    Pressable,
    Stepper,
    TextField,
    Tool,
    back_button,
    cancel_button,
    main_button,
    menu_button,
)
from scenes.ui.form_factor import FormFactor
from scenes.ui.grids import Flow, Grid, Tabular, labelled
from scenes.ui.images import Fitted, Icon, Image, Meter, Painted, PaintedAbove
from scenes.ui.lines import Across, Along, Cluster, Column, Row, spacer
from scenes.ui.node import Align, Child, LayoutContext, Leaf, Node, Options
from scenes.ui.page import Heading, Page, Prompt, backdrop_of
from scenes.ui.pager import Pager, Paging, page_bar
from scenes.ui.parts import cached_part
from scenes.ui.text import Caption, Headline, LiveText, Paragraph, Text

__all__ = [
    "Across",
    "Align",
    "Aligned",
    "Along",
    "Backed",
    "Bullets",
    "Button",
    "Caption",
    "Child",
    "Choices",
    "Cluster",
    "Column",
    "Fitted",
    "Flow",
    "FormFactor",
    "Grid",
    "Heading",
    "Headline",
    "Icon",
    "Image",
    "Layers",
    "LayoutContext",
    "Leaf",
    "LiveText",
    "Meter",
    "Node",
    "Options",
    "Page",
    "Pager",
    "Paging",
    "Painted",
    "PaintedAbove",
    "Panel",
    "PanelButton",
    "Paragraph",
    "Plain",
    "Pressable",
    "Prompt",
    "Recess",
    "Room",
    "Row",
    "Skinned",
    "Stepper",
    "Style",
    "Tabular",
    "Text",
    "TextField",
    "Tool",
    "back_button",
    "backdrop_of",
    "cached_part",
    "cancel_button",
    "icon_badge",
    "kind_badge",
    "labelled",
    "main_button",
    "menu_button",
    "page_bar",
    "spacer",
]
