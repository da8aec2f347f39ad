"""Reads cases as JSON, and prints each one's first neighbour sums and last cells as SciPy computes them."""

import json
import sys

import numpy
from scipy.signal import correlate2d


def neighbor_sums(cells, kernel, boundary):
    return correlate2d(cells, kernel, mode="same", boundary="wrap" if boundary == "toroidal" else "fill")


def run(rows, rule, boundary, generations):
    cells = numpy.array(rows)
    kernel = numpy.array(rule["kernel"])
    first_sums = neighbor_sums(cells, kernel, boundary)
    for _ in range(generations):
        sums = neighbor_sums(cells, kernel, boundary)
        cells = numpy.where(cells, numpy.isin(sums, rule["survival"]), numpy.isin(sums, rule["birth"])).astype(int)
    return {"sums": first_sums.tolist(), "cells": cells.tolist()}


json.dump([run(**case) for case in json.load(sys.stdin)], sys.stdout)
