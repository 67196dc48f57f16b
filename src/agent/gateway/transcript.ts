import { redactDeep, type Redact } from '../../util/redact.js';
import { code, codeBlock, count, withoutControls } from '../../util/text.js';
import { newParts, type Part, type RequestBody } from './protocol.js';
import type { Reply } from './reply.js';
import { resultText } from './tool-calls.js';

/** The exchange for one answer as Markdown, with each message once and all text in code blocks. */
export class Transcript {
  readonly #blocks: string[] = [];
  #systemPrompt = '';

  constructor(private readonly redact: Redact) {}

  addRequest(body: RequestBody): void {
    const systemPrompt = (body.systemInstruction?.parts ?? []).map(({ text }) => text).join('');
    if (systemPrompt !== this.#systemPrompt) this.addText('## System prompt', systemPrompt);
    this.#systemPrompt = systemPrompt;
    this.#blocks.push('## Sent');
    for (const part of newParts(body)) this.#addPart(part);
  }

  addReply(model: string, { thoughts, text, calls, tokens, failure }: Reply, label: string): void {
    this.#blocks.push(`## ${label} from ${code(model)} (${count(tokens.total, 'token')})`);
    if (failure) this.addText('It was not used:', failure.message);
    this.addText('Thoughts:', thoughts.trim());
    this.addText('Text:', text);
    for (const { name, args } of redactDeep(calls, this.redact)) {
      this.addText(`Call of ${code(name)}:`, JSON.stringify(args ?? {}, null, 2));
    }
  }

  addText(label: string, text: string): void {
    if (text) this.#blocks.push(label, codeBlock(withoutControls(this.redact(text))));
  }

  toString(): string {
    return this.#blocks.join('\n\n');
  }

  #addPart({ text = '', functionResponse, inlineData }: Part): void {
    this.addText('Text:', text);
    if (inlineData) this.#blocks.push(`A file of the type ${code(inlineData.mimeType)}.`);
    if (!functionResponse) return;
    const { name, response, parts = [] } = functionResponse;
    const label = response.error === undefined ? 'Result' : 'Error';
    this.addText(
      `${label} of ${code(this.redact(name))}:`,
      resultText(response.error ?? response.output),
    );
    for (const part of parts) this.#addPart(part);
  }
}
