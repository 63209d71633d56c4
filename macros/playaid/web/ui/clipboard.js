/**
 * @param {string} text
 * @param {string} otherwise what to tell the reader if the browser will not copy
 */
export async function copyText(text, otherwise) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Error(otherwise);
  }
}
