"""Typed quizzes as text, Markdown and HTML: `python -m tests.benchmarks.typed_loading`."""

import resource
import time

from qtgames.banks.reading import read_content

WAYS = {
    "text": "{n}. What is {n} + 7?\nA) {a}\nB) {b}\nC) {c}\nD) none\nAnswer: B\n\n",
    "Markdown": "**{n}. What is {n} + 7?**\n\n- A) {a}\n- B) {b}\n- C) {c}\n- D) none\n\n"
    "**Answer:** B\n\n",
    "HTML": "<p>{n}. What is {n} + 7?</p><ol type=a><li>{a}<li><b>{b}</b><li>{c}<li>none</ol>\n",
}

if __name__ == "__main__":
    for count in (500, 5000):
        for name, way in WAYS.items():
            text = "".join(way.format(n=n, a=n + 6, b=n + 7, c=n + 8) for n in range(1, count + 1))
            start = time.process_time()
            reading = read_content(("<html>" * (name == "HTML") + text).encode())
            seconds = time.process_time() - start
            assert len(reading.questions) == count
            megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"{name}, {count}: {seconds:.1f} s, peak so far {megabytes:.0f} MB")
