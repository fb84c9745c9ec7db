"""The solver's inner loops: plain Python that Cython compiles with the types in each `.pxd`.

Nothing here may make a Python object once a search runs, since it runs without the GIL. The
searches and the network's layers work on integers, so compiled and interpreted code give the same
answers. Sizes and packed fields are named in `codes`. Private.
"""

__all__: list[str] = []
