import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/bundle.js';

// How to start each installed client against the mock model, with its telemetry and its updates off.

export const INSTALLED = join(ROOT, '.build/clients');
export const DUMMY_KEY = 'not-a-real-key';

const installed = (path) => join(INSTALLED, 'node_modules', path);

export const CODEX = [process.execPath, installed('@openai/codex/bin/codex.js')];
export const GEMINI = [process.execPath, installed('@google/gemini-cli/bundle/gemini.js')];
export const OPENCODE = [installed(`opencode-linux-${process.arch}/bin/opencode`)];

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Writes Codex's config into the scratch folder `home`, and returns the variables that it needs. */
export function codexEnvironment(home, modelUrl) {
  const config = `model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.mock]
name = "mock"
base_url = "${modelUrl}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
`;
  write(join(home, '.codex/config.toml'), config);
  return { HOME: home, CODEX_HOME: join(home, '.codex'), MOCK_KEY: DUMMY_KEY };
}

/** The same for Gemini CLI. `settings` are added to its settings.json. */
export function geminiEnvironment(home, modelUrl, settings) {
  const quiet = {
    security: { auth: { selectedType: 'gemini-api-key' } },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  };
  write(join(home, '.gemini/settings.json'), JSON.stringify({ ...quiet, ...settings }));
  return { HOME: home, GEMINI_CLI_HOME: home, GEMINI_API_KEY: DUMMY_KEY, GOOGLE_GEMINI_BASE_URL: modelUrl };
}

/** The same for opencode. */
export function opencodeEnvironment(home, modelUrl, settings) {
  const provider = { anthropic: { options: { baseURL: `${modelUrl}/v1`, apiKey: DUMMY_KEY } } };
  const disabled = [
    'AUTOUPDATE',
    'MODELS_FETCH',
    'DEFAULT_PLUGINS',
    'LSP_DOWNLOAD',
    'CLAUDE_CODE',
    'AUTOCOMPACT',
    'PRUNE',
  ];
  return {
    HOME: home,
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ share: 'disabled', provider, ...settings }),
    npm_config_offline: 'true',
    ...Object.fromEntries(disabled.map((feature) => [`OPENCODE_DISABLE_${feature}`, '1'])),
  };
}
