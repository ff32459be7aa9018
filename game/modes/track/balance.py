"""The player's balance of sprinter and stayer, as it is offered: a percentage of sprinter."""

BALANCES = range(0, 101, 10)
BALANCE_NOTE = "A sprinter jumps harder. A stayer’s sprint lasts longer."


def balance_words(percent: int) -> str:
    if percent == 50:
        return "Even"
    return f"{percent}% sprinter" if percent > 50 else f"{100 - percent}% stayer"
