// The name and face that someone sits down with.

import { choose, prefs } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { FACES } from "../../shell/lib/protocol.js";
import { longestName } from "../../shell/lib/site.js";
import { slice } from "../../shell/lib/state.js";
import { face } from "../../shell/ui/art.js";
import { choice } from "../../shell/ui/fields.js";
import { sheets } from "../../shell/ui/sheets.js";

/** @import { Attributes, Child } from "../../shell/lib/dom.js" */
/** @import { Face } from "../../shell/lib/protocol.js" */

/** @typedef {{name: string, face: Face}} Guest */

const identity = slice("identity", { name: "", face: FACES[0], isFacePicked: false });

/** Unless one has been picked: the face last used, or another that is free. @param {string[]} facesInUse */
export function offerFace(facesInUse) {
  const free = FACES.filter((one) => !facesInUse.includes(one));
  const face = free.find((one) => one === prefs.now.face) ?? free[0] ?? FACES[0];
  if (!identity.now.isFacePicked) identity.set({ face });
}

/** @param {string[]} facesInUse @param {string} [name] */
export function resetIdentity(facesInUse, name = prefs.now.name) {
  identity.set({ name, isFacePicked: false });
  offerFace(facesInUse);
}

/** Whether the face is only the first that was free. */
export const isAnyFace = () => !identity.now.isFacePicked && identity.now.face !== prefs.now.face;

/** For the next form on this device. */
export function keepIdentity() {
  const { name, face } = typedIdentity();
  choose(isAnyFace() ? { name } : { name, face });
}

/** Cutting at the length limit can split an emoji, and half of one is not valid text. @returns {Guest} */
export const typedIdentity = () => ({
  name: identity.now.name.replace(/\p{Cs}/gu, ""),
  face: identity.now.face,
});

/** Someone who gives no name is called after their face, in their own language. @param {Guest} guest @returns {Guest} */
export const named = ({ name, face }) => ({
  name: name.trim() ? name : t(`face.${face}`).slice(0, longestName),
  face,
});

/** @param {string} [label] */
export function nameField(label = t("name")) {
  const input = h("input", {
    name: "nickname",
    value: identity.now.name,
    oninput: ({ target }) => identity.set({ name: target.value }),
    maxlength: longestName,
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "go",
    autofocus: sheets.now.open.length > 0,
  });
  return h("label", { class: "field" }, label, input);
}

/** @param {Child[]} fields @param {Child | Child[]} verb @param {(who: Guest) => void} onSubmit @param {Attributes} [marks] For its button. */
export function guestForm(fields, verb, onSubmit, marks) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    onSubmit(typedIdentity());
  }
  const submit = h("button", { class: "button primary huge", ...marks }, verb);
  return h("form", { class: "stack", onsubmit }, fields, submit);
}

export const faceChoice = () =>
  choice(
    "face",
    FACES,
    identity.now.face,
    (one) => h("span", { role: "img", "aria-label": t(`face.${one}`) }, face(one)),
    (one) => identity.set({ face: one, isFacePicked: true }),
  );

/** @param {string} verb @param {(who: Guest) => void} onSubmit @param {string} [nameLabel] */
export const identityForm = (verb, onSubmit, nameLabel) =>
  guestForm([nameField(nameLabel), faceChoice()], verb, onSubmit);
