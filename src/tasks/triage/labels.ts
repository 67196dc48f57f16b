import type { Label } from '../../forge/forge.js';

const MAX_LABELS = 5;

/** `*` stands for any text. Nothing else is special, since labels hold all sorts of signs. */
export function matches(pattern: string, name: string): boolean {
  const [first = '', ...parts] = pattern.toLowerCase().split('*');
  const last = parts.pop();
  const text = name.toLowerCase();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const index = text.indexOf(part, position);
    if (index < 0) return false;
    position = index + part.length;
  }
  return text.slice(position).endsWith(last);
}

/** A pattern that starts with `!` takes labels out, wherever it stands in the list. */
export function allowedAmong(labels: Label[], patterns: string[]): Label[] {
  const barred = patterns.filter((pattern) => pattern.startsWith('!'));
  return labels.filter(
    ({ name }) =>
      patterns.some((pattern) => matches(pattern, name)) &&
      !barred.some((pattern) => matches(pattern.slice(1), name)),
  );
}

/** The model's choices in the repository's own spelling. GitHub would create any other label. */
export function keepAllowed(chosen: string[], allowed: Label[]): string[] {
  const byName = new Map(allowed.map(({ name }) => [name.toLowerCase(), name]));
  const known = chosen.flatMap((name) => byName.get(name.trim().toLowerCase()) ?? []);
  return [...new Set(known)].slice(0, MAX_LABELS);
}
