cdef Int write_edges(Sieve sieve, Int root, Int places, Words pool, Int start, Int most)
cdef Int sift_edges(Sieve sieve, Int places, Words pool, Int start, Int length, Int target)
