# The C arrays behind arrays.py, which documents each name.

from libc.string cimport memcpy, memset

from sudokit.core.engine.bits cimport Cells, Word

ctypedef int* Ints
ctypedef int** Table
ctypedef Word* Words
ctypedef Cells* CellSets

cdef inline char* zeroed(list owner, Py_ssize_t size) except NULL:
    # The system hands out zeroed pages only as they are touched, so generous limits cost nothing.
    cdef bytes block = bytes(max(size, 8))
    owner.append(block)
    return <char*>block

cdef inline Ints new_ints(list owner, Py_ssize_t length) except NULL:
    return <Ints>zeroed(owner, length * sizeof(int))

cdef inline Words new_words(list owner, Py_ssize_t length) except NULL:
    return <Words>zeroed(owner, length * sizeof(Word))

cdef inline CellSets new_cell_sets(list owner, Py_ssize_t length) except NULL:
    return <CellSets>zeroed(owner, length * sizeof(Cells))

cdef inline void** zeroed_rows(list owner, Py_ssize_t rows, Py_ssize_t row_size) except NULL:
    # The rows share one block, so a whole table is copied or cleared in one call.
    cdef void** table = <void**>zeroed(owner, rows * sizeof(void*))
    cdef char* block = zeroed(owner, rows * row_size)
    cdef Py_ssize_t row
    for row in range(rows):
        table[row] = block + row * row_size
    return table

cdef inline Table new_table(list owner, Py_ssize_t rows, Py_ssize_t columns) except NULL:
    return <Table>zeroed_rows(owner, rows, columns * sizeof(int))

cdef inline void copy_ints(Ints target, Ints source, int length) noexcept:
    memcpy(target, source, length * sizeof(int))

cdef inline void copy_words(Words target, Words source, int length) noexcept:
    memcpy(target, source, length * sizeof(Word))

cdef inline void copy_cell_sets(CellSets target, CellSets source, int length) noexcept:
    memcpy(target, source, length * sizeof(Cells))

cdef inline void copy_table(Table target, Table source, int rows, int columns) noexcept:
    memcpy(target[0], source[0], rows * columns * sizeof(int))

cdef inline void clear_ints(Ints target, int length) noexcept:
    memset(target, 0, length * sizeof(int))

cdef inline void clear_words(Words target, int length) noexcept:
    memset(target, 0, length * sizeof(Word))

cdef inline void clear_cell_sets(CellSets target, int length) noexcept:
    memset(target, 0, length * sizeof(Cells))

cdef inline void clear_table(Table target, int rows, int columns) noexcept:
    memset(target[0], 0, rows * columns * sizeof(int))
