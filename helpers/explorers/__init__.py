"""One explorer for each lesson. Call it with no arguments, or preset any control by name."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
