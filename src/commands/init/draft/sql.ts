import type { Definition } from '../../../model/definition.js';
import { isObject } from '../../../support/json.js';
import { propertiesOf } from './schema.js';
import { effectOf, isWrite } from './traits.js';
import { anyOf, lastWord, wordsOf } from './words.js';

const namesSql = anyOf('sql sqlite postgres postgresql mysql duckdb');
const namesWritingSql = anyOf('alter migrate migration schedule');

/**
 * Queries that list the tables: one for SQLite, and one for other databases. The prefix `table_name=` makes
 * the names easy to find in any reply format.
 */
export const TABLE_QUERIES = [
  "SELECT 'table_name=' || name AS found FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY 1",
  "SELECT CONCAT('table_name=', table_name) AS found FROM information_schema.tables WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema', 'mysql', 'performance_schema', 'sys') ORDER BY 1",
];

export function selectFrom(table: string): string {
  return `SELECT * FROM ${table} ORDER BY 1 LIMIT 20`;
}

/** The name of the property that takes a SQL statement, if the tool has one. */
export function sqlPropertyOf({ name, description, inputSchema }: Definition): string | undefined {
  const properties = Object.entries(isObject(inputSchema) ? propertiesOf(inputSchema) : {});
  return properties.find(([key, schema]) => {
    const text = [name, description, isObject(schema) && schema.description].join(' ');
    const isStatement =
      /^(query|statement)$/.test(lastWord(key)) && (namesSql(text) || /\bSELECT\b/.test(text));
    return lastWord(key) === 'sql' || isStatement;
  })?.[0];
}

/** Whether a SQL tool's name says that it writes, as `write_query` and `save_query` do. `run_query` does not. */
export function isForWritingSql({ name }: Definition): boolean {
  const action = wordsOf(name).filter((word) => !/^(run|exec|execute)$/.test(word));
  return namesWritingSql(name) || isWrite(effectOf({ name: action.join(' ') }));
}
