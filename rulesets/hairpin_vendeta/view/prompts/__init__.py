"""Each question in words, with what its options would do."""
