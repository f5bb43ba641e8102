"""The layers' formulas in float64, and how to tell which of them a function computes.

Every tool that finds layers in a model builds on this, so it imports no framework.
"""
