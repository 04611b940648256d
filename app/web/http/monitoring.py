"""For whoever runs the server: `/healthz` and `/metrics`."""

from collections.abc import Iterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from app.tables.refusal import NotFound, require
from app.web.site import Site, site_of

router = APIRouter()


@router.get("/healthz")
async def health(request: Request) -> Response:
    if site_of(request).rooms.services.store.health.good:
        return PlainTextResponse("ok\n")
    return PlainTextResponse("the database takes no writes\n", 503)


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    site = site_of(request)
    require(site.settings.metrics, "no_such_page", NotFound)
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Figures(site))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class _Figures(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        rooms, services = self._site.rooms, self._site.rooms.services
        yield GaugeMetricFamily("tablee_rooms", "Tables loaded in memory", len(rooms.loaded))
        yield GaugeMetricFamily("tablee_sockets", "Open sockets", self._site.limits.sockets.total())
        yield GaugeMetricFamily(
            "tablee_database_up", "1 while moves can be stored", services.store.health.good
        )
        stored = CounterMetricFamily("tablee_entries", "Entries stored by this server", labels=["command"])
        for command, count in services.stored.items():
            stored.add_metric([command], count)
        yield stored
