import type { Effect } from '../../../tasks/effect.js';
import type { Api } from '../api.js';

/** This request only adds, so it removes no label and is safe to repeat. */
export async function addLabels(
  { issue, labels }: Extract<Effect, { kind: 'labels' }>,
  api: Api,
): Promise<void> {
  const { rest } = await api.client('issues: write');
  await rest.issues.addLabels({ ...api.repo, issue_number: issue, labels });
}
