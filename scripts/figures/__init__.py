"""The figures that stand for seats."""
