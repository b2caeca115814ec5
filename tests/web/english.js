// Import this first: it gives text.js a language and the files of texts.

import { readFile } from "node:fs/promises";

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
globalThis.fetch = async (url) => new Response(await readFile(new URL(url)));
