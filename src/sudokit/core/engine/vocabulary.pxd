# All that a compiled module takes from the core, behind one name.

from sudokit.core.engine.arrays cimport *
from sudokit.core.engine.bits cimport *
from sudokit.core.engine.bitsets cimport *
from sudokit.core.engine.board cimport Board
from sudokit.core.engine.findings cimport Findings
from sudokit.core.engine.layout cimport Layout
