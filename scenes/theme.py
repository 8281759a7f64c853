"""The names of all colours, type sizes, gaps and sizes that screens use.

A painting, such as a landscape or a copper pipe, names its own colours at the top of its module.
Lengths are in design units, which are pixels when the window's short side is 1080.
"""

TEXT = "#f4f0e2"
WHITE = "#ffffff"
BLACK = "#000000"
INK = "#231503"  # text on gold and on paper
RED_INK = "#8a2410"  # emphasis on paper
BLUE_INK = "#16225c"  # a heading on paper
GHOST_INK = "#46588c"  # the figure of a card that has left its place
PAPER_RIM = "#a9803e"
MUTED = "#9aacb9"  # what cannot be used now
DIMMING = "#788088"  # multiplies a picture that cannot be used now
CAPTION = "#dcbd7c"
CREAM = "#fff8dc"
PALE_GOLD = "#fff0c0"
GOLD = "#ffd977"
DEEP_GOLD = "#b87a22"
GLOW = "#ffb640"  # around what is golden
SUNLIGHT = "#ffc060"
PALE_BRASS = "#f4dca0"
LIGHT_BRASS = "#d9b872"
BRASS_RIM = "#c9a25a"
OLD_BRASS = "#8a6630"
DARK_BRASS = "#77562a"
PALE_ENERGY = "#c8fffa"
ENERGY = "#5ff0e6"
ENERGY_GLOW = "#2cd0cc"
DEEP_ENERGY = "#12808a"
DARK_ENERGY = "#0c5662"
WATER = "#7be6f0"
STONE = "#486a79"
SLATE = "#27434f"  # the plates on which a puzzle's pieces lie
DARK_SLATE = "#0e2430"
GOOD = "#8fe3a8"
BAD = "#ffb4a8"  # text about a fault or a loss
ALERT = "#ff6a5c"
ALERT_GROUND = "#7c1e1c"
DUSK = "#0b1030"  # the darkest blue of the night sky and of lapis
NIGHT = "#04101a"  # outlines, and the darkest grounds
SHADE = (3, 6, 16)  # laid over what is dimmed
# The seats', in the order of `Colour`.
SEATS = ("#56b4e9", "#e69f00", "#12bd8b", "#d97fb0", "#f2eee3")
PAD_BLUE = "#8cc4ff"  # a gamepad's X

# The brass skin.
TEAL = "#173b49"
LIGHT_TEAL = "#35687c"
DARK_TEAL = "#091a25"
MIST = "#a9c4cc"  # secondary text
SHADED_BRASS = "#62502e"

# The lapis skin.
LAPIS_BLUE = "#1f2c66"
LIGHT_LAPIS = "#33478f"
DARK_LAPIS = "#111840"
LAVENDER = "#b9c0e0"  # secondary text

# Gradients, from the top down.
METAL = (CREAM, PALE_GOLD, "#f0cd7c", "#c08c38", "#b07f32")
GILT = ("#ffedb0", "#f3c65e", "#de9f34")
SILVER = (WHITE, "#d3d9e6", "#9aa4b8")
BRONZE = ("#ffd9b0", "#e09a5c", "#b06a34")
PAPER = (CREAM, "#f1dfb2")
DANGER_PLATE = ("#7a3838", "#3c1a20")
CHOSEN_PLATE = (DEEP_ENERGY, DARK_ENERGY)
PAPER_GROOVE = ("#cdb67f", "#e2cf9e")


class TypeSize:
    CAPTION = 22
    SMALL = 24
    BODY = 28
    LARGE = 32
    PROMPT = 36
    FIGURE = 44
    HEADING = 52
    TITLE = 64
    HUGE = 96


class Gap:
    HAIR = 4
    TIGHT = 8
    NARROW = 12
    USUAL = 16
    WIDE = 24  # also the margin of a screen
    LOOSE = 40


class IconSize:
    SMALL = 28
    USUAL = 42
    LARGE = 64
    PORTRAIT = 76
    BADGE = 104
    HUGE = 160


class Height:
    METER = 14
    LIGHTS = 22
    PILL = 40
    TEXT_LINE = 46
    COMPACT = 64  # a button in a crowded row
    BUTTON = 80
    PROMPT = 84
    LIST_ROW = 112
    HAND_BAND = 420  # what a player acts on, beneath a board in a tall window
    PAGE = 1032  # all of a 16:9 window but its margins


class Width:
    TOOL = 112  # a button with its icon above its label
    BUTTON = 260
    MAIN_BUTTON = 340
    TABLE_SIDE = 368
    SIDEBAR = 420
    NARROW_DIALOG = 600
    DIALOG = 860
    WIDE_DIALOG = 1300
    PAGE = 1720
    WIDE_PAGE = 1872  # all of a 16:9 window but its margins


class BenchSize:
    """The parts of a screen with a workbench."""

    COLUMN = 360  # the width of the tray's column, and of the clock's
    CARD = 148
    BAND = 248  # the height of the heading, the card and the clock on a tall screen
    TRAY = 232  # its height beneath the board
    PHONE_PROMPT = 160
    SWIPE_SHARE = 0.5  # of a finger's width: what a tray keeps from a phone's edges
    INSTRUCTIONS = 980
    BETWEEN_GEARS = 720  # the width of the well's foot that its scenery leaves free
    HOW_TO = 370
    COUNTDOWN = 220
    GLASS = (320, 520)  # the hourglass at its full size
    CLOCK = 140
    CLOCK_FIGURE = 76
    BETWEEN_PANES = 240  # the width of the hourglass's column in a split screen
    WIDE_PANE, TALL_PANE = (1540, 1080), (1080, 1440)  # the least that hold a workbench


class KioskSize:
    """The parts of a kiosk's screens, which are read and touched while standing."""

    BUTTON = 100  # the height of the buttons along the foot
    BANNER = 116  # the height of the event's logo and name
    LOGO = 300
    BAR = 160  # the height of the attract loop's invitation
    INVITATION = 620
    MODE_CARD = (760, 752)  # the most
    WELCOME_LOGO = 220
    BOARD = 1200
    RESULT = (1480, 1260)  # the most
    CODE = 116  # the type size of a claim code
    TOTAL = 150
    PORTRAIT = 190
    WINNER_ROW = 170
    BUILT = 900  # the most of a picture of what was built


class ArcadeSize:
    """The parts of the puzzle modes' screens."""

    LEVEL_TILE, LARGE_LEVEL_TILE = (230, 260), (360, 320)  # the least
    STRIP = 160  # the height of a row of plaques
    EMBLEM = (280, 130)  # on the card of a solved puzzle
    FINAL_SCORE = 200  # a type size
    DAY_MARKS, STREAK_MARKS = (56, 12), (188, 24)


class EditorSize:
    """The parts of the editor's screens."""

    PACK = (520, 150)  # the least size of a cell in a list
    CARD = (480, 300)
    TILE = (128, 128)
    DECK = 240  # the height of a game's button
    TABLES = (480, 620)  # their width beside the cards, and their height beneath them
    TILE_TOOLS = (1000, 860)  # likewise, beside and beneath the pile
    STEPPER = 250
