import { KIB } from '../base/text.js';

export interface Message {
  role: 'user' | 'gemini';
  parts: string[];
}

/** How a request gets to the model unchanged. */
export interface Delivery {
  /** For the CLI's standard input. */
  input: string;
  /** For its `--session-file`. */
  session?: string;
  /** The CLI's own estimate of the size could make it summarise the request before sending it. */
  large: boolean;
}

const LARGE_REQUEST = 256 * KIB;

/**
 * The CLI reads typed input for a leading `/command` and for `@files`, but takes an imported
 * session as written. An import costs 0.1 s, so it is used only where typing could change the text.
 */
export function deliver(messages: Message[]): Delivery {
  const text = messages.flatMap(({ parts }) => parts).join('');
  const large = text.length > LARGE_REQUEST;
  if (messages.length === 1 && !large && !/^\/|@/.test(text)) return { input: text, large };

  const session = {
    sessionId: 'request',
    projectHash: 'request',
    messages: messages.map(({ role, parts }, index) => ({
      id: `message-${index}`,
      type: role,
      content: parts.map((part) => ({ text: part })),
    })),
  };
  return { input: '\n\n(End of the request. Begin now.)', session: JSON.stringify(session), large };
}
