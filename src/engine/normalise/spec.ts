import { memoisedByJson } from '../../support/memoise.js';
import { type SecretForm, Secrets } from '../../support/secrets.js';
import { Machine, type MachineFacts } from './machine.js';
import { Normaliser, type NormaliserOptions } from './normaliser.js';

/** A normaliser as plain data, which can be sent to another thread. */
export interface NormaliserSpec extends Omit<NormaliserOptions, 'machine' | 'secrets'> {
  machine: MachineFacts;
  secrets: readonly SecretForm[];
}

// Both compile regular expressions, which would cost more than normalising a reply.
const machineOf = memoisedByJson((facts: MachineFacts) => new Machine(facts));
const secretsOf = memoisedByJson((forms: readonly SecretForm[]) => new Secrets(forms));

export function normaliserOf(spec: NormaliserSpec): Normaliser {
  return new Normaliser({ ...spec, machine: machineOf(spec.machine), secrets: secretsOf(spec.secrets) });
}
