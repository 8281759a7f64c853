"""The sizes that only the editor's screens use, in design units."""


class EditorSize:
    PACK = (520, 150)  # the least size of a cell in a list
    CARD = (480, 300)
    TILE = (128, 128)
    DECK = 240  # the height of a game's button
    TABLES = (480, 620)  # their width beside the cards, and their height beneath them
    TILE_TOOLS = (1000, 860)  # likewise, beside and beneath the pile
    STEPPER = 250
