"""Damaged boards and records get a result or a clear refusal, and never a traceback."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from qtgames import assets
from qtgames.cli.main import main

RECORDS = sorted((Path(__file__).parent.parent / "formats").glob("*/*-record.json"))
COMMANDS = {
    "record": (["replay"], RECORDS),
    "board": (
        ["board", "analyze"],
        [min(assets.BOARDS.glob("*.json"), key=lambda p: p.stat().st_size)],
    ),
}

ODD_VALUES = st.recursive(
    st.sampled_from([None, True, 0, -1, 1, 2, 5, 7, 25, 10**30, 1.5, float("nan"), float("inf")])
    | st.sampled_from(
        ["", "classic", "roll", "undo", "answers", "stop", "read", "\ud800", "\0", "1", "٣"]
    ),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["1", "24", "at", "x"]), inner, max_size=2)
    ),
    max_leaves=4,
)


def places_in(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@st.composite
def damaged(draw, paths):
    document = json.loads(draw(st.sampled_from(paths)).read_bytes())
    for _ in range(draw(st.integers(1, 3))):
        places = list(places_in(document))
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        if draw(st.booleans()):
            holder[key] = draw(ODD_VALUES)
        else:
            del holder[key]
    content = bytearray(json.dumps(document).encode())
    with suppress(IndexError):  # most positions lie past the end, and leave the bytes whole
        content[draw(st.integers(0, 5 * len(content)))] = draw(st.integers(0, 255))
    return bytes(content)


@pytest.mark.parametrize("kind", COMMANDS)
@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_a_result_or_one_refusal(tmp_path, kind, data):
    command, samples = COMMANDS[kind]
    (path := tmp_path / "file.json").write_bytes(data.draw(damaged(samples)))
    result = CliRunner().invoke(main, [*command, str(path), "--json"], catch_exceptions=False)
    if result.exit_code == 0:
        assert json.loads(result.stdout, parse_constant=pytest.fail)
    else:
        assert (result.exit_code, result.stdout) == (2, "")
        assert result.stderr.startswith("qtgames: ")
