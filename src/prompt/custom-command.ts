// A team's commands in .gemini/commands. Gemini CLI never sees them: we turn one into a prompt.
import { parse } from 'smol-toml';
import type { Repository } from '../repository/repository.js';
import { Failure, messageOf } from '../util/failure.js';
import { code, oneLine } from '../util/text.js';

const INVOCATION = /^\/?(\w[\w.-]*(?::\w[\w.-]*)*)(?:\s+([^]*))?$/;
const ARGUMENTS = '{{args}}';

export interface CustomCommand {
  name: string;
  args: string;
  /** From the repository's root. */
  file: string;
  toml: string;
}

/** `invocation` is a name and its arguments, such as `git:explain src/`. */
export async function findCommand(
  invocation: string,
  repository: Repository,
): Promise<CustomCommand | undefined> {
  const [, name, args = ''] = INVOCATION.exec(invocation.trim()) ?? [];
  if (!name) return undefined;
  for (const folder of repository.rules.projectFolders) {
    for (const spelling of new Set([name, name.toLowerCase()])) {
      const file = `${folder}.gemini/commands/${spelling.replaceAll(':', '/')}.toml`;
      const toml = await repository.rules.readFile(file);
      if (toml !== undefined) return { name, args, file, toml };
    }
  }
  return undefined;
}

function readTemplate({ file, toml }: CustomCommand): string {
  let prompt: unknown;
  try {
    prompt = parse(toml.replace(/\r\n?/g, '\n')).prompt;
  } catch (error) {
    throw new Failure(`${code(file)} is not TOML (${oneLine(messageOf(error), 120)}): correct it.`);
  }
  if (typeof prompt !== 'string' || !prompt.trim()) {
    throw new Failure(`${code(file)} has no prompt: give it one, as \`prompt = "…"\`.`);
  }
  if (prompt.includes('!{')) {
    throw new Failure(
      `${code(file)} runs a shell command with \`!{…}\`, and nothing may run here: have an earlier step write the output to a file, name that in \`include\`, and use \`@{file}\`. Gemini gets the diff and the history without it.`,
    );
  }
  return prompt;
}

/** Text and the paths of `@{path}`, in turn. A path can hold braces in pairs. */
export function splitTemplate(template: string): string[] {
  return template.split(/@\{((?:[^{}]|\{[^{}]*\})*)\}/);
}

async function embed(
  given: string,
  command: CustomCommand,
  repository: Repository,
): Promise<string> {
  const target = repository.fromModelPath(given.trim());
  const files = target ? await repository.rules.readForPrompt(target) : [];
  const [first] = files;
  if (!first) {
    throw new Failure(
      `${code(command.file)} names ${code(given)}, which is missing, hidden, over 2 MiB or not text: commit it to the base branch, or have an earlier step write it outside \`.gemini\`, and name it in \`include\`.`,
    );
  }
  if (first.path === target) return first.text;
  return files.map(({ path, text }) => `\n--- ${JSON.stringify(path)} ---\n${text}`).join('');
}

/** Neither the arguments nor a file's text is expanded again. */
export async function expandCommand(
  command: CustomCommand,
  repository: Repository,
): Promise<string> {
  const { name, args } = command;
  const template = readTemplate(command);
  const parts: string[] = [];
  for (const [index, part] of splitTemplate(template).entries()) {
    const isPath = index % 2 === 1;
    parts.push(isPath ? await embed(part, command, repository) : part.split(ARGUMENTS).join(args));
  }
  if (args && !template.includes(ARGUMENTS)) parts.push(`\n\n/${name} ${args}`);
  return parts.join('');
}
