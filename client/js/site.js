// Where this client is served from. Worked out from its own address, so any sub-path works.

const assets = new URL("../", import.meta.url);
const root = new URL("../../", assets);
const page = document.documentElement.dataset;

export const version = assets.pathname.split("/").at(-2);
export const longestName = Number(page.nameLength);
/** The address to give to other people. */
export const publicRoot = page.publicUrl || root.href;

/** @param {string} path */
export const siteUrl = (path) => new URL(path, root).href;

/** @param {string} path */
export const assetUrl = (path) => new URL(path, assets).href;

/** The parts of this page's path below the site's root. */
export const route = () => location.pathname.slice(root.pathname.length).split("/");
