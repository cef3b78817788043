"""For the real box: the print set, the editor's form and the score pad."""
