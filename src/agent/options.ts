import type { Access } from '../repository/repository.js';
import type { RemoteServer } from '../tools/remote.js';
import type { Deadline } from '../util/deadline.js';
import type { Log } from '../util/log.js';
import type { Redact } from '../util/redact.js';
import type { Folders, Scratch } from '../util/scratch.js';
import type { Cli } from './gemini/install/install.js';
import type { UserSettings } from './gemini/settings.js';

/** Vertex AI through Google's auth library. */
export interface Keyless {
  /** Undefined on a Google Cloud runner that uses its attached service account. */
  file?: string;
  project: string;
  location: string;
  quotaProject?: string;
}

/** Where the model is, and how to sign in there. Only the gateway uses the secrets in it. */
export interface Credentials {
  service: 'gemini' | 'vertex' | 'codeAssist';
  baseUrl: string;
  apiKey?: string;
  bearerToken?: string;
  keyless?: Keyless;
  /** The Code Assist project. */
  project?: string;
  /** With lower-case names. */
  customHeaders: Record<string, string>;
  proxy?: string;
}

export type CliSource =
  | { kind: 'installed'; cli: Cli }
  /** An exact version or a dist-tag. */
  | { kind: 'registry'; version: string };

/** What the user chose. */
export interface GeminiOptions {
  cliSource: CliSource;
  credentials: Credentials;
  settings?: UserSettings;
  remoteServers: RemoteServer[];
  /** Undefined leaves the choice to the CLI. */
  model?: string;
  fallback?: string;
  /** For one answer, its repairs included. */
  maxTurns: number;
  /** For the whole run. */
  maxTokens: number;
}

/** The user's choices, and what the run provides. */
export interface AgentSetup extends GeminiOptions {
  access: Access;
  scratch: Scratch;
  folders: Folders;
  deadline: Deadline;
  log: Log;
  redact: Redact;
}
