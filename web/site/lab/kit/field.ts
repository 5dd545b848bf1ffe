/** A setting's limits, and reading its value from text as people type it. */

export interface Field {
  /** Its key in links. */
  name: string;
  label: string;
  unit: string;
  least: number;
  most: number;
  /** Only 0 and 1 are allowed. */
  isSwitch?: boolean;
}

export type Values = Record<string, number>;
export type Reading = { value: number } | { problem: string };

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** A number as short as it can be written with no exponent. */
export function plain(value: number): string {
  return (value || 0).toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 7 });
}

export function quoted(text: string): string {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}

export function withUnit(value: number, unit: string): string {
  return `${plain(value)}${unit === "°" || unit === "" ? "" : " "}${unit}`;
}

/** With plain digits and minus, and without a unit or the spaces that group thousands. */
function tidy(typed: string, unit: string): string {
  const text = typed.trim().toLowerCase();
  const spellings = ["$&", "^$&"].map((power) => unit.replace(/[²³]/, power).normalize("NFKC"));
  const suffix = [unit, ...spellings].find((spelling) => text.endsWith(spelling)) ?? "";
  return text
    .slice(0, text.length - suffix.length)
    .trim()
    .replace(/[０-９．，]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–]/g, "-")
    .replace(/\s(?=\d{3}(\D|$))/g, "");
}

/** Accepts a decimal point or comma, an exponent, and the field's own unit after the number. */
export function readValue(field: Field, typed: string): Reading {
  const { label, least, most } = field;
  const text = tidy(typed, field.unit);
  const decimal = text.replace(",", ".");
  if (text.length > 40 || !NUMBER.test(decimal)) {
    const inUnit = field.unit ? ` in ${field.unit === "°" ? "degrees" : field.unit}` : "";
    return { problem: `${label} needs a number${inUnit}, not ${quoted(typed)}.` };
  }
  const value = Number(Number(decimal).toPrecision(7));
  const grouped = Number(text.replace(",", ""));
  if (THOUSANDS.test(text) && (text.endsWith(",000") || (grouped >= least && grouped <= most))) {
    const either = `${plain(value)} or ${plain(grouped)}`;
    return { problem: `${label}: ${quoted(typed)} could mean ${either}. Type one of those.` };
  }
  if (field.isSwitch && value !== 0 && value !== 1) {
    return { problem: `${label} must be 0 or 1, not ${quoted(typed)}.` };
  }
  if (!(value >= least && value <= most)) {
    const span = `${plain(least)} to ${withUnit(most, field.unit)}`;
    return { problem: `${label} must be from ${span}, not ${quoted(typed)}.` };
  }
  // Anything nearer to zero would lose digits as a 32-bit float, and changes nothing that is shown.
  return { value: Math.abs(value) < 1e-9 ? 0 : value };
}
