"""Fitting the networks of Gemlok's `expert`."""
