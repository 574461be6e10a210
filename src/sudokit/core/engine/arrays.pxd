# The C++ views behind arrays.py, which documents each name.

from sudokit.core.engine.bits cimport Int, Word

cdef extern from "sudokit/core/engine/arrays.h" namespace "sudokit":
    char* zeroed(list, Py_ssize_t) except +

    cdef cppclass Array[Key, Value]:
        Array()
        Array(list, Py_ssize_t) except +
        Value& operator[](Py_ssize_t)
        void clear(int)
        void copy_from(Array[Key, Value], int)

    cdef cppclass Table[Row, Key, Value]:
        Table()
        Table(list, Py_ssize_t, Py_ssize_t) except +
        Array[Key, Value] operator[](Py_ssize_t)
        void clear(int)
        void copy_from(Table[Row, Key, Value], int)

    cdef cppclass Stack[Value]:
        Stack()
        Stack(list, Py_ssize_t) except +
        cppclass iterator:
            Value& operator*()
            iterator operator++()
            bint operator!=(iterator)
        iterator begin()
        iterator end()
        Value& operator[](Py_ssize_t)
        int size()
        bint operator!()
        bint operator bool()
        void push(Value)
        void push_if(Value, bint)
        Value pop()
        Value top()
        void clear()
        void truncate(int)
        void copy_from(Stack[Value])

    cdef cppclass Stacks[Key, Value]:
        Stacks()
        Stacks(list, Py_ssize_t, Py_ssize_t) except +
        Stack[Value] operator[](Py_ssize_t)

ctypedef Array[Int, Int] Ints
ctypedef Array[Int, Word] Words
ctypedef Table[Int, Int, Int] IntTable
ctypedef Table[Int, Int, Word] WordTable
