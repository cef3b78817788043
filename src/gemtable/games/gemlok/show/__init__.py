"""The game as people and programs see it: views, words, pictures and tensors."""
