"""The words that question tables use, in many languages. Content decides where these run out."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

from qtgames.rules.questions.category import Category

ZEROS = r"(?:[.,]0+|(?:[.,]0+)?[eE]\+0+)"  # what spreadsheets put after a whole number


class Idea(Enum):
    QUESTION = auto()
    OPTION = auto()
    ANSWER = auto()
    CORRECT = auto()
    WRONG = auto()
    NUMBER = auto()
    INDEX = auto()
    LETTER = auto()
    DIFFICULTY = auto()
    CATEGORY = auto()  # a difficulty or a topic
    TOPIC = auto()
    EXPLANATION = auto()
    KIND = auto()
    PICTURE = auto()
    TOLERANCE = auto()
    TIME = auto()
    ASIDE = auto()
    FILLER = auto()


_LANGUAGES = (
    "english french german spanish italian portuguese dutch polish russian greek latin turkish "
    "arabic chinese japanese korean hindi welsh irish anglais français allemand espagnol deutsch "
    "englisch französisch spanisch latein inglés español francés alemán italiano inglese português "
    "inglês nederlands engels polski angielski русский английский türkçe ingilizce i̇ngilizce "
    "almanca fransızca العربية 中文 英文 英语 日本語 英語 한국어 영어"
)
LANGUAGES = frozenset(_LANGUAGES.split())
_IDEAS = {
    Idea.QUESTION: "question questions q prompt stem statement front term word soru sorular frage "
    "fragen pregunta enunciado pergunta questão domanda quesito énoncé vraag pytanie otázka kérdés "
    "întrebare fråga spørgsmål spørsmål kysymys pertanyaan soal вопрос питання запитання ερώτηση "
    "سؤال السؤال سوال שאלה प्रश्न 问题 問題 题目 題目 题干 質問 문제 질문 คำถาม câuhỏi",
    Idea.OPTION: "option options opt choice choices alternative şık şıkkı seçenek seçeneği choix "
    "proposition opción opção opzione scelta alternativa auswahl optie keuze opcja možnost "
    "alternativ pilihan opsi вариант варіант επιλογή خيار الخيار اختيار الاختيار گزینه אפשרות "
    "विकल्प 选项 選項 選択肢 보기 선택지 ตัวเลือก",
    Idea.ANSWER: "answer answers ans response back definition meaning cevap cevabı yanıt antwort "
    "réponse respuesta resposta risposta antwoord odpowiedź odpověď válasz răspuns svar vastaus "
    "jawaban ответ відповідь απάντηση إجابة الإجابة جواب الجواب پاسخ תשובה उत्तर 答案 解答 答え 답 "
    "คำตอบ đápán",
    Idea.CORRECT: "correct right key solution doğru anahtar richtig richtige korrekt korrekte "
    "lösung bonne correcte correcta correcto solución correta certa gabarito corretta esatta "
    "soluzione juiste goed poprawna správná helyes corect rätt oikea benar kunci правильный верный "
    "правильна σωστή صحيحة الصحيحة الصحيح صحیح נכונה सही 正确 正確 正解 정답 đúng",
    Idea.WRONG: "incorrect wrong distractor distractors distracter yanlış çeldirici falsch falsche "
    "mauvaise fausse incorrecte incorrecta incorreta errada errata sbagliata fout foute błędna "
    "неправильный неверный خاطئة الخاطئة 错误 不正解 오답",
    Idea.NUMBER: "no nr num number id sıra numara numarası nummer numéro número номер رقم 序号 "
    "番号 번호",
    Idea.INDEX: "index idx",
    Idea.LETTER: "letter harf lettre buchstabe letra lettera",
    Idea.DIFFICULTY: "difficulty level zorluk seviye düzey schwierigkeit schwierigkeitsgrad stufe "
    "difficulté niveau dificultad nivel dificuldade difficoltà livello moeilijkheid trudność "
    "poziom сложность уровень δυσκολία صعوبة الصعوبة المستوى مستوى 难度 難度 難易度 난이도",
    Idea.CATEGORY: "category kategori kategorisi kategorie catégorie categoría kategoria категория "
    "الفئة التصنيف 类别 分类 カテゴリ",
    Idea.TOPIC: "topic subject theme chapter unit konu ders ünite thema fach sujet matière tema "
    "materia asignatura assunto argomento onderwerp temat тема предмет θέμα الموضوع 主题 科目 주제",
    Idea.EXPLANATION: "explanation feedback rationale reason why açıklama erklärung erläuterung "
    "begründung explication explicación explicação spiegazione uitleg wyjaśnienie объяснение "
    "пояснение الشرح شرح التفسير 解析 解释 解説 해설",
    Idea.KIND: "type kind tür türü tipi typ fragetyp tipo soort rodzaj jenis тип "
    "نوع النوع 题型 題型 유형",
    Idea.PICTURE: "image images picture pictures img photo diagram illustration media audio video "
    "resim resmi görsel görseli bild abbildung imagen imagem immagine afbeelding obraz gambar "
    "картинка рисунок изображение εικόνα صورة الصورة 图片 圖片 画像 그림",
    Idea.TOLERANCE: "tolerance margin tolerans hatapayı toleranz tolerancia tolleranza tolerantie "
    "tolerancja toleransi допуск погрешность ανοχή التفاوت 误差 容差 誤差 오차",
    Idea.TIME: "time timer seconds süre zeit temps tiempo tempo время",
    Idea.ASIDE: "points score marks puan punkte hint source author notes date tags",
    Idea.FILLER: "text texte texto testo metni текст the of in s de la du der limit link url نص",
}

_DIFFICULTIES = {
    Category.EASY: "1 e k l easy simple beginner basic low kolay leicht einfach facile fácil "
    "makkelijk łatwy mudah легко лёгкий легкий простой εύκολο سهل 简单 容易 易 簡単 쉬움 f",
    Category.MODERATE: "2 m o moderate medium normal intermediate average orta mittel moyen "
    "moyenne medio media moderado gemiddeld średni sedang средне средний μέτριο متوسط 中等 中 普通 "
    "보통",
    Category.DIFFICULT: "3 d h z s difficult hard advanced expert high zor schwer schwierig "
    "difficile difícil moeilijk trudny sulit сложно сложный трудный δύσκολο صعب 困难 难 難しい "
    "어려움",
}

_TRUTHS = (
    "True/False Yes/No Doğru/Yanlış Evet/Hayır Wahr/Falsch Richtig/Falsch Ja/Nein Vrai/Faux "
    "Oui/Non Verdadero/Falso Verdadeiro/Falso Vero/Falso Waar/Onwaar Prawda/Fałsz "
    "Верно/Неверно Истина/Ложь Да/Нет صح/خطأ صواب/خطأ صحيح/خطأ درست/نادرست صحیح/غلط 对/错 "
    "正确/错误 正確/錯誤 Đúng/Sai Benar/Salah सही/गलत सत्य/असत्य 참/거짓 Σωστό/Λάθος Certo/Errado "
    "Adevărat/Fals Igaz/Hamis Pravda/Nepravda Правда/Неправда Sant/Falskt"
)
TRUTH_PAIRS = [(pair.split("/")[0], pair.split("/")[1]) for pair in _TRUTHS.split()]
TRUTH_PAIRS.append(("נכון", "לא נכון"))


def fold(text: str) -> str:
    """Only the letters and figures, with no case and no accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, letters))


