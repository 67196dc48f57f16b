import { createHash } from 'node:crypto';
import type { Media, Message, ModelRequest, Part } from './protocol.js';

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

/** Gemini 3 gets media inside a tool's result, and earlier models beside it. */
function mediaOf({ inlineData, functionResponse }: Part): Media[] {
  return inlineData ? [inlineData] : (functionResponse?.parts ?? []).flatMap(mediaOf);
}

function keyOf({ data }: Media): string {
  return createHash('sha256').update(data).digest('hex');
}

/** Turns the reading of a file that the API will not take into a read that failed. */
export class MediaFilter {
  readonly #refused = new Set<string>();

  apply(request: ModelRequest): ModelRequest {
    const contents = request.body.contents.map((message) => this.#filter(message));
    return { ...request, body: { ...request.body, contents } };
  }

  /** Blames the newest media in a request that the API refused. Returns false when it had none. */
  blameNewest({ body }: ModelRequest): boolean {
    const byMessage = body.contents.map(({ parts }) => parts.flatMap(mediaOf));
    const newest = byMessage.findLast((media) => media.length > 0) ?? [];
    for (const media of newest) this.#refused.add(keyOf(media));
    return newest.length > 0;
  }

  #filter(message: Message): Message {
    const parts: Part[] = [];
    for (const part of message.parts) {
      const bad = mediaOf(part).find((one) => !looksReadable(one) || this.#refused.has(keyOf(one)));
      if (!bad) {
        parts.push(part);
        continue;
      }
      const error = `The file cannot be shown: the API does not read it as ${bad.mimeType}. It may be damaged, too large, or a Git LFS pointer. Go on without it.`;
      const followsResult = part.inlineData && parts.at(-1)?.functionResponse;
      const result = followsResult ? parts.pop()?.functionResponse : part.functionResponse;
      parts.push(
        result
          ? { functionResponse: { ...result, response: { error }, parts: undefined } }
          : { text: error },
      );
    }
    return { ...message, parts };
  }
}
