// The pages under /shiho/.

import { link } from "../../web/shell/api.js";
import { loadStudy } from "./study.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} pathParts
 */
export async function open(root, pathParts) {
  await loadStudy();
  switch (pathParts[pathParts.length - 1]) {
    case "lesson":
      return (await import("./lesson.js")).openLesson(root);
    case "puzzles":
      return (await import("./puzzles.js")).openPuzzles(root);
    case "review":
      return (await import("./review-page.js")).openReview(root);
    default:
      return location.replace(link("rules/shiho"));
  }
}
