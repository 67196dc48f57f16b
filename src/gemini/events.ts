import { closeSync, openSync, readSync } from 'node:fs';
import { KIB, tryJson } from '../base/text.js';

/** The events of the CLI's telemetry file that we use. */
export type CliEvent =
  | { type: 'config'; approvalMode: string }
  | { type: 'tool'; name: string; success: boolean; refusedPath?: string }
  | {
      type: 'reply';
      model: string;
      finishReasons: string[];
      input: number;
      output: number;
      total: number;
    }
  | { type: 'apiError'; model: string; status: number; message: string };

/** Indentation and JSON's escaping leave no other line that is a lone brace. */
const RECORD_END = '\n}\n';
const REFUSED_EDIT = /^Path not in workspace: Attempted path "(.*)" resolves outside/;

function toEvent(record: unknown): CliEvent | undefined {
  const fields = (record as { attributes?: Record<string, unknown> } | undefined)?.attributes ?? {};
  const text = (name: string): string => (typeof fields[name] === 'string' ? fields[name] : '');
  const number = (name: string): number => Number(fields[name]) || 0;
  const model = text('model') || text('model_name');
  // The CLI also asks small models for help with its own chores. Those replies are not the answer.
  const isMain = !text('role') || text('role') === 'main';

  switch (fields['event.name']) {
    case 'gemini_cli.config':
      return { type: 'config', approvalMode: text('approval_mode') };
    case 'gemini_cli.tool_call': {
      const name = text('function_name');
      const edits = name === 'write_file' || name === 'replace';
      const refusedPath = edits ? REFUSED_EDIT.exec(text('error'))?.[1] : undefined;
      return { type: 'tool', name, success: fields.success === true, refusedPath };
    }
    case 'gemini_cli.api_response':
      return {
        type: 'reply',
        model: isMain ? model : '',
        finishReasons: [fields.finish_reasons ?? []].flat().map(String),
        input: number('input_token_count'),
        output: number('output_token_count') + number('thoughts_token_count'),
        total: number('total_token_count'),
      };
    case 'gemini_cli.api_error':
      return isMain
        ? {
            type: 'apiError',
            model,
            status: number('status_code'),
            message: text('error.message') || text('error'),
          }
        : undefined;
    default:
      return undefined;
  }
}

/** Takes the file's text in pieces of any size, and gives the events that each piece completes. */
export function eventParser(): (piece: string) => CliEvent[] {
  let unfinished = '';
  return (piece) => {
    const records = (unfinished + piece).split(RECORD_END);
    unfinished = records.pop() ?? '';
    return records.flatMap((record) => toEvent(tryJson(`${record}}`)) ?? []);
  };
}

const POLL_MS = 50;

/** Reports events as the CLI writes them. The returned function reads the rest, and stops. */
export function followEvents(file: string, onEvent: (event: CliEvent) => void): () => void {
  const descriptor = openSync(file, 'r');
  const buffer = Buffer.alloc(256 * KIB);
  const decoder = new TextDecoder();
  const parse = eventParser();
  const readMore = (): void => {
    for (let size; (size = readSync(descriptor, buffer)) > 0;) {
      parse(decoder.decode(buffer.subarray(0, size), { stream: true })).forEach(onEvent);
    }
  };
  const timer = setInterval(readMore, POLL_MS);
  return () => {
    clearInterval(timer);
    readMore();
    closeSync(descriptor);
  };
}
