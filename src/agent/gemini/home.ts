import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { instructionNames, type UserSettings } from './settings.js';
import { systemPrompt } from '../../prompt/system.js';
import type { Endpoint } from '../../util/http.js';
import type { Message } from '../gateway/protocol.js';
import { enabledTools, POLICY_FILE, toToml, type Policy } from './policy.js';

/** What the CLI finds in its home. */
export interface HomeContent {
  policy: Policy;
  /** The setting `security.auth`. */
  auth: object;
  settings?: UserSettings;
  toolServer?: Endpoint;
}

/**
 * The CLI's private home, and the files in it that we name to the CLI. All its starts in a run share
 * it, because it names the home at the top of each request, where a difference would defeat caching.
 */
export interface Home {
  dir: string;
  temp: string;
  systemPrompt: string;
  compileCache: string;
}

const BOUNDARY_MARKER = '.gemini';
/** A share of the context window that is never reached. */
const NEVER_SUMMARISE = 100;

function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * The CLI climbs from its folder in search of a `.env` and of instruction files. An empty
 * `.gemini/.env` beside the snapshot ends both searches there.
 */
export function stopSearchesAbove(snapshotRoot: string): void {
  write(path.join(path.dirname(snapshotRoot), BOUNDARY_MARKER, '.env'), '');
}

function modelSettings({ settings }: HomeContent): object {
  return {
    // The CLI can only summarise up to one of our messages, which would lose what a repair needs.
    compressionThreshold: settings?.model?.compressionThreshold ?? NEVER_SUMMARISE,
    // The gateway counts the turns and watches for loops.
    maxSessionTurns: -1,
    disableLoopDetection: true,
    skipNextSpeakerCheck: true,
  };
}

/** Every server is ours on loopback, also one that stands for a remote server. */
function mcpServers({ policy, toolServer }: HomeContent): object | undefined {
  if (!toolServer) return undefined;
  const headers = { Authorization: `Bearer ${toolServer.token}` };
  return Object.fromEntries(
    policy.tools.map(({ server }) => [server, { httpUrl: `${toolServer.url}/${server}`, headers }]),
  );
}

function cliSettings(content: HomeContent): object {
  const { policy, auth, settings } = content;
  return {
    security: { auth },
    model: modelSettings(content),
    modelConfigs: settings?.modelConfigs,
    context: {
      fileName: instructionNames(settings),
      memoryBoundaryMarkers: [BOUNDARY_MARKER],
      includeDirectoryTree: false,
      // The snapshot has already applied these, and `include` must win over them.
      fileFiltering: { respectGitIgnore: false, respectGeminiIgnore: false },
    },
    tools: { core: enabledTools(policy), useRipgrep: false },
    mcpServers: mcpServers(content),
    general: {
      enableAutoUpdate: false,
      enableAutoUpdateNotification: false,
      sessionRetention: { enabled: false },
    },
    privacy: { usageStatisticsEnabled: false },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    experimental: { enableAgents: false },
  };
}

/** The CLI reads typed input for `/commands` and `@files`, but takes an imported session as written. */
export function toSession(conversation: Message[]): object {
  // The CLI adds this opening part anew, and drops an imported message that starts with it.
  const [first, ...rest] = conversation;
  const parts = first?.parts.filter(({ text }) => !text?.startsWith('<session_context>')) ?? [];
  const messages = [{ role: 'user', parts }, ...rest].filter((message) => message.parts.length > 0);
  return {
    sessionId: 'request',
    projectHash: 'request',
    messages: messages.map((message, index) => ({
      id: `message-${index}`,
      type: message.role === 'model' ? 'gemini' : 'user',
      content: message.parts,
    })),
  };
}

/** An empty home, which is all that the CLI needs in order to load. */
export function makeHome(dir: string): Home {
  const home = {
    dir,
    temp: path.join(dir, 'tmp'),
    systemPrompt: path.join(dir, 'system.md'),
    compileCache: path.join(dir, 'compiled'),
  };
  mkdirSync(home.temp, { recursive: true });
  return home;
}

export function writeHome(home: Home, content: HomeContent): void {
  const { dir } = home;
  const { policy } = content;
  write(home.systemPrompt, systemPrompt(policy.access));
  write(path.join(dir, '.gemini', 'policies', POLICY_FILE), toToml(policy));
  write(path.join(dir, '.gemini', 'settings.json'), JSON.stringify(cliSettings(content)));
}

/** What the model last saved in Plan Mode. */
export function readPlan({ dir }: Home): string | undefined {
  const [newest] = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => /[\\/]plans[\\/].*\.md$/.test(file))
    .map((file) => path.join(dir, file))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  return newest && readFileSync(newest, 'utf8');
}
