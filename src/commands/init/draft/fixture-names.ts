import { isDeepStrictEqual } from 'node:util';
import { overlappingNames } from '../../../config/fixture-names.js';
import type { Project } from '../../../config/project.js';
import { atPointer, toPointer } from '../../../support/json.js';
import { SAMPLE_FIXTURES, type SampleName } from './samples.js';

/** Gives each sample a name that is free in the config. An identical fixture that is already there is reused. */
export function sampleNamesIn({ config, source }: Project): Map<SampleName, string> {
  const nameOf = (sample: SampleName) => {
    const isFree = (name: string) =>
      isDeepStrictEqual(atPointer(source.value, toPointer(['fixtures', name])), SAMPLE_FIXTURES[sample]) ||
      overlappingNames([...config.fixtures.keys(), name]).length === 0;
    return firstFree(sample, isFree, (count) => sample.replace('sample', `sample-${count}`));
  };
  return new Map((Object.keys(SAMPLE_FIXTURES) as SampleName[]).map((sample) => [sample, nameOf(sample)]));
}

export function firstFree(
  wanted: string,
  isFree: (name: string) => boolean,
  numbered: (count: number) => string,
): string {
  let name = wanted;
  for (let count = 2; !isFree(name); count++) name = numbered(count);
  return name;
}
