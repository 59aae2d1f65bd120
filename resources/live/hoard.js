// Earn Diamond, each at their own pace: questions, then a cave, above one row of buttons.

import { icon } from "./art.js";
import { PICTURES, picture } from "./cave.js";
import { button, holdTaps, html, offerFocus, setChildren, setEnabled, setText, whenChanged } from "./dom.js";
import { keyOf } from "./keys.js";
import { createHunt } from "./hunt.js";
import { createQuestion } from "./question.js";
import { spotlight } from "./waiting.js";
import { say } from "./words.js";

const NEWS_MS = 4000;
const RETRY_MS = 250;

/** @type {(view: HoardView) => string[]} */
function noticeWords({ end, paused, gathered, goals }) {
  if (!end) return paused ? [say("on_hold"), say("look_up")] : [say("get_ready")];
  const { right, answers, unanswered, diamonds, hoard } = end;
  const left = unanswered ? say("left_unanswered", { count: unanswered }) : "";
  const detail = end.is_marked ? left : say("right_answers", { right, answers });
  return [
    end.is_marked && answers ? say("your_mark", { right, answers: answers + unanswered }) : say("well_played"),
    answers ? detail : "",
    say("you_gathered", { count: gathered }),
    hoard === null ? say("others_play") : say("class_gathered", { count: hoard }),
    goals ? say("goal_reached") : "",
    diamonds !== null && gathered ? say("your_diamonds", { count: diamonds }) : "",
    diamonds !== null && diamonds < gathered ? say("purse_room") : "",
  ];
}

/** For a pause, a question that is not ready, and the end. */
function createNotice() {
  const portrait = html("div");
  const lines = [html("h1"), html("p"), html("p"), html("p"), html("p"), html("p", { class: "takings" }), html("p", { class: "note" })];
  const element = html("section", { class: "sheet notice" }, portrait, html("div", { role: "status" }, ...lines));
  const showMe = whenChanged((/** @type {Me} */ me) => setChildren(portrait, spotlight(me)));
  /** @param {HoardView | null} view is null while it is hidden, so that its words are news again */
  function show(view) {
    const words = view ? noticeWords(view) : [];
    element.hidden = !view;
    if (view) showMe(view.me);
    lines.forEach((line, at) => setText(line, words[at] || ""));
  }
  return { element, show };
}

/** @type {(art: Element, key: string) => {element: HTMLElement, show(count: number): void}} */
function createCounter(art, key) {
  const element = html("p", { class: "counter", role: "img" });
  const show = whenChanged((/** @type {number} */ count) => {
    setChildren(element, art, html("b", {}, String(count)));
    element.setAttribute("aria-label", say(key, { count }));
  });
  return { element, show };
}

