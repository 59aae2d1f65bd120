"""Twenty model-written questions of every kind and content, to test with and to look at."""

import io
from dataclasses import replace

from PIL import Image, ImageDraw, ImageFilter

from qtgames.banks.drafts import Draft
from qtgames.content.pictures.adding import add_picture
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Code, Content, Emphasis, Words
from qtgames.rules.questions.keys import Kind


def drawing(description, shapes, width=400, height=300):
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-size="28">'
        f'<g stroke="black" stroke-width="4" fill="#cfe6ff">{shapes}</g></svg>'
    )
    return add_picture(svg.encode(), description)


def label(x, y, text):
    return f'<text x="{x}" y="{y}" stroke="none" fill="black">{text}</text>'


def triangle():
    sides = label(10, 160, "3 cm") + label(180, 290, "4 cm") + label(240, 130, "?")
    shapes = '<path d="M90 40V250H370Z"/><path d="M90 225h25v25" fill="none"/>'
    return drawing("A right-angled triangle with short sides of 3 cm and 4 cm", shapes + sides)


def sunset():
    image = Image.linear_gradient("L").resize((1200, 800))
    image = Image.merge(
        "RGB",
        [
            image.point(lambda v, a=a, b=b: a + (b - a) * v // 255)
            for a, b in ((40, 255), (70, 150), (160, 60))
        ],
    )
    pen = ImageDraw.Draw(image)
    pen.ellipse((700, 430, 900, 630), "#fff0b0")
    pen.polygon([(0, 800), (0, 560), (260, 400), (560, 620), (1200, 570), (1200, 800)], "#23324a")
    stream = io.BytesIO()
    image.filter(ImageFilter.GaussianBlur(2)).save(stream, "JPEG")
    return add_picture(stream.getvalue(), "The sun setting behind hills")


def content(value):
    if isinstance(value, str):
        return Content(value)
    parts = value if isinstance(value, list) else [value]
    return Content.of(Words(part) if isinstance(part, str) else part for part in parts)


def ask(topic, body, options, *answers, why="", kind=None, **settings):
    kind = kind or (Kind.SEVERAL if len(answers) > 1 else Kind.ONE)
    answers = tuple(range(len(options))) if kind.is_typed else answers
    filing = Category.MODERATE, topic, content(why), None, kind
    return Draft(content(body), tuple(map(content, options)), answers, *filing, **settings)


def longest_that_must_fit():
    """300 characters, four options of 80, a picture and an explanation of 300."""
    body = (
        "Late in the evening the Sun is low, and its light passes through far more air than it "
        "does at noon. A class photographs the sky on a clear day and sees that it turns orange "
        "and red near the horizon, while it stays blue overhead. Which statement best explains "
        "the colours that they see near the Sun now?"
    )
    options = (
        "Blue light is scattered away on the long path, so that mostly red light remains.",
        "The Sun itself cools down in the evening, and so it gives out much redder light.",
        "Dust near the ground glows red once it has been heated for the whole of the day.",
        "The sea reflects red light upwards, and the clouds then send it back down to us.",
    )
    why = (
        "The molecules of the air scatter short blue waves much more strongly than long red "
        "ones. At sunset the light crosses so much air that most of the blue has been turned "
        "aside before it reaches us, which leaves orange and red. That same scattered blue is "
        "what colours the sky overhead all through the day."
    )
    return ask("Physics", [body, sunset()], options, 0, why=why)


def school_drafts():
    shapes = [
        drawing("A kite", '<path d="M100 15 170 75 100 185 30 75Z"/>', 200, 200),
        drawing("A trapezium", '<path d="M60 50h80l45 100H15Z"/>', 200, 200),
        drawing("A pentagon", '<path d="M100 18 183 78 151 176H49L17 78Z"/>', 200, 200),
        drawing("A circle", '<circle cx="100" cy="100" r="80"/>', 200, 200),
    ]
    pie = drawing(
        "A circle with three of its four quarters shaded",
        '<circle cx="150" cy="150" r="130" fill="white"/>'
        '<path d="M150 150V20A130 130 0 1 1 20 150Z" fill="#ffb347"/>'
        '<path d="M150 150V280M150 150H280"/>',
        300,
        300,
    )
    loop = "total = 0\nfor n in range(1, 4):\n    total += n\nprint(total)"
    mathml = "<math><msqrt><mn>49</mn></msqrt><mo>+</mo><msup><mn>2</mn><mn>3</mn></msup></math>"
    drafts = [
        ask(
            "Geometry",
            ["How long is the third side?", triangle()],
            ["5 cm", "6 cm", "7 cm", "12 cm"],
            0,
            why=r"By Pythagoras, \(\sqrt{3^2+4^2}=\sqrt{25}=5\).",
        ),
        ask(
            "Geometry",
            "Which of these is a trapezium?",
            shapes,
            1,
            why="It has just one pair of parallel sides.",
        ),
        ask(
            "Geometry",
            r"A circle has a radius of 2 cm. What is its area \(\pi r^2\) in cm², to a tenth?",
            ["12.6"],
            kind=Kind.NUMBER,
            tolerance=0.05,
        ),
        ask(
            "Fractions",
            r"What is \(\frac{1}{2}+\frac{1}{4}\)?",
            [r"\(\frac{3}{4}\)", r"\(\frac{2}{6}\)", r"\(\frac{1}{8}\)", r"\(1\frac{1}{4}\)"],
            0,
            why=r"\(\frac{1}{2}\) is \(\frac{2}{4}\), and one more quarter makes three.",
        ),
        ask(
            "Fractions",
            ["What fraction of the circle is shaded?", pie],
            ["3/4"],
            kind=Kind.NUMBER,
            why="Three of its four equal parts.",
        ),
        ask(
            "Fractions",
            "Which of these are equal to one half?",
            ["$\\frac{2}{4}$", "0.5", "$\\frac{1}{5}$", "50%", "0.2"],
            0,
            1,
            3,
        ),
        ask(
            "Algebra",
            r"What does this formula give? \[x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}\]",
            ["The roots of $ax^2+bx+c=0$", "The slope of $y=ax+b$", "The area under a curve"],
            0,
        ),
        ask("Algebra", f"Work out {mathml}.", ["15"], kind=Kind.NUMBER),
        ask("Money", "Tea is $2 and cake $3. What do both cost?", ["$5", "$6", "$1", "$23"], 0),
        ask(
            "Chemistry",
            r"What is missing from \(\ce{2H2 + O2 -> ?}\)",
            [r"\ce{2H2O}", r"\ce{H2O2}", r"\ce{2OH-}", r"\ce{H2O}"],
            0,
            why=r"Four atoms of hydrogen and two of oxygen make two of \ce{H2O}.",
        ),
        ask(
            "Chemistry",
            r"What is the everyday name of \ce{NaCl}?",
            ["salt", "table salt", "common salt"],
            kind=Kind.TEXT,
            why="Chemists call it sodium chloride.",
        ),
        ask(
            "Chemistry",
            [
                "Which of these is ",
                Words("not", Emphasis.BOLD | Emphasis.UNDERLINE),
                " a ",
                Words("noble", Emphasis.ITALIC),
                " gas?",
            ],
            ["Neon", "Argon", "Nitrogen", "Helium", "Xenon", "Krypton"],
            2,
        ),
        ask(
            "Code",
            ["What does this program print?", Code(loop)],
            ["6"],
            kind=Kind.NUMBER,
            why=[Words("range(1, 4)", Emphasis.CODE), " gives 1, 2 and 3."],
        ),
        ask(
            "Code",
            ["Which loop calls ", Words("stop()", Emphasis.CODE), " only once?"],
            [
                Code("for leg in trip:\n    walk(leg)\nstop()"),
                Code("for leg in trip:\n    walk(leg)\n    stop()"),
            ],
            0,
        ),
        ask(
            "Biology",
            "Which of these statements are true?\nI. Whales breathe air.\n"
            "II. Whales lay eggs.\nIII. Whales feed their young on milk.",
            ["I and II", "I and III", "II and III", "Only I"],
            1,
        ),
        ask(
            "Biology",
            "A spider is an insect.",
            ["True", "False"],
            1,
            why="An insect has six legs, and a spider eight.",
        ),
        ask(
            "العربية",
            r"ما ناتج \(\frac{3}{5}+\frac{1}{5}\) في أبسط صورة؟",
            [r"\(\frac{4}{5}\)", r"\(\frac{4}{10}\)", "واحد صحيح", r"\(\frac{2}{5}\)"],
            0,
            why="نجمع البسطين ويبقى المقام كما هو.",
        ),
        ask(
            "العربية",
            ["ما عاصمة مصر؟"],
            ["القاهرة"],
            kind=Kind.TEXT,
            why="تقع القاهرة على نهر النيل.",
        ),
        ask(
            "French",
            "What is the French word for summer?",
            ["été", "l'été"],
            kind=Kind.TEXT,
            ignores_accents=True,
        ),
        longest_that_must_fit(),
    ]
    return [replace(draft, category=Category(at % 3 + 1)) for at, draft in enumerate(drafts)]


def school_questions():
    return [draft.to_question() for draft in school_drafts()]
