"""Win rates, with how sure they are."""

import math

Z_95 = 1.96


def wilson(wins, games):
    """The 95% confidence interval of a rate."""
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    middle, scale = wins + Z_95**2 / 2, games + Z_95**2
    return (middle - spread) / scale, (middle + spread) / scale


def rate_line(label, wins, games):
    low, high = wilson(wins, games)
    return f"{label:<52} {wins:>5g} of {games:<4} {wins / games:6.1%}  ({low:.0%} to {high:.0%})"
