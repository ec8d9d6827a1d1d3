import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { filesIn } from '../bake/sources.ts';
import { ROOT } from '../paths.ts';

/** The keys of an object in the source, each with its doc comment or `''`. */
type Literal = Map<string, string>;

/**
 * The doc comments of the schemas' fields. They are read from the source, because `describe` calls would say it all
 * twice and be in every player's download.
 */
export class Comments {
  private readonly literals: Literal[] = [];

  constructor(folder: string) {
    const visit = (node: ts.Node): void => {
      if (ts.isObjectLiteralExpression(node)) this.literals.push(literalOf(node));
      node.forEachChild(visit);
    };
    for (const file of filesIn(folder).filter((each) => each.endsWith('.ts')))
      visit(ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true));
    this.literals.sort((a, b) => b.size - a.size);
  }

  /** A schema's object is spread together from literals, so the field's own is the largest that fits among its keys. */
  of(key: string, siblings: readonly string[]): string {
    const fits = this.literals.filter(
      (literal) => literal.has(key) && [...literal.keys()].every((each) => siblings.includes(each)),
    );
    return fits.find((literal) => literal.size === fits[0].size && literal.get(key))?.get(key) ?? '';
  }
}

function literalOf({ properties }: ts.ObjectLiteralExpression): Literal {
  return new Map(
    properties.flatMap((property): [string, string][] => {
      const comment = ts.getJSDocCommentsAndTags(property).find(ts.isJSDoc)?.comment;
      const words = (ts.getTextOfJSDocComment(comment) ?? '').replace(/\s+/g, ' ');
      return property.name && ts.isIdentifier(property.name) ? [[property.name.text, words]] : [];
    }),
  );
}
