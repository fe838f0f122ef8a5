"""The tidy form of what the lessons of From Line to Network build by hand."""

import lazy_loader

# Names load on first use (see __init__.pyi), so a worker process starts without pandas.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
