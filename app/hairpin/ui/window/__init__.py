"""The main window: its frame, its menus, and the way from page to page."""
