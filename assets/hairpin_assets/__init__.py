"""Art, icons and the theme, as files."""
