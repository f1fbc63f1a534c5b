"""Spreading an offline command's work over the cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Item], Answer], items: Sequence[Item], jobs: int
) -> Iterator[Answer]:
    """Each item's answer, in order. With one job, all runs here, where a debugger can stop it."""
    jobs = min(jobs, len(items), cores())
    if jobs <= 1:
        yield from map(work, items)
        return
    # Each worker has a core to itself, so NumPy's own threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_IGN))
    try:
        yield from pool.map(work, items, chunksize=max(1, min(8, len(items) // (16 * jobs))))
    finally:
        pool.shutdown(cancel_futures=True)
