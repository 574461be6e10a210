"""A *literal* is a candidate taken as true or as false. The compiled engine takes these from literals.pxd."""


def on(candidate: int) -> int:
    return 2 * candidate + 1


def off(candidate: int) -> int:
    return 2 * candidate
