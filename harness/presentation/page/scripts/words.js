// Text in the reader's language, from the catalogue in harness/common/catalogue/.

import { DATA } from "#data";

const isChinese = () => document.documentElement.lang.startsWith("zh");
export const inLanguage = (/** @type {string[]} */ wordings) => wordings?.[isChinese() ? 1 : 0];
const wording = (code = "") => inLanguage(DATA.messages[code]);

/** Translate a message, and fill in its placeholders.
 * @param {string} code @param {Record<string, string | number>} values */
export const t = (code, values = {}) =>
  wording(code).replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));

/** Return a field of a case's prose. What the case does not translate stays English.
 * @param {PageCase} entry @param {Exclude<keyof Translation, "reason">} field */
export function caseProse({ spec, title }, field) {
  const english = field === "title" ? title : spec?.[field];
  return (english && isChinese() && spec?.zh?.[field]) || english || "";
}

/** Translate a stored reason or note by its code. Text without a code is shown as it is, except
 * for the case's own reason, which the case translates.
 * @param {string | Coded} [text] @param {PageCase} [entry] @returns {string} */
export function reasonText(text = "", entry = undefined) {
  if (typeof text === "string") {
    return (isChinese() && text === entry?.spec?.only?.reason && entry.spec.zh?.reason) || text;
  }
  return wording(text.code).replace(/\{(\w+)\}/g, (_, name) =>
    reasonText(text.values[name], entry),
  );
}

/** Translate a name that the catalogue may lack, such as a project's own tag.
 * @param {"kind" | "tag" | "device" | "framework"} group @param {string} name */
export const term = (group, name) => wording(`${group}.${name}`) ?? name;
export const listed = (/** @type {string[]} */ names) => names.join(t("text.comma"));

/** Return what follows a colon or a full stop. The Chinese ones have their space built in. */
export const gap = () => (isChinese() ? "" : " ");

/** Join sentences. Chinese puts no space between them. */
export const paragraph = (/** @type {Content[]} */ sentences) =>
  sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");

export const deviceName = (name = "") => term("device", name);
export const frameworkName = (name = "") => term("framework", name);
export const blockName = (/** @type {Block} */ { framework, device }) =>
  t("matrix.on", { framework: frameworkName(framework), device: deviceName(device) });
export const placeName = (/** @type {Place} */ at) => `${at.env} · ${deviceName(at.device)}`;
export const releaseName = (/** @type {PageCell} */ { case: id, env }) =>
  env.replace(`${id.split("/")[0]}-`, "");
export const shortPlaceName = (/** @type {PageCell} */ cell) =>
  releaseName(cell) + (cell.device === "cpu" ? "" : ` ${deviceName(cell.device)}`);
export const timeName = (when = "") => when && `${when.slice(0, 16).replace("T", " ")} UTC`;
export const hostName = (/** @type {HostVerdict} */ { host, recorded }) =>
  recorded ? t("cell.recordOn", { host }) : host || t("cell.unnamedHost");
