"""How to find each technique's pattern in a grid. A lesson says why it works; this says where to start."""

from sudokit.core.words import N_, _
from sudokit.messages.technique_names import NAMES

_TWO_PLACES = N_(
    "Take one digit at a time, and draw a line between its places wherever a row, column or box has just two."
)
_RULE_OF_45 = N_(
    "Look for rows, columns or boxes, alone or side by side, that whole cages nearly fill. Note the few cells"
    " that are left over or that stick out."
)
# The first whose word is in the technique's id.
_BY_WORD = {
    "full-house": N_("After each digit that you write, glance along its row, column and box for a lone gap."),
    "hidden-single": N_(
        "Start with the digit that is commonest in the grid. Follow its rows and columns into each box that"
        " lacks it, then try the fullest rows and columns."
    ),
    "naked-single": N_(
        "Try the cells where a well-filled row crosses a well-filled column or box, and count off the digits"
        " that each can see."
    ),
    "pointing": N_(
        "Go through one digit box by box. Whenever a box leaves it only two or three places, see whether they"
        " are in line, and follow that line out of the box."
    ),
    "claiming": N_(
        "Go through one digit row by row, then column by column. Whenever a line leaves it only two or three"
        " places, see whether they share a box, and look at the rest of that box."
    ),
    "remote-pair": N_(
        "Look for four or more cells with the very same two candidates, and try to step from one to the next"
        " along rows, columns and boxes."
    ),
    "hidden-rectangle": N_(
        "Start from a cell with two candidates, and find a rectangle over two boxes whose other corners have"
        " both. At the opposite corner, count each digit’s places in the row and the column."
    ),
    "hidden-": N_(
        "In one row, column or box, count the places of each missing digit. Note the digits with the fewest,"
        " and see whether some of them keep to the same cells."
    ),
    "kraken": N_(
        "Find a finned fish that removes nothing. Take a candidate that it would remove without its fins, and"
        " follow what that candidate forces."
    ),
    "finned": N_(
        "Search for a plain fish of one digit. When one fails only for a stray place or two, see whether"
        " those share a box with one of the fish’s cells, and look for the digit elsewhere in that box."
    ),
    "sashimi": N_(
        "Search one digit for a fish with a corner missing. If the stray places lie in the box of that"
        " corner, look for the digit elsewhere in that box."
    ),
    "x-wing": N_(
        "Take one digit, and list the rows where it has just two places. Look for two of them whose places"
        " line up as the corners of a rectangle. Then do the same with the columns."
    ),
    "skyscraper": N_(
        "Take one digit, and list the rows where it has just two places. Look for two of them that line up at"
        " one end only. Then do the same with the columns."
    ),
    "kite": N_(
        "Take one digit, and find a row and a column where it has just two places each. If one end of each"
        " lies in the same box, look where the other two ends cross."
    ),
    "empty-rectangle": N_(
        "Take one digit, and find a box where its places form an L, a T or a cross. Follow each arm out of"
        " the box until it meets a line in which the digit has just two places."
    ),
    "wxyz-wing": N_(
        "Where a box crosses a row or column, gather the cells with two or three candidates. Look for four"
        " that have only four digits between them."
    ),
    "xyz-wing": N_(
        "Start from a cell with three candidates. Look in its box, and then along its row and column, for two"
        " cells that each have two of those three."
    ),
    "xy-wing": N_(
        "Circle every cell with two candidates. From each, look along its row, column and box for two circled"
        " cells that each share a different digit with it, and share their other digit with each other."
    ),
    "w-wing": N_(
        "Look for two cells with the very same two candidates that don’t see each other. For each of the two"
        " digits, look for a row, column or box in which all its places see one of those cells."
    ),
    "avoidable": N_(
        "Look for a rectangle over two boxes in which you have filled some corners yourself and none is a"
        " clue."
    ),
    "bug": N_(
        "Late in the puzzle, when nearly every empty cell has just two candidates, look for the few that have"
        " more."
    ),
    "medusa": N_(
        "Start where cells with two candidates are thickest, and colour outwards with two pencils until no"
        " link is left."
    ),
    "xy-chain": N_(
        "Circle every cell with two candidates. Suppose that one of them is not its first digit, and follow"
        " what that forces from circle to circle until the same digit turns up."
    ),
    "x-chain": _TWO_PLACES,
    "last-cell": N_("After each digit that you write, see whether its cage or clue has just one cell left."),
    "innie": _RULE_OF_45,
    "outie": _RULE_OF_45,
    "fireworks": N_(
        "Where a row and a column cross in a box, look for digits that have only one place outside that box"
        " in each of the two lines. Then see whether several digits share those same places."
    ),
    "sue-de-coq": N_(
        "Where a box crosses a row or column, look for two or three cells with two more candidates than"
        " cells. Then look in the box and in the line for a cell with just two of those candidates."
    ),
}
_BY_FAMILY = {
    "subsets": N_(
        "With your pencil marks complete, go through each row, column and box, and compare the cells that"
        " have the fewest candidates. Look for some that draw on the same few digits."
    ),
    "fish": N_(
        "Take one digit, and list the rows where it has few places, with their columns. Look for some rows"
        " that use only as many columns as there are rows. Then swap rows and columns."
    ),
    "single-digit": _TWO_PLACES,
    "colouring": _TWO_PLACES,
    "uniqueness": N_(
        "Look for two cells in one row or column with the very same two candidates. Then look across from"
        " them for more cells that have both."
    ),
    "aligned": N_(
        "Look for neighbouring cells that together see several cells with only two candidates, drawn from the"
        " same few digits."
    ),
    "als": N_(
        "In each row, column and box, outline any group of cells with just one more candidate than cells. A"
        " cell with two candidates counts. Then compare the groups that share two digits."
    ),
    "chains": N_(
        "Mark every cell with two candidates, and every digit with two places in a row, column or box."
        " Suppose that one such candidate is false, and follow what that forces from mark to mark."
    ),
    "forcing": N_(
        "Start from a cell with two candidates, or a digit with two places, that sees many others like it."
        " Note on a spare grid what each choice forces."
    ),
    "killer": N_(
        "Start with the smallest cages, and those whose sums are very high or very low. List the ways to"
        " make each sum, and compare them with the cells around."
    ),
    "constraints": N_(
        "Start with the clue whose cells have the fewest candidates, and list the ways in which it can still"
        " be met."
    ),
    "modern": N_(
        "Look before you place anything, and go by the clues: these patterns show where the same few digits"
        " fill some rows and columns and are missing from others."
    ),
    "templates": N_("Choose a digit that is already placed several times, so that it has few ways left."),
}
_OTHERWISE = N_(
    "Fill in all your pencil marks first. Then take one digit or one part of the grid at a time, and"
    " compare it with the diagram."
)


def how_to_spot(technique: str, family: str) -> str:
    # A Franken X-Wing or an ALS-XY-Wing is not found as its namesake is.
    is_namesake = technique.startswith(("franken", "mutant", "als-")) or technique not in NAMES
    own = None if is_namesake else next((text for word, text in _BY_WORD.items() if word in technique), None)
    return _(own or _BY_FAMILY.get(family, _OTHERWISE))
