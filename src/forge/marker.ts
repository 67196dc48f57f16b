import { createHash } from 'node:crypto';

// Comments that users keep carry these markers, so every later release must still read them. A
// marker counts only at the very start of a body, where no text from the model can stand.

const MARKER = /^<!-- gemini-plan-guard:v1 ((?:\w+=\w* )+)-->/;

export type MarkerFields = Record<string, string | undefined>;

/** Check names can hold anything, so a marker holds a digest of the name. */
export function keyOf(checkName: string): string {
  return createHash('sha256').update(checkName).digest('hex').slice(0, 16);
}

export function writeMarker(fields: MarkerFields): string {
  const pairs = Object.entries(fields).map(([name, value = '']) => `${name}=${value}`);
  return `<!-- gemini-plan-guard:v1 ${pairs.join(' ')} -->`;
}

export function readMarker(body: string | null | undefined): MarkerFields | undefined {
  const pairs = MARKER.exec(body ?? '')?.[1]
    ?.trim()
    .split(' ');
  return pairs && Object.fromEntries(pairs.map((pair) => pair.split('=') as [string, string]));
}

/** For text that another step may post under our name. It then cannot pass for a post of ours. */
export function withoutMarkers(text: string): string {
  return text.replaceAll('<!-- gemini-plan-guard:', '<!-- gemini-plan-guard :');
}
