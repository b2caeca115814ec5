"""Shiho, a stacking game of lines and memory, as written down by Zach Senchuk."""

from tiletable.shiho.game import Game

__all__ = ["Game"]
