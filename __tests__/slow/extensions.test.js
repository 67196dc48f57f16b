import { MCP_TOKEN, startMcpServer } from '../support/mcp-server.js';
import { call, say } from '../support/model.js';
import { runAction, wrappedCli } from '../support/run.js';

describe('remote MCP servers', () => {
  const settingsOf = (fields) => {
    const server = {
      headers: { Authorization: `Bearer ${MCP_TOKEN}` },
      includeTools: ['ticket.get'],
      ...fields,
    };
    return JSON.stringify({ mcpServers: { my_tickets: server } });
  };
  const GET = 'mcp_my-tickets_ticket_get';

  test('only the named tool is offered and passed through, and the CLI never holds the secret', async () => {
    const { url, calls } = await startMcpServer();
    const gemini_cli_path = wrappedCli(`
      console.error(Buffer.from(fs.readFileSync(home + '/.gemini/settings.json') + JSON.stringify(process.env)).toString('hex'));
      await real();`);
    const script = [
      ...[call(GET, { key: 'A-1' }), call(GET, { key: 'missing' })],
      ...[call('mcp_my-tickets_delete_ticket', { key: 'A-1' }), say('Done.')],
    ];
    const inputs = {
      settings: settingsOf({ httpUrl: `${url}/mcp` }),
      gemini_cli_path,
      gemini_debug: 'true',
    };
    // The server keeps a stream open, and the step must end whenever garbage is collected.
    const nodeFlags = ['--expose-gc', '--import=data:text/javascript,setInterval(gc,100).unref()'];
    const run = await runAction({ inputs, script, nodeFlags });

    expect(run.model.requests[0].tools.filter((name) => name.includes('tickets'))).toEqual([GET]);
    expect(calls).toEqual(['ticket.get A-1', 'ticket.get missing']);
    expect(run.model.results()[0]).toContain('Ticket A-1, read with [redacted]');
    expect(run.report).toMatchObject({
      verdict: 'passed',
      tools: expect.arrayContaining([{ name: GET, success: 1, fail: 1 }]),
    });
    const held = Buffer.from(/^[0-9a-f]{200,}$/m.exec(run.log)[0], 'hex').toString();
    expect(held).toContain('my-tickets');
    expect(held + run.model.seen()).not.toMatch(new RegExp(`${MCP_TOKEN}|${url}`));
  });
});
