"""All that a finder takes from the core, behind one name."""

from sudokit.core.engine.arrays import *
from sudokit.core.engine.bits import *
from sudokit.core.engine.board import Board as Board
from sudokit.core.engine.clauses import Clauses as Clauses
from sudokit.core.engine.findings import Findings as Findings
from sudokit.core.engine.layout import Layout as Layout
from sudokit.core.engine.numbers import *
from sudokit.core.engine.sets import *
from sudokit.core.engine.terms import *
from sudokit.core.engine.wide_sets import *
