// Shiho, as the shell mounts it.

export { mountOptions } from "./options.js";
export { mount } from "./play.js";
export { loadStage as load } from "./stage.js";
