"""The models of the data files: teams, the catalogue, templates and tables."""
