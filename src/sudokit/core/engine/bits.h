// The machine words behind bits.py.
#pragma once
#if defined(_MSC_VER)
#include <intrin.h>
#endif

namespace sudokit {

typedef unsigned long long Word;

#if defined(_MSC_VER)
inline int lowest(Word bits) { unsigned long at; _BitScanForward64(&at, bits); return at; }
inline int highest(Word bits) { unsigned long at; _BitScanReverse64(&at, bits); return at; }
inline int count(Word bits) { return (int)__popcnt64(bits); }
#else
inline int lowest(Word bits) { return __builtin_ctzll(bits); }
inline int highest(Word bits) { return 63 - __builtin_clzll(bits); }
inline int count(Word bits) { return __builtin_popcountll(bits); }
#endif

inline bool is_single(Word bits) { return (bits ^ (bits - 1)) > bits - 1; }
inline bool is_pair(Word bits) { return is_single(bits & (bits - 1)); }

}