/** @type {(link: Link) => PageScreen<HoardView>} */
export function hoardScreen(link) {
  const moves = createCounter(html("i", {}, icon("footprints")), "moves");
  const gathered = createCounter(picture("blue"), "you_gathered");
  const skip = button({ class: "skip" }, () => go("skip"), icon("skip"), html("span", {}, say("skip")));
  const best = button({ class: "best" }, toggleBest);
  const onwardWords = html("span");
  const onward = button({ class: "primary onward" }, () => go("next"), onwardWords);
  const buttons = html("footer", { class: "onwards" }, moves.element, gathered.element, skip, best, onward);
  const caption = html("p", { class: "caption" });
  const card = createQuestion(link);
  const hunt = createHunt(link, buttons, showButtons);
  const notice = createNotice();
  const news = html("p", { class: "news", role: "status" });
  // Fetched now, so that no cave is drawn before its pictures have come.
  const pictures = html("div", { hidden: "" }, ...Object.keys(PICTURES).map((name) => picture(name)));
  const parts = [caption, card.element, hunt.element, notice.element, buttons, news, pictures];
  const element = html("div", { class: "hoard" }, ...parts);
  /** @type {HoardView} */
  let view;
  let [sentFor, waitedFor, waitTimer, newsTimer] = [0, 0, 0, 0];

  /** @param {string} how */
  async function go(how) {
    const number = (sentFor = view.number);
    showButtons();
    // The solution's time stands still in a pause or a restart, so the tap waits for the rest of it.
    while ((await link.send({ do: how, number })) === "paused" && !view.paused) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (sentFor === number) sentFor = 0;
    showButtons();
  }

  function toggleBest() {
    hunt.toggleBest();
    showButtons();
  }

  /** The solution of a missed question stays for a while, and the button fills up meanwhile. */
  function wait() {
    clearTimeout(waitTimer);
    waitedFor = view.number;
    onward.style.setProperty("--wait", `${view.wait_ms || 0}ms`);
    waitTimer = view.wait_ms ? setTimeout(stopWaiting, view.wait_ms) : 0;
  }

  function stopWaiting() {
    waitTimer = 0;
    showButtons();
  }

  function showButtons() {
    const { cave } = view;
    const isDone = Boolean(cave && cave.best && (hunt.isShowingBest() || !hunt.isWalking()));
    const isFree = sentFor !== view.number;
    const mayGoOn = isFree && (cave ? isDone : Boolean(view.solution) && !waitTimer);
    const isNew = mayGoOn && onward.getAttribute("aria-disabled") === "true";
    moves.element.hidden = Boolean(cave);
    moves.show(view.moves || 0);
    gathered.show(view.gathered - (cave ? hunt.unseenHaul() : 0));
    skip.hidden = !view.can_skip;
    setEnabled(skip, isFree);
    best.hidden = !isDone || Boolean(view.is_perfect);
    setText(best, cave && hunt.isShowingBest() ? say("my_way") : say("best_way"));
    setText(onwardWords, view.onward || "");
    setEnabled(onward, mayGoOn);
    onward.classList.toggle("waiting", !cave && waitTimer !== 0);
    if (isNew) {
      holdTaps(buttons);
      onward.focus({ preventScroll: true });
    }
  }

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    if (buttons.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const target = /** @type {HTMLElement} */ (event.target);
    const isEarly = event.repeat || buttons.classList.contains("arriving");
    const isOnOther = target !== onward && target.matches('button:not([aria-disabled="true"]), input:not([readonly])');
    if ((key === "enter" || key === " ") && !isOnOther) {
      event.preventDefault();
      if (!isEarly) onward.click();
    } else if (key === "b" && !best.hidden && !isEarly) {
      best.click();
    }
  }

  function celebrate() {
    setChildren(news, picture("golden"), say("goal_reached"));
    clearTimeout(newsTimer);
    newsTimer = setTimeout(() => setChildren(news), NEWS_MS);
  }

  document.addEventListener("keydown", takeKey);
  return {
    element,
    show(now) {
      const before = view || now;
      const { question, cave } = (view = now);
      const isPlaying = Boolean(question || cave) && !now.paused;
      if (now.goals > before.goals && !now.end) celebrate();
      if (now.number !== before.number) {
        // The new question or cave takes the focus, and a second tap does not skip it.
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        holdTaps(buttons);
      }
      if (now.solution && waitedFor !== now.number) wait();
      element.dataset.place = now.place;
      caption.hidden = card.element.hidden = !(isPlaying && question);
      hunt.element.hidden = !(isPlaying && cave);
      buttons.hidden = !isPlaying;
      notice.show(isPlaying ? null : now);
      setText(caption, now.caption || "");
      if (isPlaying && cave) hunt.show({ ...now, cave });
      if (isPlaying) showButtons();
      if (isPlaying && question) card.show({ ...now, question });
      if (isPlaying && before.paused) offerFocus(onward);
    },
    close() {
      [waitTimer, newsTimer].forEach(clearTimeout);
      document.removeEventListener("keydown", takeKey);
      card.close();
      hunt.close();
    },
  };
}
