import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import type { Credentials } from './credentials.js';
import type { Delivery } from './delivery.js';
import { coreTools, policy, POLICY_FILE, SEARCH } from './policy.js';
import { instructionNames, type UserSettings } from './settings.js';
import { systemPrompt } from './system-prompt.js';

export interface SearchEndpoint {
  url: string;
  token: string;
}

export interface Configuration {
  edits: boolean;
  credentials: Credentials;
  maxTurns: number;
  settings?: UserSettings;
  search?: SearchEndpoint;
}

/** The CLI's private home, and the files in it that we name to the CLI. */
export interface Home {
  dir: string;
  temp: string;
  systemPrompt: string;
  session: string;
  events: string;
  result: string;
  compiled: string;
}

const FENCE = '.gemini';

function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * The CLI climbs from its folder in search of a `.env` and of instruction files. An empty
 * `.gemini/.env` in `folder` ends both searches there. Returns the place for the snapshot.
 */
export function fenceIn(folder: string): string {
  write(path.join(folder, FENCE, '.env'), '');
  return path.join(folder, 'repository');
}

function settingsFor(configuration: Configuration, largeRequest: boolean): object {
  const { edits, credentials, maxTurns, settings, search } = configuration;
  return {
    security: { auth: credentials.auth },
    model: {
      ...settings?.model,
      ...(largeRequest && { compressionThreshold: 100 }),
      maxSessionTurns: maxTurns,
      skipNextSpeakerCheck: true,
    },
    modelConfigs: settings?.modelConfigs,
    context: {
      fileName: instructionNames(settings),
      memoryBoundaryMarkers: [FENCE],
      includeDirectoryTree: false,
      // The snapshot has already applied these, and `include` must win over them.
      fileFiltering: { respectGitIgnore: false, respectGeminiIgnore: false },
    },
    tools: { core: coreTools(edits), useRipgrep: false },
    mcpServers: search && {
      [SEARCH.server]: {
        httpUrl: search.url,
        headers: { Authorization: `Bearer ${search.token}` },
      },
    },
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

export function writeHome(dir: string, configuration: Configuration, delivery: Delivery): Home {
  const home = {
    dir,
    temp: path.join(dir, 'tmp'),
    systemPrompt: path.join(dir, 'system.md'),
    session: path.join(dir, 'session.json'),
    events: path.join(dir, 'events.log'),
    result: path.join(dir, 'result.json'),
    compiled: path.join(dir, 'compiled'),
  };
  const { edits, search } = configuration;

  mkdirSync(home.temp, { recursive: true });
  if (delivery.session) write(home.session, delivery.session);
  write(home.events, '');
  write(home.systemPrompt, systemPrompt(edits, search !== undefined));
  write(path.join(dir, '.gemini', 'policies', POLICY_FILE), policy(edits));
  write(
    path.join(dir, '.gemini', 'settings.json'),
    JSON.stringify(settingsFor(configuration, delivery.large)),
  );
  return home;
}

/** What the model saved in Plan Mode. */
export function readPlan({ dir }: Home): string | undefined {
  const plans = readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => /[\\/]plans[\\/].*\.md$/.test(file))
    .map((file) => readFileSync(path.join(dir, file), 'utf8'));
  return plans.join('\n\n') || undefined;
}
