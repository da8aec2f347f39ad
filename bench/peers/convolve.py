"""Steps a torus with SciPy. Cells come and go as bytes on the standard streams, and the seconds go to stderr."""

import json
import sys
import time

import numpy
from scipy.signal import convolve2d


def run(width: int, height: int, generations: int, birth: list, survival: list, kernel: list) -> None:
    cells = numpy.frombuffer(sys.stdin.buffer.read(), numpy.uint8).reshape(height, width)
    flipped = numpy.flip(kernel)  # A convolution flips it back.
    counts = numpy.arange(flipped.sum() + 1)
    born, survives = numpy.isin(counts, birth), numpy.isin(counts, survival)

    start = time.perf_counter()
    for _ in range(generations):
        sums = convolve2d(cells, flipped, mode="same", boundary="wrap")
        cells = numpy.where(cells, survives[sums], born[sums])
    print(time.perf_counter() - start, file=sys.stderr)
    sys.stdout.buffer.write(cells.tobytes())


run(**json.loads(sys.argv[1]))
