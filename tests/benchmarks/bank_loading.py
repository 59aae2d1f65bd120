"""How long 100,000 rows take to load, against `list(csv.reader(file))`. The target is 20 times.

Run it from the project's root: python -m tests.benchmarks.bank_loading
"""

import csv
import sys
import tempfile
import time
from pathlib import Path

from qtgames.banks.reading import read_file

ROWS = 100_000
TARGET = 20


def options(n):
    return [f"City {n}", f"Town {n}", "İzmir", f"{n} Mile Creek"]


def question(n):
    return f"Which place is number {n} on the list?"


TABLES = {
    "native": lambda n: [n + 1, n % 3 + 1, question(n), *options(n), "abcd"[n % 4]],
    "text keys": lambda n: [question(n), *options(n), options(n)[n % 4]],
    "short sums": lambda n: [f"{n}+1?", n, n + 1, n + 2, n + 3, n % 4 + 1],
}


def cpu_seconds(work):
    start = time.process_time()
    result = work()
    seconds = time.process_time() - start
    assert len(result) == ROWS
    return seconds


def measure(path):
    def split():
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.reader(file))

    runs = [(cpu_seconds(split), cpu_seconds(lambda: read_file(path).questions)) for _ in range(3)]
    return map(min, zip(*runs, strict=True))


def main():
    worst = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bank.csv")
        for name, row in TABLES.items():
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(map(row, range(ROWS)))
            floor, taken = measure(path)
            worst = max(worst, taken / floor)
            print(
                f"{name:12} csv.reader {floor:.3f} s, read_file {taken:.2f} s: {taken / floor:.1f}×"
            )
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())
