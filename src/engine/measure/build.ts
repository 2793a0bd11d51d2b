import { expand } from '../../config/placeholders.js';
import { type Project, requireSection } from '../../config/project.js';
import { ServerFault } from '../../support/errors.js';
import { nativeToPosix } from '../../support/files.js';
import { buildEnvironment } from '../../support/process/environment.js';
import { runToEnd } from '../../support/process/run.js';

/** Runs `server.build`, if the config has one. */
export async function buildServer(project: Project): Promise<void> {
  const { build } = requireSection(project, 'server');
  if (!build) return;
  const { env, secrets, progress } = project.context;
  const command = expand(build, { project: nativeToPosix(project.folder) }, env);
  progress.status(`Building: ${build.join(' ')}`);
  const { failure, tail } = await runToEnd({
    command,
    cwd: project.folder,
    env: buildEnvironment(env),
    secrets,
  });
  if (failure) {
    throw new ServerFault(`server.build (${build.join(' ')}) ${failure}. Run it by hand and fix it.`, {
      detail: tail,
    });
  }
}
