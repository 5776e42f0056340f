import path from 'node:path';
import { openBuiltSite } from '../../runtime/server/built-site.ts';
import { readManifest } from '../../runtime/server/forms/parts.ts';
import { readFormSettings } from '../../runtime/server/forms/settings.ts';
import { UsageError } from '../common/errors.ts';
import { writeFirebaseFolder } from '../firebase/folder.ts';
import { defineCommand, outDir, shared } from './command.ts';

const SETTINGS = [
  'MAIL_TO',
  'MAIL_FROM',
  'MAIL_WEEKLY_EXPORT',
  'RATE_LIMIT',
  'RATE_LIMIT_TOTAL',
  'SIGN_UP_LIMIT',
  'DAILY_UPLOAD_MB',
  'CLIENT_IP_HEADER',
];

function chooseProject(typed: string | undefined, inSettings: string | undefined): string {
  const project = typed ?? inSettings;
  if (!project) throw new UsageError('Name the Firebase project with --project, or add "firebase" to site.yaml.');
  if (inSettings && project !== inSettings) {
    throw new UsageError(
      `--project is "${project}" but site.yaml says "${inSettings}", which would split submissions between two databases. Make them the same.`,
    );
  }
  return project;
}

function functionSettings(env: NodeJS.ProcessEnv): Record<string, string> {
  if (!env.MAIL_TO) throw new UsageError('Set MAIL_TO to the office’s address, where the forms are to be mailed.');
  const given = SETTINGS.flatMap((name) => (env[name] ? [[name, env[name]]] : []));
  // Hosting's network passes the visitor's address on in this header.
  const settings = { CLIENT_IP_HEADER: 'fastly-client-ip', ...Object.fromEntries(given) };
  // A bad setting is refused now, not by the live function. The real SMTP_URL is a secret that only it can read.
  readFormSettings({ ...settings, SMTP_URL: 'smtp://example.com' });
  return settings;
}

export const command = defineCommand({
  options: { ...shared('out'), project: { value: 'ID', help: 'The Firebase project (default: the one in site.yaml)' } },
  details: `These go from the environment to the functions, and the first is required:\n${SETTINGS.join(', ')}.`,
  async run(values) {
    const site = openBuiltSite(outDir(values));
    const projectId = chooseProject(values.project, readManifest({ readSiteFile: site.read }).firebaseProject);
    const settings = functionSettings(process.env);
    const folder = await writeFirebaseFolder(outDir(values), site, { projectId, settings });
    console.log(`Ready for ${projectId}. To publish: cd ${path.relative('.', folder)} && npx firebase-tools deploy`);
  },
});
