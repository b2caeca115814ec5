// Asks the server for a PDF, and hands it to the user.

import { button, h, setText } from "../shell/dom.js";
import { saveFile } from "../shell/download.js";
import { select } from "../shell/fields.js";
import { icon } from "../shell/icons.js";
import { explain, t } from "../shell/text.js";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)$/i;

/** Starts with the paper of the browser's region. */
export function paperSelect() {
  const papers = Object.entries({ a4: "A4", letter: "Letter" });
  return select(papers, LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
}

/**
 * A button, and the line that says how it went. Needs the texts of "shell/print".
 * @param {string} label
 * @param {() => Promise<File>} request
 */
export function createDownload(label, request) {
  const status = h("p", { class: "muted", role: "status" });
  let working = false;

  async function download() {
    if (working) return;
    working = true;
    status.className = "muted";
    setText(status, t("shell/print.working"));
    try {
      const file = await request();
      setText(status, t("shell/print.saved", { file: file.name }));
      saveFile(file, file.name, (advice) => {
        status.className = "notice";
        setText(status, advice);
      });
    } catch (error) {
      status.className = "error";
      setText(status, explain(error));
      status.scrollIntoView({ block: "nearest" });
    }
    working = false;
  }

  return [button([icon("download"), label], download, "primary"), status];
}
