// Finding a column in a Parquet file's schema.

import type { SchemaElement, SchemaTree } from 'hyparquet';

export interface Column {
  /** Its path in the schema, joined by dots. */
  name: string;
  element: SchemaElement;
}

/** The columns that hold values, in the order of a row group's chunks. */
export function leavesOf({ children, element, path }: SchemaTree): Column[] {
  if (children.length > 0 || !element.type) return children.flatMap(leavesOf);
  return [{ name: path.join('.'), element }];
}

/** Finds a column by its exact name, or else ignoring letter case. */
export function findColumn(columns: Column[], wanted: string): Column {
  const exact = columns.filter(({ name }) => name === wanted);
  const alike = columns.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const [found, another] = exact.length > 0 ? exact : alike;
  if (found && !another) return found;
  const names = columns.map(({ name }) => JSON.stringify(name)).join(', ');
  throw new Error(`${found ? 'more than one' : 'no'} column "${wanted}"; the columns are ${names}`);
}
