import { createHash } from 'node:crypto';
import type { Media, ModelRequest, Part } from './protocol.js';

// The CLI sends any file that is named like an image as one, and the API then refuses the whole
// request, and every later one, without saying which file it means.

/** How each format that the API reads begins. https://ai.google.dev/gemini-api/docs/image-understanding */
const FILE_SIGNATURES = /^(\x89PNG|\xff\xd8\xff|RIFF[^]{4}WEBP|[^]{4}ftyp|%PDF)/;
const READABLE_TYPES = /^(image\/(png|jpeg|webp|heic|heif)|application\/pdf)$/;

function looksReadable({ mimeType, data }: Media): boolean {
  // The CLI has checked that sound and video are not text.
  if (/^(audio|video)\//.test(mimeType)) return true;
  const start = Buffer.from(data.slice(0, 16), 'base64').toString('latin1');
  return READABLE_TYPES.test(mimeType) && FILE_SIGNATURES.test(start);
}

/** These take media only beside a tool's result, and newer models only inside it. */
const OLDER_MODEL = /gemini-[12]\b|gemma/;

function mediaOf({ inlineData, functionResponse }: Part): Media[] {
  return inlineData ? [inlineData] : (functionResponse?.parts ?? []).flatMap(mediaOf);
}

/** The CLI puts media inside a result only for the models that it knows. */
function nest(parts: Part[]): Part[] {
  const nested: Part[] = [];
  for (const part of parts) {
    const result = part.inlineData && nested.at(-1)?.functionResponse;
    if (!result) {
      nested.push(part);
      continue;
    }
    nested.pop();
    nested.push({ functionResponse: { ...result, parts: [...(result.parts ?? []), part] } });
  }
  return nested;
}

function unnest(part: Part): Part[] {
  const { functionResponse: result } = part;
  if (!result?.parts) return [part];
  return [{ functionResponse: { ...result, parts: undefined } }, ...result.parts];
}

function keyOf({ data }: Media): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Sends media in the form that a model takes. A file that the API refuses becomes a failed read. */
export class MediaFilter {
  readonly #refused = new Set<string>();

  apply(request: ModelRequest, model: string): ModelRequest {
    const contents = request.body.contents.map((message) => {
      const parts = nest(message.parts).map((part) => this.#filter(part));
      return { ...message, parts: OLDER_MODEL.test(model) ? parts.flatMap(unnest) : parts };
    });
    return { ...request, body: { ...request.body, contents } };
  }

  /** Blames the newest media in a request that the API refused. Returns false when it had none. */
  blameNewest({ body }: ModelRequest): boolean {
    const byMessage = body.contents.map(({ parts }) => parts.flatMap(mediaOf));
    const newest = byMessage.findLast((media) => media.length > 0) ?? [];
    for (const media of newest) this.#refused.add(keyOf(media));
    return newest.length > 0;
  }

  #filter(part: Part): Part {
    const bad = mediaOf(part).find((one) => !looksReadable(one) || this.#refused.has(keyOf(one)));
    if (!bad) return part;
    const error = `The file cannot be shown: the API does not read it as ${bad.mimeType}. It may be damaged, too large, or a Git LFS pointer. Go on without it.`;
    const { functionResponse: result } = part;
    if (!result) return { text: error };
    return { functionResponse: { ...result, response: { error }, parts: undefined } };
  }
}
