"""The rules again, on flat records, for search and training (docs/bots.md).

The code here is *kernels*: functions in the small part of Python that Numba compiles. They also
run as they stand, so nothing loads Numba until `compiler.compiled` is asked for one.
"""
