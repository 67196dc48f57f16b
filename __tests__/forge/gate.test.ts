import { setImmediate as nextTick } from 'node:timers/promises';
import { Gate } from '../../src/forge/gate.js';

test.each([
  ['success', 'success'],
  ['cancelled', 'error'],
] as const)('a slow "pending" does not land on top of %s', async (conclusion, state) => {
  const states: string[] = [];
  const setGate = async (given: string) => {
    if (given === 'pending') await nextTick();
    states.push(given);
  };
  await Gate.open({ setGate } as never).decide(conclusion, '');
  expect(states).toEqual(['pending', state]);
});
