"""Shiho for PettingZoo and OpenSpiel. Each needs its extra."""
