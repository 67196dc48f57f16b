import { randomUUID } from 'node:crypto';
import { clip, KIB } from '../util/text.js';
import type { Finding, Report } from '../report/report.js';
import type { Api } from './api.js';

const ANNOTATIONS_PER_REQUEST = 50;
const MOST_SUMMARY_BYTES = 65_535;
const MOST_TITLE_BYTES = 255;
const MOST_MESSAGE_BYTES = 60 * KIB;
const permission = 'checks: write';

const LEVELS = { notice: 'notice', warning: 'warning', error: 'failure' } as const;
const CONCLUSIONS = {
  passed: 'success',
  skipped: 'skipped',
  findings: 'failure',
  violation: 'failure',
  error: 'failure',
} as const;

type Conclusion = (typeof CONCLUSIONS)[keyof typeof CONCLUSIONS] | 'cancelled';

interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: (typeof LEVELS)[keyof typeof LEVELS];
  title: string;
  message: string;
}

function toAnnotation({
  path,
  line,
  end_line = line,
  severity,
  title,
  message,
}: Finding): Annotation {
  return {
    path,
    start_line: line,
    end_line,
    annotation_level: LEVELS[severity],
    title: clip(title, MOST_TITLE_BYTES),
    message: clip(message, MOST_MESSAGE_BYTES),
  };
}

/** Returns the id of a new check, in progress. */
export function startCheck(
  api: Api,
  name: string,
  head_sha: string,
  details_url: string,
): Promise<number> {
  const external_id = randomUUID();
  const check = { name, head_sha, details_url, external_id, status: 'in_progress' as const };
  return api.call({
    permission,
    send: async ({ rest }, scope) => (await rest.checks.create({ ...scope, ...check })).data.id,
    async landed() {
      const { data } = await api.call({
        permission,
        send: ({ rest }, scope) =>
          rest.checks.listForRef({ ...scope, ref: head_sha, check_name: name, filter: 'all' }),
      });
      return data.check_runs.find((run) => run.external_id === external_id)?.id;
    },
  });
}

async function sendResult(
  api: Api,
  check_run_id: number,
  report: Report,
  conclusion: Conclusion,
): Promise<void> {
  const { headline, renderPage } = await import('../report/page.js');
  const annotations = (report.findings ?? []).filter(({ resolved }) => resolved).map(toAnnotation);
  const text = { title: headline(report), summary: renderPage(report, MOST_SUMMARY_BYTES) };

  // The first request completes the check, so it is closed even if time runs out after that.
  let sent = 0;
  do {
    const batch = annotations.slice(sent, sent + ANNOTATIONS_PER_REQUEST);
    const state = sent === 0 && ({ status: 'completed', conclusion } as const);
    const expected = (sent += batch.length);
    await api.call<unknown>({
      permission,
      send: ({ rest }, scope) =>
        rest.checks.update({
          ...scope,
          check_run_id,
          ...state,
          output: { ...text, annotations: batch },
        }),
      // GitHub appends annotations, so a repeated request would show them twice.
      async landed() {
        const { data } = await api.call({
          permission,
          send: ({ rest }, scope) => rest.checks.get({ ...scope, check_run_id }),
        });
        return data.status === 'completed' && data.output.annotations_count >= expected
          ? data
          : undefined;
      },
    });
  } while (sent < annotations.length);
}

export async function completeCheck(
  api: Api,
  check_run_id: number,
  report: Report,
  cancelled: boolean,
): Promise<void> {
  const conclusion =
    cancelled && report.verdict === 'error' ? 'cancelled' : CONCLUSIONS[report.verdict];
  try {
    await sendResult(api, check_run_id, report, conclusion);
  } catch (error) {
    // GitHub may have refused the text. The check must still end.
    await api.call({
      permission,
      send: ({ rest }, scope) =>
        rest.checks.update({ ...scope, check_run_id, status: 'completed', conclusion }),
    });
    throw error;
  }
}
