// The box for one's own name, which starts with the name used last.

import { h } from "./dom.js";
import { NAME_LENGTH } from "./seats.js";
import { recall } from "./storage.js";

export const nameInput = () =>
  h("input", {
    class: "input",
    name: "name",
    value: recall("name", ""),
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "go",
    dir: "auto",
  });
