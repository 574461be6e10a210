// The views behind wide_sets.py, which documents each name.
#pragma once
#include "sudokit/core/engine/arrays.h"
#include "sudokit/core/engine/sets.h"

namespace sudokit {

// Blocks of 256 members. The first is worked on outside each loop, since it is often the only one.
template <class Member> struct WideSet {
    Cells* blocks;
    int length;
    static int blocks_for(int members) { return members > 256 ? (members + 255) >> 8 : 1; }
    WideSet() : blocks(nullptr), length(0) {}
    WideSet(Cells* blocks, int length) : blocks(blocks), length(length) {}
    WideSet(PyObject* owner, int most) : WideSet(Values<Cells>(owner, blocks_for(most)).values, blocks_for(most)) {}
    void fit(int members) { length = blocks_for(members); }
    Word* words() const { return reinterpret_cast<Word*>(blocks); }

    bool has(int member) const { return words()[member >> 6] >> (member & 63) & 1; }
    void add(int member) const { words()[member >> 6] |= Word(1) << (member & 63); }
    void discard(int member) const { words()[member >> 6] &= ~(Word(1) << (member & 63)); }
    void clear() const {
        blocks[0] = Cells();
        for (int i = 1; i < length; i++) blocks[i] &= blocks[0];
    }
    void copy_from(WideSet other) const { unite(other, other); }
    void unite(WideSet these, WideSet those) const {
        blocks[0] = these.blocks[0] | those.blocks[0];
        for (int i = 1; i < length; i++) blocks[i] = these.blocks[i] | those.blocks[i];
    }
    bool intersect(WideSet these, WideSet those) const {
        Cells found = blocks[0] = these.blocks[0] & those.blocks[0];
        for (int i = 1; i < length; i++) found |= blocks[i] = these.blocks[i] & those.blocks[i];
        return found.any();
    }
    int size() const {
        int total = 0;
        for (int i = 0; i < length; i++) total += blocks[i].size();
        return total;
    }

    struct iterator {
        const Word* words;
        Word now;
        int at, last;
        int operator*() const { return at << 6 | lowest(now); }
        iterator& operator++() { now &= now - 1; return settle(); }
        bool operator!=(const iterator&) const { return now; }
        iterator& settle() {
            while (!now && at < last) now = words[++at];
            return *this;
        }
    };
    iterator begin() const { return iterator{words(), words()[0], 0, 4 * length - 1}.settle(); }
    iterator end() const { return {}; }
};

template <class Key, class Member> struct WideSets {
    Rows<Cells> rows;
    WideSets() {}
    WideSets(PyObject* owner, int keys, int most) : rows(owner, keys, WideSet<Member>::blocks_for(most)) {}
    void fit(int members) { rows.width = WideSet<Member>::blocks_for(members); }
    WideSet<Member> operator[](int key) const { return {rows[key].values, int(rows.width)}; }
};

}
