// Text in the reader's language.

import { DATA } from "#data";

const strings = () => DATA.strings[document.documentElement.lang.slice(0, 2)];

/** @type {(key: string, ...values: (string | number)[]) => string} */
export const t = (key, ...values) =>
  strings()[key].replace(/\{(\d)\}/g, (_, n) => values[n].toLocaleString("en"));

export const deviceName = (device = "") => strings()[`device.${device}`] ?? device;
export const frameworkName = (name = "") => strings()[`framework.${name}`] ?? name;
export const placeName = (/** @type {Place} */ at) => `${at.env} · ${deviceName(at.device)}`;
export const shortPlaceName = (/** @type {Cell} */ { case: id, env, device }) =>
  env.replace(`${id.split("/")[0]}-`, "") + (device === "cpu" ? "" : ` ${deviceName(device)}`);
export const timeName = (when = "") => when && `${when.slice(0, 16).replace("T", " ")} UTC`;
export const firstLine = (text = "") => text.trim().split("\n")[0];
