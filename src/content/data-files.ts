import type { z } from 'zod';
import { parseFile } from './parse.ts';
import { allOrProblems } from './problems.ts';
import type { Resources } from './resources.ts';

/** Reads and checks the files of `assets/data/`. */
export class DataFiles {
  constructor(private readonly resources: Resources) {}

  async one<Schema extends z.ZodType>(name: string, schema: Schema): Promise<z.output<Schema>> {
    return parseFile(await this.resources.load(`data/${name}`, 'The game'), `assets/data/${name}.json`, schema);
  }

  /** Every file of a folder, by its name. */
  async each<Schema extends z.ZodType>(
    folder: string,
    schema: Schema,
    required: string[] = [],
  ): Promise<Map<string, z.output<Schema>>> {
    const names = [...new Set([...required, ...this.resources.names(`data/${folder}`)])];
    const values = await allOrProblems(names.map((name) => this.one(`${folder}/${name}`, schema)));
    return new Map(names.map((name, index) => [name, values[index] as z.output<Schema>]));
  }
}
