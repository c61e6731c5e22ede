"""What each part does in play: a class for each, which `moments.EFFECTS` lists by its id."""

from importlib import import_module
from pkgutil import walk_packages

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
