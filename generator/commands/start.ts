import { runBuild } from './build.ts';
import { defineCommand } from './command.ts';
import { buildOptions, listenAddress, readBuildOptions } from './options.ts';
import { command as serve } from './serve.ts';

export const command = defineCommand({
  options: { ...buildOptions, ...serve.options },
  details: serve.details,
  async run(values) {
    // A mistyped port is reported now, not after the build.
    listenAddress(values);
    const status = await runBuild(readBuildOptions(values));
    return status === 0 ? serve.run(values, []) : status;
  },
});
