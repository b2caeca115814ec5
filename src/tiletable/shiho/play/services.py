"""Shiho's work that needs no table."""

from tiletable.game import Service

SERVICES: dict[str, Service] = {}
