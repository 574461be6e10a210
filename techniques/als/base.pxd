cdef class AlsTechnique(Technique):
    cdef AlmostLockedSets sets
    cdef RestrictedCommons links
    cdef Victims victims
    cdef Array[Int, AlsDigit] path
    cdef dict best

    cdef Bool improves(self, Word key, Int rank)
    cdef Bool conclude_chain(self, Int length, Digits digits, Int rank)
    cdef void state_chain(self, Int length, Digit digit)
    cdef void name_chain(self, Int length)

cdef Cells seeing_both(AlmostLockedSets sets, Als one, Als other, Digit digit)
cdef Bool is_restricted(AlmostLockedSets sets, Als one, Als other, Digit digit)
cdef Word fingerprint(Word key, Cells cells, Digit digit)
