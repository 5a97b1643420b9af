import { type Field, tidy } from '../../catalog/fields/field.ts';
import { discriminator, isRecord, type JsonSchema } from './json-schema.ts';

/** Sees JSON that came as text inside the arguments, and throws to refuse it. */
export interface Guard {
  check(value: unknown): void;
}

function parseText(text: string, guard?: Guard): unknown {
  // A name such as `vivid` is the usual case, and a failed parse costs more than all the rest of the reading.
  if (!/^\s*([[{"]|null)/.test(text)) return text;
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return text;
  }
  guard?.check(parsed);
  return parsed;
}

/** The member of a union that `value` says it is. */
export function memberFor(members: JsonSchema[], value: unknown): JsonSchema | undefined {
  const { name, field } = discriminator(members);
  const chosen = isRecord(value) ? tidy(field, value[name]) : undefined;
  return members.find((member) => member.properties?.[name].const === chosen);
}

/**
 * Reads the unambiguous forms that hosts and people send, wherever the schema allows, changing objects in place.
 * What it cannot read it leaves for the schema to refuse.
 */
export function tidyArguments(schema: JsonSchema, input: unknown, guard?: Guard): unknown {
  if (schema.takesInteger && Number.isSafeInteger(input)) return String(input);
  if (!(schema.oneOf || schema.properties || schema.items)) {
    return tidy((schema.const ? { type: 'string', enum: [schema.const] } : schema) as Field, input);
  }
  const parsed = typeof input === 'string' ? parseText(input, guard) : input;
  const value = schema.bareValueOf && typeof parsed === 'string' ? { [schema.bareValueOf]: parsed } : parsed;
  const { items, properties, required } = schema.oneOf ? (memberFor(schema.oneOf, value) ?? {}) : schema;
  if (items && Array.isArray(value)) return value.map((item) => tidyArguments(items, item, guard));
  // Commas separate only entries that can hold none themselves: not rows of pixels, say.
  if (items?.enum || items?.pattern) return value === null ? value : tidy(schema as Field, input);
  if (properties && isRecord(value)) {
    for (const name of Object.keys(value)) {
      if (!Object.hasOwn(properties, name)) continue;
      value[name] = tidyArguments(properties[name], value[name], guard);
      if (value[name] === null && !required?.includes(name)) delete value[name];
    }
  }
  return value;
}
