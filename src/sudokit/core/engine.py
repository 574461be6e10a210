"""The engine's vocabulary, for a module that runs uncompiled. Compiled, it comes from engine.pxd."""

from sudokit.core.arrays import *
from sudokit.core.bits import *
from sudokit.core.bitsets import *
from sudokit.core.board import Board as Board
from sudokit.core.findings import Findings as Findings
from sudokit.core.layout import Layout as Layout
