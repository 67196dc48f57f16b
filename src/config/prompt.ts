// Puts the prompt together from `command`, `prompt` or `prompt_file`, and a comment that names a command.
import { expandCommand, findCommand } from '../prompt/custom-command.js';
import type { Question } from '../prompt/subject.js';
import { visibleText } from '../prompt/visible-text.js';
import type { Repository } from '../repository/repository.js';
import { Failure } from '../util/failure.js';
import { code } from '../util/text.js';
import type { Job } from './job.js';
import { loadText, toText, type TextSource } from './text-inputs.js';

export interface LoadedPrompt {
  prompt?: string;
  question?: Question;
  notes: string[];
}

async function loadCommand(
  invocation: string,
  repository: Repository,
): Promise<string | undefined> {
  const command = await findCommand(invocation, repository);
  if (!command) return undefined;
  const text = await expandCommand(command, repository);
  return toText(Buffer.from(text), `The command ${code(command.name)}, with its files,`);
}

async function noteOnCommandName(prompt: string, repository: Repository): Promise<string[]> {
  const command = /^\s*\S+\s*$/.test(prompt) && (await findCommand(prompt, repository));
  if (!command) return [];
  return [
    `The prompt is only the name of ${code(command.file)}, and reached Gemini as plain text: to run that file, give the name as \`command\`.`,
  ];
}

export async function loadPrompt(
  { inputs, occasion }: Job,
  source: TextSource | undefined,
  question: Question | undefined,
  repository: Repository,
): Promise<LoadedPrompt> {
  const prompt = await loadText(source, occasion.workspace, repository);
  if (inputs.command) {
    const text = await loadCommand(inputs.command, repository);
    if (text) return { prompt: prompt ? `${text}\n\n${prompt}` : text, notes: [] };
    throw new Failure(
      `\`command\` ${code(inputs.command)} names no file in \`.gemini/commands\`: correct it, such as \`git:explain\` for \`git/explain.toml\`. On a pull request, merge the file first.`,
    );
  }
  if (question?.text.startsWith('/')) {
    const text = await loadCommand(visibleText(question.text), repository);
    if (text) return { prompt: text, question: { ...question, text: '' }, notes: [] };
  }
  return { prompt, question, notes: await noteOnCommandName(prompt ?? '', repository) };
}
