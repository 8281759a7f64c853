"""The sizes that only the puzzle modes' screens use, in design units."""


class ArcadeSize:
    LEVEL_TILE, LARGE_LEVEL_TILE = (230, 260), (360, 320)  # the least
    STRIP = 160  # the height of a row of plaques
    EMBLEM = (280, 130)  # on the card of a solved puzzle
    FINAL_SCORE = 200  # a type size
    DAY_MARKS, STREAK_MARKS = (56, 12), (188, 24)
