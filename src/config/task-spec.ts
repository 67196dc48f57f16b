import type * as z from 'zod';
import type { Trigger } from '../forge/forge.js';
import type { Access } from '../repository/repository.js';

/** What a run can be about, besides a prompt. */
export type Topic = 'change' | 'issue';

/** What a comment can ask for, such as `@gemini-cli /plan`. */
export interface Command {
  /** Without its slash. */
  name: string;
  /** On this topic, it gets a reply also without the trigger phrase. */
  isBareOn?: Topic;
  /** It only restates a stored result. It needs no model, and its failure says nothing of the commit. */
  restates?: boolean;
}

/** A file that a task makes. */
export interface OutputFile {
  /** For the command's `--help`. */
  description: string;
  /** The action saves only a file with a name. */
  name?: string;
  /** The report's field for its path. Such a file is what the run is for, and so is always saved. */
  pathField?: string;
}

/** The part of a task that says when it runs. The rest is in `tasks/task.ts`. */
export interface TaskSpec<Input = object> {
  name: string;
  access: Access;
  /** A `prompt` will do on any topic. A task that works on `nothing` finds issues of its own. */
  worksOn: (Topic | 'prompt' | 'nothing')[];
  /** It runs there when neither the workflow nor a comment names a task. */
  isDefaultFor?: Topic | 'prompt';
  /** It gets the commit's change even beside a prompt, has a check, and takes its rules from the base. */
  judgesCommit?: boolean;
  /** With these inputs, its verdict is meant to decide whether a change may be merged. */
  isGate?(input: Input): boolean;
  /** The inputs that only this task takes. Each needs its entry in `action.yml`. */
  inputs: { [Name in keyof Input]: z.ZodType<Input[Name]> };
  /** Throws a `Failure` for what those types cannot see, before anything is installed. */
  validate?(input: Input, occasion: Occasion): void | Promise<void>;
  commands: Command[];
  /** By the name of the output, or the option, that gives each one's path. */
  files?: Record<string, OutputFile>;
}

/** What the host knows of a run besides its inputs. */
export interface Occasion {
  workspace: string;
  env: NodeJS.ProcessEnv;
  topic?: Topic;
  /** Undefined in a terminal. */
  trigger?: Trigger;
  /** The files will come from a change's own commits, so the checkout need not have them. */
  fetchesFiles?: boolean;
  /** `working_directory` may lie outside the workspace. */
  allowsAnyFolder?: boolean;
  /** What the host finds wrong with inputs of its own. */
  validate?(task: TaskSpec): string[];
}
