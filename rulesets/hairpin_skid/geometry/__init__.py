"""Where bodies go and what they meet. It knows nothing of dice, damage or players.

Lengths are millimetres. x runs to the right and y up; angles are degrees, anticlockwise from +x.
"""
