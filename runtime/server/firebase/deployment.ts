/** Montréal, so that submissions are handled in Canada. Hosting can pass requests to only some regions. */
export const REGION = 'northamerica-northeast1';

/** What `eacc-site firebase` compiles into the functions. */
export interface Deployment {
  projectId: string;
  /** The build's files that the form server reads, by path. */
  files: Record<string, string>;
}
