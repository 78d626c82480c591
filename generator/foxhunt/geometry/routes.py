"""Cheapest routes, by Dijkstra's search."""

import heapq
import math
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

Node = TypeVar("Node", int, tuple[int, int])


class Reached(NamedTuple, Generic[Node]):
    cost: float
    previous: Node  # an origin is its own


def cheapest_routes(
    origins: Iterable[Node],
    steps: Callable[[Node], Iterable[tuple[Node, float]]],
    most: float = math.inf,
) -> dict[Node, Reached[Node]]:
    """All that can be reached for at most `most`, cheapest first.

    `steps` gives a node's neighbours, each with the cost of stepping there.
    """
    reached: dict[Node, Reached[Node]] = {}
    queue = sorted((0.0, origin, origin) for origin in origins)
    offers = {origin: (0.0, origin) for _, origin, _ in queue}  # the best way yet to each, so no worse one is queued
    while queue:
        cost, node, previous = heapq.heappop(queue)
        if node in reached:
            continue
        reached[node] = Reached(cost, previous)
        for other, toll in steps(node):
            if other in reached:
                continue
            offer = (cost + toll, node)
            if offer[0] <= most and (other not in offers or offer < offers[other]):
                offers[other] = offer
                heapq.heappush(queue, (offer[0], other, node))
    return reached


def route_to(end: Node, reached: Mapping[Node, Reached[Node]]) -> list[Node]:
    """The way from the nearest origin to a node that was reached."""
    route = [end]
    while (previous := reached[route[-1]].previous) != route[-1]:
        route.append(previous)
    return route[::-1]
