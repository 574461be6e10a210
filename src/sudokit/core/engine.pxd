# All that a compiled module takes from the core, behind one name.

from sudokit.core.arrays cimport *
from sudokit.core.bits cimport *
from sudokit.core.bitsets cimport *
from sudokit.core.board cimport Board
from sudokit.core.findings cimport Findings
from sudokit.core.layout cimport Layout
