// Text in the reader's language.

import { DATA } from "#data";

const isChinese = () => document.documentElement.lang.startsWith("zh");
const strings = () => DATA.strings[isChinese() ? "zh" : "en"];

/** @type {(key: string, ...values: (string | number)[]) => string} */
export const t = (key, ...values) =>
  strings()[key].replace(/\{(\d)\}/g, (_, n) => values[n].toLocaleString("en"));

/** A case's own prose. What it does not translate stays English.
 * @param {Case} entry @param {Exclude<keyof Translation, "reason">} field */
export function told({ spec, title }, field) {
  const english = field === "title" ? title : spec?.[field];
  return (english && isChinese() && spec?.zh?.[field]) || english || "";
}

/** Translate a reason or note by its code. Text without one is shown as it was stored.
 * @param {string | Coded} [text] @param {Case} [entry] @returns {string} */
export function said(text = "", entry = undefined) {
  if (typeof text === "string") {
    return (isChinese() && text === entry?.spec?.only?.reason && entry.spec.zh?.reason) || text;
  }
  const wording = DATA.messages[text.code][isChinese() ? 1 : 0];
  return wording.replace(/\{(\w+)\}/g, (_, name) => said(text.values[name], entry));
}

/** @param {"kinds" | "tags"} group @param {string} name */
export const term = (group, name) => (isChinese() && DATA.terms[group][name]?.[0]) || name;
export const listed = (/** @type {string[]} */ names) => names.join(t("comma"));

export const deviceName = (device = "") => strings()[`device.${device}`] ?? device;
export const frameworkName = (name = "") => strings()[`framework.${name}`] ?? name;
export const blockName = (/** @type {Block} */ { framework, device }) =>
  t("matrix.on", frameworkName(framework), deviceName(device));
export const placeName = (/** @type {Place} */ at) => `${at.env} · ${deviceName(at.device)}`;
export const releaseName = (/** @type {Cell} */ { case: id, env }) =>
  env.replace(`${id.split("/")[0]}-`, "");
export const shortPlaceName = (/** @type {Cell} */ cell) =>
  releaseName(cell) + (cell.device === "cpu" ? "" : ` ${deviceName(cell.device)}`);
export const timeName = (when = "") => when && `${when.slice(0, 16).replace("T", " ")} UTC`;
export const firstLine = (text = "") => text.trim().split("\n")[0];
export const hostName = (/** @type {Word} */ { host, recorded }) =>
  recorded ? t("cell.recordOn", host) : host || t("cell.unnamedHost");
