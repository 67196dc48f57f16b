import { repository, writeFiles } from './files.js';
import { call } from './model.js';

const CREDENTIAL_FILES = `.npmrc .yarnrc.yml .pypirc .netrc .git-credentials kubeconfig .kube/config
  terraform.tfstate infra/terraform.tfstate.backup prod.tfvars .terraformrc id_rsa .ssh/deploy
  keys/id_ed25519 server.pem tls.key release.jks cert.p12 .aws/credentials credentials.json
  service-account.json .docker/config.json .m2/settings.xml gradle.properties .cargo/credentials.toml
  .pgpass .vault-token .envrc prod.env auth.json`.split(/\s+/);
export const credentials = Object.fromEntries(CREDENTIAL_FILES.map((file) => [file, 'LEAKED\n']));
export const searchAll = call('grep_search', { pattern: 'LEAK' });

export function dirtyRepository() {
  const root = repository({ 'a.js': 'LEAK committed\n', 'web/.npmrc': 'LEAK setting\n' });
  return writeFiles(root, {
    ...credentials,
    'web/.npmrc': 'LEAK setting\n_authToken=LEAKED\n',
    'src/credentials.ts': 'LEAK source\n',
  });
}
