// The values behind sets.py, which documents each name. All of it inlines to a few instructions.
#pragma once
#include "sudokit/core/engine/bits.h"

namespace sudokit {

// What every set derives from `&`, `|`, `-`, `of` and `any`.
#define SUDOKIT_SET_ALGEBRA(Set)                                                        \
    static Set of(int a, int b) { return of(a) | of(b); }                               \
    static Set of(int a, int b, int c) { return of(a, b) | of(c); }                     \
    static Set of(int a, int b, int c, int d) { return of(a, b) | of(c, d); }           \
    Set operator+(int member) const { return *this | of(member); }                      \
    Set operator-(int member) const { return *this - of(member); }                      \
    Set& operator&=(Set other) { return *this = *this & other; }                        \
    Set& operator|=(Set other) { return *this = *this | other; }                        \
    Set& operator-=(Set other) { return *this = *this - other; }                        \
    bool operator==(Set other) const { return !(*this ^ other); }                       \
    bool operator!=(Set other) const { return (*this ^ other).any(); }                  \
    bool operator<=(Set other) const { return !(*this - other); }                       \
    bool operator!() const { return !any(); }                                           \
    explicit operator bool() const { return any(); }

template <class Bits> struct OneWord {
    Bits bits;
    explicit OneWord(Bits bits = 0) : bits(bits) {}
    static OneWord of(int member) { return OneWord(Bits(1) << member); }
    OneWord operator&(OneWord other) const { return OneWord(bits & other.bits); }
    OneWord operator|(OneWord other) const { return OneWord(bits | other.bits); }
    OneWord operator^(OneWord other) const { return OneWord(bits ^ other.bits); }
    OneWord operator-(OneWord other) const { return OneWord(bits & ~other.bits); }
    OneWord& operator+=(int member) { return *this = *this + member; }
    OneWord& operator-=(int member) { return *this = *this - member; }
    SUDOKIT_SET_ALGEBRA(OneWord)

    bool any() const { return bits; }
    bool has(int member) const { return bits >> member & 1; }
    int size() const { return count(bits); }
    bool is_single() const { return Bits(bits ^ (bits - 1)) > Bits(bits - 1); }
    bool is_pair() const { return rest().is_single(); }
    bool has_several() const { return rest().any(); }
    int first() const { return lowest(bits); }
    int last() const { return highest(bits); }
    OneWord rest() const { return OneWord(bits & (bits - 1)); }
    OneWord before(int member) const { return OneWord(bits & ((Bits(1) << member) - 1)); }
    OneWord after(int member) const { return OneWord(bits & (~Bits(1) << member)); }
    OneWord when(bool condition) const { return OneWord(bits & (Bits(0) - condition)); }

    struct iterator {
        Bits left;
        int operator*() const { return lowest(left); }
        iterator& operator++() { left &= left - 1; return *this; }
        bool operator!=(iterator) const { return left; }
    };
    iterator begin() const { return {bits}; }
    iterator end() const { return {}; }
};

template <class Member> using SmallSet = OneWord<unsigned>;
typedef OneWord<Word> Houses;

// Four words by name and not as an array, so that the compiler keeps them in registers.
struct Cells {
    Word a, b, c, d;
    explicit Cells(Word a = 0, Word b = 0, Word c = 0, Word d = 0) : a(a), b(b), c(c), d(d) {}
    static Cells of(int cell) {
        Word bit = Word(1) << (cell & 63);
        int word = cell >> 6;
        return Cells(word == 0 ? bit : 0, word == 1 ? bit : 0, word == 2 ? bit : 0, word == 3 ? bit : 0);
    }
    Cells operator&(Cells o) const { return Cells(a & o.a, b & o.b, c & o.c, d & o.d); }
    Cells operator|(Cells o) const { return Cells(a | o.a, b | o.b, c | o.c, d | o.d); }
    Cells operator^(Cells o) const { return Cells(a ^ o.a, b ^ o.b, c ^ o.c, d ^ o.d); }
    Cells operator-(Cells o) const { return Cells(a & ~o.a, b & ~o.b, c & ~o.c, d & ~o.d); }
    Cells& operator+=(int cell) { word_of(cell) |= Word(1) << (cell & 63); return *this; }
    Cells& operator-=(int cell) { word_of(cell) &= ~(Word(1) << (cell & 63)); return *this; }
    SUDOKIT_SET_ALGEBRA(Cells)

    bool any() const { return a | b | c | d; }
    bool has(int cell) const { return (cell < 128 ? (cell < 64 ? a : b) : (cell < 192 ? c : d)) >> (cell & 63) & 1; }
    int size() const { return count(a) + count(b) + (c | d ? count(c) + count(d) : 0); }
    bool is_single() const { return any() && !rest(); }
    bool is_pair() const { return rest().is_single(); }
    bool has_several() const { return rest().any(); }
    int first() const { return a ? lowest(a) : b ? 64 + lowest(b) : c ? 128 + lowest(c) : 192 + lowest(d); }
    int last() const { return d ? 192 + highest(d) : c ? 128 + highest(c) : b ? 64 + highest(b) : highest(a); }
    Cells rest() const {
        if (a) return Cells(a & (a - 1), b, c, d);
        if (b) return Cells(0, b & (b - 1), c, d);
        return c ? Cells(0, 0, c & (c - 1), d) : Cells(0, 0, 0, d & (d - 1));
    }
    Cells before(int cell) const { return *this & first_cells(cell); }
    Cells after(int cell) const { return *this - first_cells(cell + 1); }
    Cells when(bool condition) const { return condition ? *this : Cells(); }

    struct iterator {
        Word now, second, third, fourth;
        int base;
        int operator*() const { return base + lowest(now); }
        iterator& operator++() { now &= now - 1; return settle(); }
        bool operator!=(const iterator&) const { return now; }
        iterator& settle() {
            while (!now && (second | third | fourth)) now = second, second = third, third = fourth, fourth = 0, base += 64;
            return *this;
        }
    };
    iterator begin() const { return iterator{a, b, c, d, 0}.settle(); }
    iterator end() const { return {}; }

private:
    Word& word_of(int cell) { return reinterpret_cast<Word*>(this)[cell >> 6]; }
    static Word low(int n) { return n >= 64 ? ~Word(0) : n <= 0 ? 0 : (Word(1) << n) - 1; }
    static Cells first_cells(int n) { return Cells(low(n), low(n - 64), low(n - 128), low(n - 192)); }
};

template <class Member> struct Range {
    int start, stop;
    Range(int start = 0, int stop = 0) : start(start), stop(stop) {}
    int operator[](int index) const { return start + index; }
    int index(int member) const { return member - start; }
    bool has(int member) const { return start <= member && member < stop; }
    int size() const { return stop - start; }
    Range before(int member) const { return Range(start, member); }
    Range after(int member) const { return Range(member + 1, stop); }

    struct iterator {
        int at, stop;
        int operator*() const { return at; }
        iterator& operator++() { ++at; return *this; }
        bool operator!=(iterator) const { return at < stop; }
    };
    iterator begin() const { return {start, stop}; }
    iterator end() const { return {}; }
};

}
