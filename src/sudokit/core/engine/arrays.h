// The views behind arrays.py, which documents each name. None checks its bounds.
#pragma once
#include <Python.h>
#include <cstring>
#include <new>

namespace sudokit {

inline char* zeroed(PyObject* owner, Py_ssize_t size) {
    PyObject* memory = PyImport_ImportModule("sudokit.core.engine.memory");
    PyObject* block = memory ? PyObject_CallMethod(memory, "zeroed", "On", owner, size) : nullptr;
    Py_buffer view;
    bool failed = !block || PyObject_GetBuffer(block, &view, PyBUF_WRITABLE);
    Py_XDECREF(memory);
    Py_XDECREF(block);
    if (failed) throw std::bad_alloc();
    char* start = (char*)view.buf;
    PyBuffer_Release(&view);
    return start;
}

template <class Value> struct Values {
    Value* values;
    Values(Value* values = nullptr) : values(values) {}
    Values(PyObject* owner, Py_ssize_t length) : values((Value*)zeroed(owner, length * sizeof(Value))) {}
    Value& operator[](Py_ssize_t key) const { return values[key]; }
    void clear(int length) const { memset((void*)values, 0, length * sizeof(Value)); }
    void copy_from(Values other, int length) const { memcpy(values, other.values, length * sizeof(Value)); }
};

template <class Value> struct Rows {
    Values<Value> all;
    Py_ssize_t width;
    Rows() : width(0) {}
    Rows(PyObject* owner, Py_ssize_t rows, Py_ssize_t width) : all(owner, rows * width), width(width) {}
    Values<Value> operator[](Py_ssize_t row) const { return all.values + row * width; }
    void clear(int rows) const { all.clear(rows * width); }
    void copy_from(Rows other, int rows) const { all.copy_from(other.all, rows * width); }
};

// The kinds of key are for mypy alone.
template <class Key, class Value> using Array = Values<Value>;
template <class Row, class Key, class Value> using Table = Rows<Value>;

// The length is stored before the values, so that copies of a stack are the same stack, as in Python.
template <class Value> struct Stack {
    Py_ssize_t* length;
    static Py_ssize_t words_for(Py_ssize_t most) { return 2 + most * sizeof(Value) / sizeof(Py_ssize_t); }
    Stack(Py_ssize_t* length = nullptr) : length(length) {}
    Stack(PyObject* owner, Py_ssize_t most) : length(Values<Py_ssize_t>(owner, words_for(most)).values) {}
    Value& operator[](Py_ssize_t index) const { return ((Value*)(length + 1))[index]; }
    int size() const { return (int)*length; }
    bool operator!() const { return !*length; }
    explicit operator bool() const { return *length; }
    void push(Value value) const { (*this)[(*length)++] = value; }
    void push_if(Value value, bool wanted) const { (*this)[*length] = value; *length += wanted; }
    Value pop() const { return (*this)[--*length]; }
    Value top() const { return (*this)[*length - 1]; }
    void clear() const { *length = 0; }
    void truncate(int kept) const { *length = kept; }
    void copy_from(Stack other) const { memcpy(length, other.length, sizeof *length + *other.length * sizeof(Value)); }

    struct iterator {
        Py_ssize_t* length;
        Py_ssize_t at;
        Value& operator*() const { return Stack(length)[at]; }
        iterator& operator++() { ++at; return *this; }
        bool operator!=(iterator) const { return at < *length; }
    };
    iterator begin() const { return {length, 0}; }
    iterator end() const { return {}; }
};

template <class Key, class Value> struct Stacks {
    Rows<Py_ssize_t> rows;
    Stacks() {}
    Stacks(PyObject* owner, Py_ssize_t keys, Py_ssize_t most) : rows(owner, keys, Stack<Value>::words_for(most)) {}
    Stack<Value> operator[](Py_ssize_t key) const { return rows[key].values; }
};

}
