import ignore from 'ignore';

/**
 * Keys, tokens and Terraform's state, which are secret even when they are committed. It is one
 * expression, since every path of a repository is tested.
 */
const ALWAYS_SECRET = new RegExp(
  [
    String.raw`\.(pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|keytab|tfstate(\.[\w.]*backup)?)$`,
    String.raw`(^|/)id_(rsa|dsa|ecdsa|ed25519)(_sk)?$`,
    String.raw`(^|/)([._]netrc|\.git-credentials|\.gitcookies|\.pgpass|\.htpasswd|\.vault-token)$`,
    String.raw`(^|/)(\.aws/credentials|\.kube/config|kubeconfig|\.dockercfg|\.dockerconfigjson)$`,
    String.raw`(^|/)(client_secret[^/]*|service[-_]account[-_]key|gha-creds-[^/]*)\.json$`,
  ].join('|'),
  'i',
);

/**
 * Files in which common tools keep credentials, as `.gitignore` patterns. Many hold only settings
 * until a job adds a token. No such list is complete, which is why the action shows committed
 * content only.
 */
const PATTERNS = `
  .npmrc .yarnrc .yarnrc.yml .pnpmrc .bunfig.toml .pypirc pip.conf pip.ini .condarc auth.toml
  .netrc _netrc .git-credentials .gitconfig .gitcookies .hgrc
  .m2/ settings-security.xml gradle.properties nuget.config auth.json .bundle/ .gem/
  **/.cargo/credentials* credentials credentials.* !credentials/ *credentials*.json *creds*.json
  **/.aws/config **/.aws/sso/ **/.aws/cli/ **/.aws/login/ **/.aws/cred*
  **/.azure/*token* **/.azure/msal_* **/.azure/azureProfile.json **/.azure/service_principal_*
  .gcloud/ **/.config/gcloud/ **/.config/gh/ .oci/ .boto .s3cfg rclone.conf
  *service?account*.json *serviceaccount*.json *-sa.json sa.json *-key.json *_key.json key.json
  client_secret*.json token.json
  .kube/ kubeconfig kubeconfig.* kubeconfig-* kubeconfig_* *.kubeconfig
  **/.docker/config.json* **/.docker/machine/ **/.docker/.token_seed .dockercfg .dockerconfigjson
  *.tfstate *.tfstate.* *.tfvars *.tfvars.json .terraform/ .terraformrc *.tfrc *.tfrc.json tfplan
  *.tfplan .pulumi/
  .ssh/ .gnupg/ id_rsa* id_dsa* id_ecdsa* id_ed25519* deploy_key *.pem *.key *.p8 *.p12 *.pfx
  *.jks *.keystore *.ppk *.kdbx *.ovpn *.keytab key.properties keystore.properties
  .pgpass .my.cnf .htpasswd .vault-token .vault_pass* .sentryclirc sentry.properties .dev.vars
  .envrc *.env .secrets secrets.json secrets.yml secrets.yaml secrets.toml
`;

/** Whatever else their names say, these are about credentials, and no tool stores any in them. */
const SOURCE_OR_DOCS =
  /\.([cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|cs|php|swift|dart|exs?|c|h|cc|cpp|hpp|proto|graphql|s?css|mdx?|rst|html)$|(^|\/)Dockerfile$/i;
const TRANSLATIONS =
  /(^|\/)(locales?|i18n|l10n|lang|translations|messages)\/([^./][^/]*\/)*(auth|credentials|token|key|secrets)\.(json|ya?ml)$/i;

const rules = ignore({ allowRelativePaths: true }).add(PATTERNS.trim().split(/\s+/));

export function isAlwaysSecret(file: string): boolean {
  return ALWAYS_SECRET.test(file);
}

export function mayHoldCredentials(file: string): boolean {
  return rules.ignores(file) && !SOURCE_OR_DOCS.test(file) && !TRANSLATIONS.test(file);
}
