"""Checks a board's looks by plain geometry, which shares nothing with the generator's."""

from itertools import combinations


def _distance(point, line):
    start, end = line
    along = min(1, max(0, ((point - start) / (end - start)).real))
    return abs(point - start - along * (end - start))


def assert_looks_good(board):
    def at(cell):
        return complex(*board.place(cell))

    lines = [(at(start), at(end)) for start, end in {**board.ladders, **board.snakes}.items()]
    assert board.ladders
    assert board.snakes
    assert board.questions
    assert len(lines) >= board.last / 14
    for start, end in lines:
        assert abs(end.imag - start.imag) >= max(1, abs(end.real - start.real))
    for (start, end), other in combinations(lines, 2):
        points = (start + (end - start) * step / 40 for step in range(41))
        assert min(_distance(point, other) for point in points) > 0.45
    for cell in board.questions:
        assert min(_distance(at(cell), line) for line in lines) > 0.45
    for cell in range(1, board.last + 1):
        assert min(_distance(at(cell), line) for line in lines) <= 4.5
