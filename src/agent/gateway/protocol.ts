// The parts of the Gemini API's messages that the gateway looks at. Other fields pass through.
// https://ai.google.dev/api/generate-content

export interface FunctionCall {
  name: string;
  args?: Record<string, unknown>;
}

export interface FunctionResponse {
  name: string;
  response: { output?: unknown; error?: unknown };
  parts?: Part[];
}

export interface Media {
  mimeType: string;
  /** In base64. */
  data: string;
}

export interface Part {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: FunctionCall;
  functionResponse?: FunctionResponse;
  inlineData?: Media;
}

export interface Message {
  role: 'user' | 'model';
  parts: Part[];
}

export interface FunctionDeclaration {
  name: string;
  parametersJsonSchema?: { properties?: Record<string, unknown> };
}

export interface RequestBody {
  contents: Message[];
  systemInstruction?: { parts: Part[] };
  tools?: { functionDeclarations?: FunctionDeclaration[] }[];
  toolConfig?: unknown;
  generationConfig?: { thinkingConfig?: { includeThoughts?: boolean } };
}

/** One request for generated content, whichever of Google's services it goes to. */
export interface ModelRequest {
  /** The CLI streams the conversation. Its own chores, such as a summary, are not streamed. */
  method: 'streamGenerateContent' | 'generateContent';
  apiVersion: string;
  model: string;
  body: RequestBody;
  /** What Code Assist wants around the body. */
  envelope?: object;
  headers: Record<string, string>;
}

export function userMessage(...texts: string[]): Message {
  return { role: 'user', parts: texts.map((text) => ({ text })) };
}

/** A whole reply of our own making, as the JSON of one event. */
export function textEvent({ envelope }: ModelRequest, text: string): string {
  const content = { role: 'model', parts: [{ text }] };
  const event = { candidates: [{ content, finishReason: 'STOP' }] };
  return JSON.stringify(envelope ? { response: event } : event);
}

/** The tools on offer. One that Google runs itself, such as `googleSearch`, has its key as a name. */
export function offeredTools({ tools = [] }: RequestBody): string[] {
  return tools.flatMap(({ functionDeclarations = [], ...builtIn }) => [
    ...functionDeclarations.map(({ name }) => name),
    ...Object.keys(builtIn),
  ]);
}

/** What a request adds to the conversation: all that follows the model's last message. */
export function newParts({ contents }: RequestBody): Part[] {
  const start = contents.findLastIndex(({ role }) => role === 'model') + 1;
  return contents.slice(start).flatMap(({ parts }) => parts);
}

/** The snapshot has applied the ignore files already. */
const IGNORE_SWITCHES = ['file_filtering_options', 'respect_git_ignore', 'respect_gemini_ignore'];
/** The CLI adds this to each MCP tool, and tools that only read need no order. */
const ORDERING = ['wait_for_previous'];

function trim(declaration: FunctionDeclaration): FunctionDeclaration {
  const { name, parametersJsonSchema: schema } = declaration;
  if (!schema?.properties) return declaration;
  const idle = name.startsWith('mcp_') ? ORDERING : IGNORE_SWITCHES;
  const kept = Object.entries(schema.properties).filter(([key]) => !idle.includes(key));
  const properties = Object.fromEntries(kept);
  return { ...declaration, parametersJsonSchema: { ...schema, properties } };
}

/** Every request declares every tool again, so a parameter that can do nothing here is paid for each turn. */
export function withoutIdleParameters(request: ModelRequest): ModelRequest {
  const tools = request.body.tools?.map((tool) => ({
    ...tool,
    functionDeclarations: tool.functionDeclarations?.map(trim),
  }));
  return { ...request, body: { ...request.body, tools } };
}
