"""The built-in kinds. They reach the registry through an entry point, as a plug-in's do."""

from sudokit.constraints.arrow import Arrow
from sudokit.constraints.between_line import BetweenLine
from sudokit.constraints.cage import Cage
from sudokit.constraints.chess_moves import AntiKing, AntiKnight
from sudokit.constraints.clone import Clone
from sudokit.constraints.diagonal import Diagonal
from sudokit.constraints.disjoint_groups import DisjointGroups
from sudokit.constraints.extra_regions import ExtraRegion, Windows
from sudokit.constraints.extremes import Maximum, Minimum
from sudokit.constraints.kropki import AllBlackDots, BlackDot, NonConsecutive, WhiteDot
from sudokit.constraints.little_killer import LittleKiller
from sudokit.constraints.palindrome import Palindrome
from sudokit.constraints.parity import Even, Odd
from sudokit.constraints.quadruple import Quadruple
from sudokit.constraints.renban import Renban
from sudokit.constraints.sandwich import Sandwich
from sudokit.constraints.thermometer import Thermometer
from sudokit.constraints.whispers import Whispers
from sudokit.constraints.xv import XV, AllXV

KINDS = (
    Diagonal, Windows, ExtraRegion, DisjointGroups, AntiKnight, AntiKing, Cage, WhiteDot, BlackDot,
    NonConsecutive, AllBlackDots, XV, AllXV, Odd, Even, Minimum, Maximum, Thermometer, Arrow, LittleKiller,
    Sandwich, Quadruple, BetweenLine, Palindrome, Clone, Renban, Whispers,
)  # fmt: skip
