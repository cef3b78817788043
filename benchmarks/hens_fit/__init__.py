"""Fitting the weights of Gem Hens' `expert`."""
