// Building with no timer, while the bot says what it sees.

import { loadEditor, mountEditor } from "../../../tangram/web/editor/editor.js";
import { createPicture } from "../../../tangram/web/picture.js";
import { replay } from "../../../tangram/web/replay.js";
import { tileSet } from "../../../tangram/web/tiles.js";
import { service } from "../../../web/shell/api.js";
import { loadStyle } from "../../../web/shell/assets.js";
import { confirmed, openDialog } from "../../../web/shell/dialog.js";
import { button, fill, h, setText } from "../../../web/shell/dom.js";
import { icon, iconButton } from "../../../web/shell/icons.js";
import { setTitle } from "../../../web/shell/page.js";
import { play } from "../../../web/shell/sound.js";
import { readStorage, writeStorage } from "../../../web/shell/storage.js";
import { explain, language, loadText, t } from "../../../web/shell/text.js";
import { toastError } from "../../../web/shell/toast.js";
import { withStar } from "../../../words/web/word.js";
import { openWordPicker, wantsEasyWords } from "./word-picker.js";

/** @import { Artwork } from "../../../tangram/web/tiles.js" */
/** @import { DeckWord, Services } from "../server" */

/** @typedef {{word: string, star: boolean, artwork: Artwork, language: string}} Sheet */

const GAME = "show-and-tile";
/** The bot guesses once no tile has moved for this long. */
const GUESS_DELAY_MS = 350;

/**
 * @param {string[]} guesses best first
 * @param {string} word
 */
function describeGuess([best, ...others], word) {
  if (best === word) return t("show-and-tile/practice.right", { word });
  const verdict = others.includes(word) ? "close" : "sees";
  return t(`show-and-tile/practice.${verdict}`, { best, second: others[0], word });
}

/** @param {HTMLElement} root */
export async function open(root) {
  await Promise.all([
    loadEditor(),
    loadText("show-and-tile/practice"),
    loadStyle("show_and_tile/web/practice/practice.css"),
  ]);
  setTitle(t("show-and-tile/practice.title"));
  const saved = readStorage("practice", /** @type {Sheet | null} */ (null));
  /** @type {Sheet} */
  let sheet =
    saved?.language === language
      ? saved
      : { word: "", star: false, artwork: { colours: tileSet.pairs[0], tiles: [] }, language };
  let guessTimer = 0;
  let looking = false;

  const word = h("h1", { class: "editor-word one-line" });
  const speech = h("p", { class: "fit", role: "status" });
  const bubble = h("div", { class: "practice-bot" }, icon("bot"), speech);
  const label = h("span", null, t("show-and-tile/practice.new_word"));
  const another = button([icon("rotate"), label], () => giveUp(), "practice-another");
  const pick = iconButton("search", t("show-and-tile/practice.pick"), () => openWordPicker(giveUp));
  const kicker = h("span", { class: "editor-kicker" }, t("show-and-tile/practice.try"));
  const task = h(
    "div",
    { class: "editor-task practice-task row spread" },
    h("div", null, kicker, word),
    pick,
    another,
  );
  fill(root);
  const editor = mountEditor(root, {
    head: h("div", { class: "practice-head" }, task, bubble),
    action: button(t("show-and-tile/practice.how"), example, "primary"),
    colours: sheet.artwork.colours,
    onEdit: (tiles) => change({ artwork: { ...sheet.artwork, tiles } }),
  });
  editor.mat.reset(sheet.artwork.tiles);

  /** @param {Partial<Sheet>} news */
  function change(news) {
    sheet = { ...sheet, ...news };
    writeStorage("practice", sheet);
    setText(word, withStar(sheet) || "…");
    clearTimeout(guessTimer);
    bubble.classList.toggle("thinking", sheet.artwork.tiles.length > 0);
    if (sheet.artwork.tiles.length) guessTimer = setTimeout(askBot, GUESS_DELAY_MS);
    else say(t("show-and-tile/practice.empty"));
  }

  /** @param {string} text */
  function say(text, right = false) {
    if (right && !bubble.classList.contains("right")) play("right");
    bubble.classList.toggle("right", right);
    bubble.classList.remove("thinking");
    setText(speech, text);
  }

  /** The bot is sent the picture alone, one at a time; an answer about an older one is dropped. */
  async function askBot() {
    const { artwork } = sheet;
    if (looking || !artwork.tiles.length) return;
    looking = true;
    const asking = service(GAME, "guess", { artwork, language });
    const answer = await asking.catch((error) => ({ error }));
    looking = false;
    if (artwork !== sheet.artwork) askBot();
    else if (answer.error) say(explain(answer.error));
    else say(describeGuess(answer.guesses, sheet.word), answer.guesses[0] === sheet.word);
  }

  /**
   * A new word clears the mat for good, which is no loss once the bot has seen the word in it.
   * @param {DeckWord} [picked]
   */
  async function giveUp(picked) {
    const unfinished = sheet.artwork.tiles.length > 0 && !bubble.classList.contains("right");
    const ask = () =>
      confirmed(
        t("show-and-tile/practice.new_word_question"),
        t("show-and-tile/practice.new_word"),
        t("show-and-tile/practice.new_word_detail"),
      );
    if (!unfinished || (await ask())) await nextWord(picked);
  }

  /** @param {DeckWord} [picked] */
  async function nextWord(picked) {
    // The very first word is an easy one.
    const request = { language, easy: wantsEasyWords() || !sheet.word, other_than: sheet.word };
    try {
      /** @type {DeckWord | Services["word"]} */
      const drawn = picked ?? (await service(GAME, "word", request));
      const pair = tileSet.pairs.findIndex(
        (known) => String(known) === String(sheet.artwork.colours),
      );
      const colours = tileSet.pairs[sheet.word ? (pair + 1) % tileSet.pairs.length : pair];
      // Tiles that were laid while the first word was on its way stay.
      if (sheet.word) editor.mat.reset([]);
      editor.setColours(colours);
      change({ word: drawn.word, star: drawn.star, artwork: { colours, tiles: editor.mat.tiles } });
    } catch (error) {
      toastError(error);
    }
  }

  async function example() {
    if (!sheet.word) return nextWord();
    const request = { word: sheet.word, language, colours: sheet.artwork.colours };
    try {
      /** @type {Services["build"]} */
      const { artwork } = await service(GAME, "build", request);
      if (request.word === sheet.word)
        showMeHow(request.word, artwork, () => editor.mat.edit(artwork.tiles));
    } catch (error) {
      toastError(error);
    }
  }

  change({});
  if (!sheet.word) await nextWord();
}

const BUILD_SECONDS = 3;

/**
 * @param {string} word
 * @param {Artwork} artwork
 * @param {() => void} copy puts the picture on the player's mat
 */
function showMeHow(word, artwork, copy) {
  const title = t("show-and-tile/practice.example", { word });
  const picture = createPicture({ label: title });
  picture.node.classList.add("practice-example");
  const onclick = () => {
    copy();
    dialog.close();
  };
  const dialog = openDialog(title, picture.node, button(t("show-and-tile/practice.copy"), onclick));
  dialog.closed.then(replay(picture, artwork, null, BUILD_SECONDS));
}
