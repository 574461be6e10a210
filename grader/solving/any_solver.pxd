from sudokit.grader.solving.solver cimport Solver

ctypedef fused AnySolver:
    Solver
    object
