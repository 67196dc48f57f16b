// A team's skills, as instructions that the model can read. Gemini CLI's own support for them stays off.
import { randomBytes } from 'node:crypto';
import type { Repository, RuleFile } from '../repository/repository.js';
import { settle } from '../util/async.js';
import { messageOf } from '../util/failure.js';
import { count, NotUtf8, oneLine, someOf } from '../util/text.js';

/** Of two skills with one name, the one in the first folder wins, as in Gemini CLI. */
const FOLDERS = ['.agents/skills', '.gemini/skills'];
/** Each is listed in every request. */
const MAX_SKILLS = 100;
/** https://agentskills.io/specification */
const MAX_DESCRIPTION_BYTES = 1024;

export interface Skill {
  name: string;
  description: string;
  /** Its `SKILL.md` and what lies beside that, by their paths from the skill's folder. */
  files: RuleFile[];
}

/** The name and the description in a `SKILL.md`. Undefined when it has no such header. */
export async function readHeader(text: string): Promise<Omit<Skill, 'files'> | undefined> {
  const header = /^---[ \t]*\n([^]*?)\n---/.exec(text.replace(/\r\n?/g, '\n'))?.[1];
  if (!header) return undefined;
  const { parseDocument } = await import('yaml');
  const document = parseDocument(header);
  const field = (key: string): string => {
    // A colon in a description is common, and is not valid YAML.
    const plain = new RegExp(`^${key}:(.*)`, 'm').exec(header)?.[1];
    const value = document.errors.length === 0 ? document.get(key) : plain;
    return typeof value === 'string' ? oneLine(value, MAX_DESCRIPTION_BYTES) : '';
  };
  const skill = { name: field('name'), description: field('description') };
  return skill.name && skill.description ? skill : undefined;
}

export async function readSkills(
  repository: Repository,
): Promise<{ skills: Skill[]; notes: string[] }> {
  const folders = repository.rules.projectFolders.flatMap((top) =>
    FOLDERS.map((name) => top + name),
  );
  const { value: files, error } = await settle(repository.rules.readFolders(folders));
  if (error instanceof NotUtf8) throw error;
  // Nobody has asked for skills in this run, so their size must not be what fails it.
  if (!files) return { skills: [], notes: [`No skills are offered. ${messageOf(error)}`] };
  const byName = new Map<string, Skill>();
  const broken: string[] = [];
  for (const { path, text } of files.filter((file) =>
    /skills\/([^/]+\/)?SKILL\.md$/.test(file.path),
  )) {
    const header = await readHeader(text);
    if (!header) broken.push(path);
    if (!header || byName.has(header.name)) continue;
    const folder = path.slice(0, -'SKILL.md'.length);
    const own = files
      .filter((file) => file.path.startsWith(folder))
      .map((file) => ({ ...file, path: file.path.slice(folder.length) }));
    byName.set(header.name, { ...header, files: own });
  }

  const notes = [];
  if (broken.length > 0) {
    notes.push(
      `${someOf(broken)} is not offered as a skill: start it with a name and a description.`,
    );
  }
  if (byName.size > MAX_SKILLS) {
    notes.push(`Only ${count(MAX_SKILLS, 'skill')} are offered: choose them with \`exclude\`.`);
  }
  return { skills: [...byName.values()].slice(0, MAX_SKILLS), notes };
}

/** Puts the skills where the model can read them, and lists them. A change cannot guess that place. */
export function offerSkills(skills: Skill[], repository: Repository): string | undefined {
  if (skills.length === 0) return undefined;
  const top = `.skills-${randomBytes(4).toString('hex')}`;
  const rows = skills.map(({ name, description, files }, index) => {
    for (const { path, text } of files) repository.attach(`${top}/${index + 1}/${path}`, text);
    return `- ${name} (${top}/${index + 1}/SKILL.md): ${description}`;
  });
  return `The maintainers have these skills. When one fits the work, read its file and follow it, but skip any step that runs something:\n${rows.join('\n')}`;
}
