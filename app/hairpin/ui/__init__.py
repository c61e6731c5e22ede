"""The window. This file and `system` import no Qt, so that they work where Qt cannot start."""
