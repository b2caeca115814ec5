// Joining by the code on the shared screen.

import { call, link } from "../api.js";
import { form, h } from "../dom.js";
import { explain, t } from "../text.js";

const CODE_LENGTH = 6;

/**
 * The code in what was typed or pasted, which may be a whole link.
 * @param {string} text
 */
const codeIn = (text) =>
  (text.match(/\/t\/(\w+)/)?.[1] ?? text.normalize("NFKC")).replace(/[\s-]/g, "").toUpperCase();

export function codeForm() {
  const problem = h("p", { class: "error", role: "alert" });
  const input = h("input", {
    class: "input",
    name: "code",
    "aria-label": t("shell/home.code"),
    placeholder: t("shell/home.code_hint"),
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => (problem.textContent = ""),
  });

  async function enter() {
    const code = codeIn(input.value);
    if (code.length !== CODE_LENGTH || /[^A-Z0-9]/.test(code)) {
      problem.textContent = t("shell/home.code_shape");
      return;
    }
    const refusal = await call("GET", `api/tables/${code}`).then(
      () => null,
      (error) => error,
    );
    // A pasted seat link has its token there.
    const fragment = input.value.match(/#\S+/)?.[0] ?? "";
    // A table that allows no spectators can still be joined.
    if (refusal && refusal.status !== 403) problem.textContent = explain(refusal);
    else location.assign(link(`t/${code}${fragment}`));
  }

  const join = h("button", { class: "button primary" }, t("shell.join"));
  return form("code-form", enter, input, join, problem);
}
