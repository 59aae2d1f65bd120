"""Times the reading of each kind of package: `python -m tests.benchmarks.package_loading`.

The target is 2 seconds of CPU for 500 questions, and ten times that for 5,000.
"""

import time

from qtgames.banks.reading import Choices, read_content
from tests.banks.packages import building
from tests.banks.samples import as_zip


def packages(count):
    asked = [
        (f"<p>What is <b>{n}</b> + 1<sup>2</sup>?</p>", [f"<p>{n + more}</p>" for more in range(4)])
        for n in range(count)
    ]
    key = building.rule(building.equal("b"))
    items = (building.item(text, building.options(*options), key) for text, options in asked)
    yield "QTI 1.2", building.qti_package({"quiz.xml": building.qti1(*items)})
    files = (building.qti2(building.choices(text, *options), "b") for text, options in asked)
    yield "QTI 2.1", building.qti_package({f"{n}.xml": each for n, each in enumerate(files)})
    questions = [building.multi_choice(text, *wrong, f"*{one}") for text, (one, *wrong) in asked]
    yield "H5P", building.h5p(building.activity("QuestionSet", questions=questions))
    yield "Anki", building.apkg([(text, options[1]) for text, options in asked], is_new=True)
    table = "".join(f"What is {n} + 1?,{n},{n + 1},b\n" for n in range(count))
    yield "zip", as_zip({"bank.csv": "question,a,b,answer\n" + table})


def main():
    for count in (500, 5000):
        for name, content in packages(count):
            start = time.process_time()
            found = len(read_content(content, Choices(flashcards=True)).questions)
            print(f"{name}: {found} of {count} questions in {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    main()
