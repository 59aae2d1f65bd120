"""How long a quiz in Word or OpenDocument takes to load, and in how much memory.

The target is 2 seconds of CPU and 300 MB for 500 questions, and ten times that for 5,000.
Run it from the project's root: python -m tests.benchmarks.word_loading
"""

import resource
import sys
import time

from qtgames.banks.reading import read_content
from tests.banks import test_odt_lines as odt
from tests.banks.documents import as_docx, as_odt, item, run
from tests.banks.test_word import NUMBERING
from tests.banks.test_word_equations import made

SECONDS_A_QUESTION = 2 / 500
FONTS = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/>'


def words(text, **look):
    """Word gives nearly every word a run of its own."""
    return "".join(run(f"{each} ", FONTS, sz=24, lang="en-GB", **look) for each in text.split())


def docx(count):
    def question(n):
        half = f"<m:oMath>{made('f', 'num', str(n), 'den', '2')}</m:oMath>"
        options = (item(words(f"About {n + at}", b=int(at == n % 4)), level=1) for at in range(4))
        return item(words("Which of these is the nearest to") + half) + "".join(options)

    return as_docx(*map(question, range(count)), numbering=NUMBERING)


def opendocument(count):
    def question(n):
        options = (odt.span(f"About {n + at}", "Key" * (at == n % 4)) for at in range(4))
        return odt.paragraph(f"Which is nearest to {n}?") + odt.listed(*map(odt.paragraph, options))

    styles = odt.LEVELS + odt.style("Key", 'fo:font-weight="bold"')
    return as_odt(odt.listed(*map(question, range(count))), styles=styles)


def main():
    is_met = True
    for count in (500, 5000):
        for build in (opendocument, docx):
            content, start = build(count), time.process_time()
            found = len(read_content(content).questions)
            seconds = time.process_time() - start
            megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(f"{build.__name__:13}{found:5} questions {seconds:6.2f} s, peak {megabytes} MB")
            is_met &= found == count and seconds <= count * SECONDS_A_QUESTION
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
