"""Shiho's work that needs no table."""

from tiletable.game import Service
from tiletable.shiho.services import SERVICES as ENGINE_SERVICES

SERVICES: dict[str, Service] = {**ENGINE_SERVICES}
