# The pointers behind raw.py, which documents each name.

from cpython.bytearray cimport PyByteArray_AS_STRING
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.string cimport memcpy, memset

from sudokit.core.engine.arrays cimport zeroed

ctypedef unsigned char Byte
ctypedef Byte* Raw

cdef inline Raw new_raw(list owner, Py_ssize_t length) except NULL:
    return <Raw>zeroed(owner, length)

cdef inline Raw reading(bytes data) noexcept:
    return <Raw>PyBytes_AS_STRING(data)

cdef inline Raw writing(bytearray data) noexcept:
    return <Raw>PyByteArray_AS_STRING(data)

cdef inline Raw skip(Raw data, Py_ssize_t length) noexcept:
    return data + length

cdef inline bytes as_bytes(Raw data, Py_ssize_t length):
    return PyBytes_FromStringAndSize(<char*>data, length)

cdef inline void copy_raw(Raw target, Raw source, Py_ssize_t length) noexcept:
    memcpy(target, source, length)

cdef inline void clear_raw(Raw target, Py_ssize_t length) noexcept:
    memset(target, 0, length)
