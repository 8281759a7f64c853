"""The sizes and colours of the parts that only a kiosk has, in design units."""

SILVER = ("#ffffff", "#d3d9e6", "#9aa4b8")
BRONZE = ("#ffd9b0", "#e09a5c", "#b06a34")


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
