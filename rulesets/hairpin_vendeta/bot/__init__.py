"""How the computer players choose."""
