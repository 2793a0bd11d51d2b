import type { Definition } from '../../../model/definition.js';
import { isObject } from '../../../support/json.js';
import { propertiesOf } from './schema.js';
import { anyOf, lastWord } from './words.js';

const namesSql = anyOf('sql sqlite postgres postgresql mysql duckdb');
const namesWritingSql = anyOf('write insert update delete create drop alter migrate migration');

/** These list the tables in a form that can be found in any reply's format: on SQLite, and on other databases. */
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

/** Whether a SQL tool is meant for statements that write. Only a SELECT is ever drafted. */
export function isForWritingSql({ name }: Definition): boolean {
  return namesWritingSql(name);
}
