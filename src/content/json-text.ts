import {
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  type JSONVisitor,
  type Node,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { type Complaint, type Path, pathText } from './problems.ts';

const MAX_DEPTH = 64;
const LINE_END = /\r\n?|\n/g;
/** More slips than this in one file have one cause. */
const MOST_SLIPS = 20;

/** The text of a JSON file that a person may have written: what it holds, its slips, and where each field is. */
export class JsonText {
  /** After a slip, the best guess at what was meant. */
  readonly data: unknown;
  /** Faults of syntax and repeated keys, each with its place. */
  readonly slips: string[] = [];
  /** False if a slip leaves the file's shape in doubt. A comma too few or too many, or a comment, does not. */
  isLegible = true;
  private lineStarts: number[] | undefined;
  private tree: Node | undefined;

  constructor(
    readonly text: string,
    readonly file: string,
  ) {
    if (text.trim() === '') {
      this.slip(0, 'not valid JSON: the file is empty');
      this.isLegible = false;
      return;
    }
    try {
      visit(text, this.slipFinder(), { allowTrailingComma: true });
      this.data = this.slips.length > 0 ? parse(text) : JSON.parse(text);
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
    }
  }

  /** A complaint as `file:line:column: field: cause`. A missing field is placed at the nearest thing that should hold it. */
  word({ path, message, isOfKey }: Complaint): string {
    if (this.data !== undefined) this.tree ??= parseTree(this.text);
    let node: Node | undefined;
    for (let depth = path.length; this.tree && !node; depth--) node = nodeAt(this.tree, path.slice(0, depth));
    const offset = (isOfKey && node?.parent ? node.parent : node)?.offset ?? 0;
    return `${this.placeOf(offset)}: ${path.length > 0 ? `${pathText(path)}: ` : ''}${message}`;
  }

  private placeOf(offset: number): string {
    const line = this.lineOf(offset);
    return `${this.file}:${line}:${offset - (this.lineStarts as number[])[line - 1] + 1}`;
  }

  private lineOf(offset: number): number {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(LINE_END), (end) => end.index + end[0].length)];
    return this.lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  private slip(offset: number, cause: string): void {
    if (this.isLegible && this.slips.length < MOST_SLIPS) this.slips.push(`${this.placeOf(offset)}: ${cause}`);
  }

  /** It also finds a repeated key, which `JSON.parse` would drop without a word. */
  private slipFinder(): JSONVisitor {
    const open: (Set<string> | null)[] = [];
    const last = { offset: 0, isComma: false, faultyLine: 0 };
    const pass = (offset: number, isComma = false): void => {
      last.offset = offset;
      last.isComma = isComma;
    };
    const enter = (offset: number, keys: Set<string> | null): void => {
      pass(offset);
      if (open.push(keys) <= MAX_DEPTH) return;
      this.slip(offset, `nested deeper than the limit of ${MAX_DEPTH}`);
      this.isLegible = false;
      throw new TooDeep();
    };
    const leave = (offset: number): void => {
      if (last.isComma) this.slip(last.offset, 'not valid JSON: no comma may follow the last entry');
      pass(offset);
      open.pop();
    };
    return {
      onObjectBegin: (offset) => enter(offset, new Set()),
      onArrayBegin: (offset) => enter(offset, null),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue: (_, offset) => pass(offset),
      onSeparator: (character, offset) => pass(offset, character === ','),
      onComment: (offset) => this.slip(offset, 'not valid JSON: it may have no comments'),
      onObjectProperty: (key, offset) => {
        pass(offset);
        if (open.at(-1)?.has(key)) this.slip(offset, `${JSON.stringify(key)} is given twice`);
        open.at(-1)?.add(key);
      },
      onError: (code, offset) => {
        if (!this.isLegible) return;
        const name = printParseErrorCode(code);
        const isComma = name === 'CommaExpected';
        const line = this.lineOf(last.offset);
        const where = isComma && line < this.lineOf(offset) ? ` at the end of line ${line}` : '';
        const words = name === 'InvalidSymbol' ? this.strayAt(offset) : name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
        const unclosed = isComma && where ? undefined : unclosedBefore(this.text, offset);
        if (unclosed !== undefined && this.lineOf(unclosed) < this.lineOf(offset)) {
          this.slip(
            unclosed,
            `not valid JSON: this ${this.text[unclosed]} is not closed (${words} on line ${this.lineOf(offset)})`,
          );
          this.isLegible = false;
          return;
        }
        // A second error on a line follows from the first.
        if (this.lineOf(offset) !== last.faultyLine) this.slip(offset, `not valid JSON: ${words}${where}`);
        last.faultyLine = this.lineOf(offset);
        this.isLegible = isComma && this.slips.length < MOST_SLIPS;
      },
    };
  }

  private strayAt(offset: number): string {
    const [word] = /^.[^\s,:[\]{}"]{0,19}/s.exec(this.text.slice(offset, offset + MAX_DEPTH)) ?? [''];
    if (/^[\s\p{C}]/u.test(word)) return `a stray character, U+${word.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${word} is not understood; text and keys go in straight double quotes`;
  }
}

/**
 * A parser misses a closing bracket only lines later, often at the file's end. This finds the bracket that it belongs
 * to, as the first whose contents are indented no deeper than its own line.
 */
function unclosedBefore(text: string, end: number): number | undefined {
  const scanner = createScanner(text, true);
  const open: { offset: number; indent: number }[] = [];
  for (let line = -1, indent = 0; scanner.scan() && scanner.getTokenOffset() < Math.min(end + 1, text.length); ) {
    const token = text[scanner.getTokenOffset()];
    const closes = token === '}' || token === ']';
    if (scanner.getTokenStartLine() > line) {
      [line, indent] = [scanner.getTokenStartLine(), scanner.getTokenStartCharacter()];
      const inner = open.at(-1);
      if (inner && inner.indent > 0 && indent < inner.indent + (closes ? 0 : 1)) return inner.offset;
    }
    if (closes) open.pop();
    else if (token === '{' || token === '[') open.push({ offset: scanner.getTokenOffset(), indent });
  }
  return undefined;
}

class TooDeep extends Error {}

function nodeAt(tree: Node, path: Path): Node | undefined {
  return findNodeAtLocation(tree, [...path] as JSONPath);
}
