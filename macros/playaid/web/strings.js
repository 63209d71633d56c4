import { strings } from "playaid/build.js";

/**
 * The site's words for a key of strings.json, with each `{name}` filled in.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  const text = strings[key];
  if (text === undefined) {
    console.error(`strings.json has no "${key}"`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}
