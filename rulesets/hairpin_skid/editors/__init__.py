"""Skid's editors: tables, templates and teams."""
