import type { ToolUse } from '../audit/tools.js';
import type { Log } from '../base/log.js';
import { oneLine } from '../base/text.js';
import type { Tokens } from '../report/report.js';
import type { CliEvent } from './events.js';
import { apiFault, isDailyQuota, type ApiError, type Fault } from './faults.js';

/**
 * Failed requests in a row that end a turn. Six outlast a per-minute limit at the CLI's pace of
 * retries; left alone, it can switch between two exhausted models for ever.
 */
const PATIENCE = { alone: 6, withFallback: 2 };

/** Follows one turn's events: logs them, keeps what the audit needs, and knows when to give up. */
export class Progress {
  readonly calls: ToolUse[] = [];
  readonly refusedEdits: string[] = [];
  readonly tokens: Tokens = { input: 0, output: 0, total: 0 };
  approvalMode?: string;
  model?: string;
  finishReasons?: string[];
  /** The API errors since the last reply. */
  apiErrors: ApiError[] = [];
  /** Set once waiting for the CLI has no point. */
  hopeless?: Fault;

  constructor(
    private readonly log: Log,
    private readonly hasFallback: boolean,
  ) {}

  record(event: CliEvent): void {
    switch (event.type) {
      case 'config':
        // One report of another mode is enough to doubt the whole turn.
        if (this.approvalMode === undefined || event.approvalMode !== 'plan') {
          this.approvalMode = event.approvalMode;
        }
        return;
      case 'tool':
        this.calls.push({ name: event.name, success: +event.success, fail: +!event.success });
        if (event.refusedPath) this.refusedEdits.push(event.refusedPath);
        return this.log.info(
          `Tool ${oneLine(event.name, 80)}: ${event.success ? 'ran' : 'failed or blocked'}`,
        );
      case 'reply':
        for (const kind of ['input', 'output', 'total'] as const) this.tokens[kind] += event[kind];
        if (!event.model) return;
        this.model = event.model;
        this.finishReasons = event.finishReasons;
        this.apiErrors = [];
        return;
      case 'apiError':
        return this.#failed(event);
    }
  }

  #failed(error: ApiError & { model: string }): void {
    this.apiErrors.push(error);
    this.log.info(
      `Request to ${oneLine(error.model, 80)} failed: ${error.status || 'no response'}`,
    );
    const fault = apiFault(error);
    const patience = fault.busy && this.hasFallback ? PATIENCE.withFallback : PATIENCE.alone;
    if (this.apiErrors.length >= patience || (this.hasFallback && isDailyQuota(error))) {
      this.hopeless = fault;
    }
  }
}
