"""Run documented framework errors and their fixes on real releases, and judge what happens.

`__init__.pyi` lists the public API. Each name is imported on first use, so this import is cheap.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
