"""A group's own boards and teams: the library, drafts, and the options that pick them."""