_IDEA_OF = {fold(word): idea for idea, words in _IDEAS.items() for word in words.split()}
_CATEGORY_OF = {fold(word): to for to, words in _DIFFICULTIES.items() for word in words.split()}
_TRUTH_OF = {
    fold(word): (pair, side) for pair in reversed(TRUTH_PAIRS) for side, word in enumerate(pair)
}
_LONGEST = 40


@lru_cache(maxsize=4096)
def ideas_in(word: str) -> frozenset[Idea] | None:
    """What a folded word means, or several run together: correctanswer, 正确答案."""
    if not word:
        return frozenset()
    if len(word) <= _LONGEST:
        for end in range(len(word), 0, -1):
            if (idea := _IDEA_OF.get(word[:end])) and (rest := ideas_in(word[end:])) is not None:
                return rest | {idea}
    return None


@lru_cache(maxsize=256)
def difficulty(cell: str) -> Category | None:
    """Reads 2, 2.0, Medium, M and "2 - medium"."""
    if len(cell) > _LONGEST or cell.startswith("-"):
        return None
    cell = re.sub(r"\d", lambda figure: str(int(figure[0])), cell)  # ٢ is 2
    words = re.sub(rf"(?<=\d){ZEROS}$", "", cell).split()
    found = {_CATEGORY_OF.get(word) for word in map(fold, words) if ideas_in(word) is None}
    # Spanish "media" is also a picture's heading.
    return found.pop() if len(found) == 1 else _CATEGORY_OF.get(fold(cell))


def truth(cell: str) -> tuple[tuple[str, str], int] | None:
    """For a word such as "false": the pair that it is one of, and its place in the pair."""
    word = fold(cell[:_LONGEST])
    return _TRUTH_OF.get({"t": "true", "f": "false"}.get(word, word))
