"""Prometheus metrics, read from plain counters when they are asked for."""

from collections.abc import Iterator
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import PROCESS_COLLECTOR, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from tiletable.server.http.auth import TABLES
from tiletable.server.http.sockets import CONNECTIONS

routes = web.RouteTableDef()


@dataclass(eq=False)
class _NodeCollector(Collector):
    app: web.Application

    def collect(self) -> Iterator[Metric]:
        tables, sockets = self.app[TABLES], self.app[CONNECTIONS].open
        node = tables.node
        yield from PROCESS_COLLECTOR.collect()
        yield GaugeMetricFamily("tiletable_tables", "Tables in memory.", len(tables.loaded))
        yield GaugeMetricFamily("tiletable_sockets", "Open WebSockets.", len(sockets))
        yield CounterMetricFamily("tiletable_actions", "Changes stored.", node.entries_written)
        yield CounterMetricFamily("tiletable_commits", "Batches written.", node.log.commits)
        yield CounterMetricFamily(
            "tiletable_commit_seconds", "Time spent writing batches.", node.log.commit_seconds
        )
        refusals = CounterMetricFamily("tiletable_refusals", "Refusals.", labels=["status"])
        for status, count in sorted(node.refusals.items()):
            refusals.add_metric([str(status)], count)
        yield refusals


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
    return web.Response(body=generate_latest(_NodeCollector(request.app)), headers=headers)
