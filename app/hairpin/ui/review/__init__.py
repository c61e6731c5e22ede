"""The page that looks back on a game: was it luck?"""
