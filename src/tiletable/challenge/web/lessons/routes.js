// The screens of the teacher's page, each named after the "#", so that Back and a reload work.

import { link } from "../../../web/shell/api.js";

/**
 * None of these is the overview. `outline` with `lesson` builds an outline for that lesson.
 * @typedef {{outline?: string, lesson?: string, add?: string}} Route
 */

/** @returns {Route} */
export const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {Route} route */
export function addressOf(route) {
  const given = Object.entries(route).filter(([, value]) => value);
  return `${link("challenge/lessons")}#${new URLSearchParams(given)}`;
}

/** @param {Route} route */
export const go = (route) => location.assign(addressOf(route));

/**
 * Leaves a screen that Back should not return to.
 * @param {Route} route
 */
export const leaveFor = (route) => location.replace(addressOf(route));
