// Table codes as people type them.

/** Any letter case, spaces or dashes, or a whole invite link. @param {string} typed */
export function codeIn(typed) {
  const text = typed.normalize("NFKC").replace(/%20/g, " ");
  const [, fromLink] = /.*\/t\/([^/?#\s]+)/is.exec(text) ?? [];
  return (fromLink ?? text).replace(/[^a-z0-9]/gi, "").toUpperCase();
}
