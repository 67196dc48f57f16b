import { withoutControls } from './text.js';

export type Redact = (text: string) => string;

/** Shorter values are not real credentials, and replacing them would shred ordinary text. */
export const MIN_SECRET_LENGTH = 8;

/** The base64 characters that a secret alone decides, at each of its three alignments. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  return (['base64', 'base64url'] as const).flatMap((encoding) => [
    bytes.toString(encoding),
    ...[0, 1, 2].map((offset) =>
      Buffer.concat([Buffer.alloc(offset), bytes])
        .toString(encoding)
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
    ),
  ]);
}

export function redactor(secrets: string[]): Redact {
  const forms = secrets
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => [secret, encodeURIComponent(secret), ...base64Forms(secret)]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return (text) => {
    // Later steps drop control characters, which would join a secret that they had split.
    const joined = withoutControls(text);
    if (!longestFirst.some((form) => joined.includes(form))) return text;
    return longestFirst.reduce((rest, form) => rest.replaceAll(form, '[redacted]'), joined);
  };
}

/** Redacts every string of a JSON value, keys too. */
export function redactDeep<T>(value: T, redact: Redact): T {
  if (typeof value === 'string') return redact(value) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => redactDeep(item, redact)) as T;
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [redact(key), redactDeep(item, redact)]),
  ) as T;
}
