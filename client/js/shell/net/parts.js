// Loads a part of the client when it is wanted: its script, its styles and its words.
// If the server has been upgraded since the page opened, the whole page loads again.

import { asList, load, save } from "../device/storage.js";
import { language } from "../lib/i18n.js";
import { assetUrl, partFiles, version } from "../lib/site.js";
import { health, Refused } from "./http.js";

/** @param {string | undefined} offered The version that a server has. */
function upgradeTo(offered) {
  // Once for each version: in a rolling upgrade, old and new servers answer by turns.
  const tried = asList(load("upgrades", "sessionStorage").tried);
  if (!offered || offered === version || tried.includes(offered)) return;
  save("upgrades", { tried: [...tried, offered] }, "sessionStorage");
  location.reload();
}

export const upgradeIfStale = async () => upgradeTo((await health())?.client);

/** The word files of every part asked for so far. @type {Set<string>} */
const wordFiles = new Set();
/** @type {Map<string, Promise<any>>} */
const loads = new Map();
let failures = 0;
let wantedTag = "en";

/** @param {string} href */
function addSheet(href) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((onload, reject) => {
    const onerror = () => reject(link.remove());
    document.head.append(Object.assign(link, { onload, onerror }));
  });
}

/** @param {string} href */
async function importFresh(href) {
  const module = await import(href);
  upgradeTo(module.version);
  return module.default;
}

/** @param {string} file */
function loadFile(file) {
  // A browser never asks twice for a module at one address. Words may move, as nothing imports them.
  const href = assetUrl(file) + (failures && file.startsWith("lang/") ? `?${failures}` : "");
  const loading =
    loads.get(file) ??
    (file.endsWith(".css") ? addSheet(href) : importFresh(href)).catch((cause) => {
      failures++;
      loads.delete(file);
      throw Object.assign(new Refused("unloaded"), { cause });
    });
  loads.set(file, loading);
  return loading;
}

/** Speak the language last asked for, once the words of every part have come. */
async function loadWords() {
  const [tag, files] = [wantedTag, [...wordFiles]];
  const words = await Promise.all(files.map((file) => loadFile(file.replace("*", tag))));
  if (tag !== wantedTag || files.length !== wordFiles.size) await loadWords();
  else language.set({ tag, messages: Object.assign({}, ...words) });
}

/** Throws Refused, and the language then stays as it was. @param {string} tag */
export async function useLanguage(tag) {
  wantedTag = tag;
  await loadWords().catch((error) => {
    if (wantedTag === tag) wantedTag = language.now.tag;
    throw error;
  });
}

/** What the part's index.js exports. Throws Refused. @param {string} part */
export async function loadPart(part) {
  const files = partFiles[part];
  for (const file of files) if (file.includes("*")) wordFiles.add(file);
  await Promise.all([loadWords(), ...files.filter((file) => !file.includes("*")).map(loadFile)]);
  return loadFile(`js/${part}.js`);
}
