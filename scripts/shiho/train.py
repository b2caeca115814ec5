"""Trains the network for one number of players: python -m scripts.shiho.train 4 --batches 2000"""

import argparse
import ctypes
import struct
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hatch_build import NATIVE, compile_library
from tiletable.shiho.engine import network_file

# The size of the layers after the first, in network.h.
UPPER_FLOATS = 32 + 64 * 32 + 8 + 32 * 8 + 8


def train(library: ctypes.CDLL, args: argparse.Namespace) -> None:
    rng = Random(args.seed)
    elements = args.players * args.elements
    floats = library.network_floats(elements)
    layout = struct.Struct(f"<{floats}e")
    network = (ctypes.c_float * floats)()
    if args.resume:
        network[:] = layout.unpack(args.resume.read_bytes())
    else:
        network[:] = [rng.gauss(0, 0.15 if n < UPPER_FLOATS else 0.03) for n in range(floats)]
    output = args.output or network_file(args.players, args.elements)
    report = (ctypes.c_double * 4)()
    for batch in range(1, args.batches + 1):
        rate = ctypes.c_float(args.rate * (1.02 - batch / args.batches))
        seed = ctypes.c_uint64(rng.getrandbits(64))
        temperature = ctypes.c_float(args.temperature)
        library.train_batch(network, elements, args.players, temperature, rate, seed, report)
        if batch % 100 == 0 or batch == args.batches:
            games, draws, positions, squared_error = report
            print(
                f"batch {batch}: {draws / games:.0%} draws, {positions / games:.0f} moves a game, "
                f"error {squared_error / positions:.4f}, {time.process_time():.0f} CPU s",
                flush=True,
            )
            report[:] = [0] * 4
            output.write_bytes(layout.pack(*network))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=range(2, 8))
    parser.add_argument("--elements", type=int, choices=(1, 2), default=1, help="of each player")
    parser.add_argument("--batches", type=int, default=1000, help="of 32,768 positions")
    parser.add_argument(
        "--temperature", type=float, default=0.03, help="how carelessly self-play moves"
    )
    parser.add_argument("--rate", type=float, default=0.01, help="falls to nothing over the run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", type=Path, help="a network to go on from")
    parser.add_argument("--output", type=Path, help="default: the one in the package")
    args = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        sources = [Path(__file__).with_name("train.c"), NATIVE / "network.c"]
        flags = ["-O3", "-march=native", "-ffast-math"]
        train(ctypes.CDLL(str(compile_library(sources, Path(folder, "train"), flags))), args)


if __name__ == "__main__":
    main()
