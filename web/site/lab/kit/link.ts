/** A set-up as the part of an address after "#": `v=1&name=value&…`. docs/site.md has the names. */

import { type Field, plain, quoted, readValue, type Values } from "./field";

const VERSION = "1";
const LONGEST = 4000;

export function writeLink(values: Values): string {
  const pairs = Object.entries(values).map(([name, value]) => [name, plain(value)]);
  return `#${new URLSearchParams([["v", VERSION], ...pairs])}`;
}

/** Returns every value that is good, and a sentence on each that is not. */
export function readLink(hash: string, fields: Field[]): { values: Values; problems: string[] } {
  const values: Values = {};
  const problems: string[] = [];
  if (hash.length > LONGEST)
    return { values, problems: [`It is over ${LONGEST} characters long.`] };

  // Here "+" is a sign, never a space; and mail programs sometimes leave "&amp;".
  const query = hash.replace(/^#/, "").replaceAll("+", "%2B").replaceAll("&amp;", "&");
  for (const [key, text] of new URLSearchParams(query)) {
    const name = key.trim().toLowerCase();
    const field = fields.find((known) => known.name === name);
    if (name === "v") {
      if (text === VERSION) continue;
      problems.push(`It is of version ${quoted(text)}, and this page reads version ${VERSION}.`);
    } else if (!field) {
      problems.push(`This page has no setting ${quoted(key)}.`);
    } else {
      const reading = readValue(field, text);
      if ("problem" in reading) problems.push(reading.problem);
      else if (!(name in values)) values[name] = reading.value;
      else if (values[name] !== reading.value) problems.push(`${field.label} is given twice.`);
    }
  }
  return { values, problems };
}
