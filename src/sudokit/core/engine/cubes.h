// The value behind cubes.py, which documents each name. A cube lives in nine vector registers.
#pragma once
#include "sudokit/core/engine/arrays.h"

#if defined(__GNUC__)
#define SUDOKIT_INLINE __attribute__((always_inline))
#else
#define SUDOKIT_INLINE
#endif

namespace sudokit {

// The three layers of one row and column, and a fourth word that stays zero.
#if defined(__GNUC__) && !defined(SUDOKIT_PLAIN_WORDS)
typedef unsigned Layers __attribute__((vector_size(16)));
#else
struct Layers {
    unsigned a, b, c, padding;
    SUDOKIT_INLINE unsigned operator[](int at) const { return at == 0 ? a : at == 1 ? b : at == 2 ? c : 0; }
};
#define SUDOKIT_BY_WORD(op) \
    SUDOKIT_INLINE inline Layers operator op(Layers x, Layers y) { return {x.a op y.a, x.b op y.b, x.c op y.c, 0}; }
SUDOKIT_BY_WORD(&) SUDOKIT_BY_WORD(|) SUDOKIT_BY_WORD(^) SUDOKIT_BY_WORD(+) SUDOKIT_BY_WORD(-)
SUDOKIT_INLINE inline Layers operator~(Layers x) { return {~x.a, ~x.b, ~x.c, 0}; }
SUDOKIT_INLINE inline Layers operator<<(Layers x, int by) { return {x.a << by, x.b << by, x.c << by, 0}; }
SUDOKIT_INLINE inline Layers operator>>(Layers x, int by) { return {x.a >> by, x.b >> by, x.c >> by, 0}; }
#endif

// Spelt out and not looped over, so that the compiler does equal work only once.
#define SUDOKIT_EACH(value)                                                                \
    {                                                                                      \
        auto at = [&](int row, int column) SUDOKIT_INLINE -> Layers { return value; };     \
        return Cube(at(0, 0), at(0, 1), at(0, 2), at(1, 0), at(1, 1), at(1, 2), at(2, 0), at(2, 1), at(2, 2)); \
    }

struct Cube {
    Layers v[3][3];
    SUDOKIT_INLINE Cube() {}
    SUDOKIT_INLINE static Cube of(unsigned word) SUDOKIT_EACH((Layers{word, word, word, 0}))
    SUDOKIT_INLINE static Cube load(Values<int> words) SUDOKIT_EACH(read(&words[12 * row + 4 * column]))
    SUDOKIT_INLINE void store(Values<int> words) const {
        for (int at = 0; at < 9; at++) memcpy(&words[4 * at], &v[at / 3][at % 3], sizeof(Layers));
    }

    SUDOKIT_INLINE Cube operator&(const Cube& o) const SUDOKIT_EACH(v[row][column] & o.v[row][column])
    SUDOKIT_INLINE Cube operator|(const Cube& o) const SUDOKIT_EACH(v[row][column] | o.v[row][column])
    SUDOKIT_INLINE Cube operator^(const Cube& o) const SUDOKIT_EACH(v[row][column] ^ o.v[row][column])
    SUDOKIT_INLINE Cube operator+(const Cube& o) const SUDOKIT_EACH(v[row][column] + o.v[row][column])
    SUDOKIT_INLINE Cube operator-(const Cube& o) const SUDOKIT_EACH(v[row][column] - o.v[row][column])
    SUDOKIT_INLINE Cube without(const Cube& o) const SUDOKIT_EACH(v[row][column] & ~o.v[row][column])
    SUDOKIT_INLINE Cube operator<<(int by) const SUDOKIT_EACH(v[row][column] << by)
    SUDOKIT_INLINE Cube operator>>(int by) const SUDOKIT_EACH(v[row][column] >> by)

    SUDOKIT_INLINE Cube rows_on(int by) const SUDOKIT_EACH(v[(row + by) % 3][column])
    SUDOKIT_INLINE Cube columns_on(int by) const SUDOKIT_EACH(v[row][(column + by) % 3])
    SUDOKIT_INLINE Cube layers_on(int by) const SUDOKIT_EACH(turn(v[row][column], by))
    SUDOKIT_INLINE Cube any_row() const SUDOKIT_EACH(v[0][column] | v[1][column] | v[2][column])
    SUDOKIT_INLINE Cube any_column() const SUDOKIT_EACH(v[row][0] | v[row][1] | v[row][2])
    SUDOKIT_INLINE Cube every_row() const SUDOKIT_EACH(v[0][column] & v[1][column] & v[2][column])
    SUDOKIT_INLINE Cube every_column() const SUDOKIT_EACH(v[row][0] & v[row][1] & v[row][2])
    SUDOKIT_INLINE Cube sum_of_rows() const SUDOKIT_EACH(v[0][column] + v[1][column] + v[2][column])

    SUDOKIT_INLINE bool any() const {
        Layers all = any_row().any_column().v[0][0];
        unsigned long long halves[2];
        memcpy(halves, &all, sizeof all);
        return halves[0] | halves[1];
    }
    SUDOKIT_INLINE unsigned interleaved(int layer) const {
        return (spread(0) | spread(1) << 3 | spread(2) << 6)[layer];
    }

private:
    SUDOKIT_INLINE Cube(Layers a, Layers b, Layers c, Layers d, Layers e, Layers f, Layers g, Layers h, Layers i)
        : v{{a, b, c}, {d, e, f}, {g, h, i}} {}
    SUDOKIT_INLINE Layers spread(int row) const { return v[row][0] | v[row][1] << 1 | v[row][2] << 2; }
    SUDOKIT_INLINE static Layers turn(Layers x, int by) {
        return Layers{x[by % 3], x[(by + 1) % 3], x[(by + 2) % 3], x[3]};
    }
    SUDOKIT_INLINE static Layers read(const int* words) {
        Layers found;
        memcpy(&found, words, sizeof found);
        return found;
    }
};

}
