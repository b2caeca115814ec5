// Interface text. A section is a file of a package's text/<language>/: "tangram" is its main.json,
// and "shell/home" is the shell's home.json. That file's key "lead" is "shell/home.lead" here.

import { folderOf, loadJson } from "./assets.js";
import { readStorage } from "./storage.js";

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

export const language =
  [readStorage("language", ""), ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((tag) => Object.keys(LANGUAGES).includes(tag)) ?? "en";

const plurals = new Intl.PluralRules(language);
/** @type {Map<string, string>} */
const texts = new Map();
/** @type {Set<string>} */
const sections = new Set();

/**
 * Loads a section, and returns its entries in the order of the file.
 * @param {string} section
 * @returns {Promise<Record<string, string>>}
 */
export async function loadText(section) {
  const [owner, file = "main"] = section.split("/");
  const entries = await loadJson(`${folderOf(owner)}/text/${language}/${file}.json`);
  for (const [key, text] of Object.entries(entries)) texts.set(`${section}.${key}`, text);
  // The section that was loaded last has the first say in `explain`.
  sections.delete(section);
  sections.add(section);
  return entries;
}

/**
 * Keeps `explain` from using a section, until it is loaded again.
 * @param {string} section
 */
export const dropErrorTexts = (section) => sections.delete(section);

/**
 * The text with each {placeholder} filled. Given a `count`, "key.one" or "key.other" is used.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const form = typeof values.count === "number" ? plurals.select(values.count) : "other";
  const text = texts.get(`${key}.${form}`) ?? texts.get(`${key}.other`) ?? texts.get(key);
  if (text === undefined) console.error(`No text for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * A text that a game may leave out: "" if it does.
 * @param {string} key
 */
export const optionalText = (key) => texts.get(key) ?? "";

/**
 * "Ann, Bo and Cy".
 * @param {string[]} names
 * @param {Intl.ListFormatType} [type]
 */
export const listed = (names, type) => new Intl.ListFormat(language, { type }).format(names);

const NAMES_SHOWN = 4;

/**
 * "Ann, Bo, Cy and 5 others".
 * @param {string[]} names
 */
export function listedBriefly(names) {
  if (names.length <= NAMES_SHOWN) return listed(names);
  const first = names.slice(0, NAMES_SHOWN - 1);
  return listed([...first, t("shell.others", { count: names.length - first.length })]);
}

/**
 * What to tell a person about a refusal: "error.<code>" or "bad_input.<code>" of a loaded section,
 * or else its text in refusals.json. The line or move that the server's message names is kept, and
 * so is what it quotes, as {first} and {second}.
 * @param {any} error
 * @returns {string}
 */
export function explain(error) {
  const { code, status, message = String(error) } = error ?? {};
  const [, place, number] = message.match(/^(Line|Move) (\d+(?: \(\S+\))?)/) ?? [];
  const keys = [...sections]
    .reverse()
    .flatMap((section) => [`${section}.error.${code}`, `${section}.bad_input.${code}`]);
  const key = [...keys, `shell/refusals.${code}`].find((candidate) => texts.has(candidate));
  if (!key) return message;
  // The server's own words describe a faulty input better than one text for each code can.
  const isBadInput = (status === 413 || status === 422) && !key.includes(".error.");
  if (language === "en" && (place || isBadInput)) return message;
  const [first, second] = [...message.matchAll(/“(.*?)”(?= |\.)/g)].map((found) => found[1]);
  const text = t(key, { first, second });
  return place ? t(`shell/refusals.at_${place.toLowerCase()}`, { number, text }) : text;
}
