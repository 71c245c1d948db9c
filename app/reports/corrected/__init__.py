"""Leak rates that are corrected for the error of the detector, from a labelled sample."""
