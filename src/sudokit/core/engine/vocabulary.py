"""The engine's vocabulary, for a module that runs uncompiled. Compiled, it comes from engine.pxd."""

from sudokit.core.engine.arrays import *
from sudokit.core.engine.bits import *
from sudokit.core.engine.bitsets import *
from sudokit.core.engine.board import Board as Board
from sudokit.core.engine.findings import Findings as Findings
from sudokit.core.engine.layout import Layout as Layout
