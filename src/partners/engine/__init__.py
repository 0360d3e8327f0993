"""The rules again, on flat records, for search and training (docs/bots.md).

The code here is *kernels*: functions in the small part of Python that Numba compiles. They also
run as they stand, so nothing loads Numba until `compiler.compiled` is asked for one.

Kernels write `+ 0` after reading a narrow field, such as a byte, to make it a 64-bit number. Numba
would otherwise keep the narrow type, and compile the function that it is passed to once more.
"""
