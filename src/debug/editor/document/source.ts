import { type Node, parseTree } from 'jsonc-parser';
import { formatter, overrides } from '../../../../biome.json';
import { ancestorOf, type Container, isContainer, type Json, type JsonObject } from './json.ts';

const BYTE_ORDER_MARK = '\uFEFF';
/** Hangul, kana and ideographs take two columns. */
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;
const BLANK_LINE = /\n[ \t\r]*\n/;

/** The width to which the formatter fills a file of the repository. */
export function lineWidthOf(file: string): number {
  return overrides.find(({ includes }) => includes.includes(file))?.formatter?.lineWidth ?? formatter.lineWidth;
}

/** One value of a container, as it is about to be written. */
interface Member {
  /** `"key": `, or nothing in a list. */
  label: string;
  value: Json;
  /** The text of a number or a string that has not changed, which may have more than one spelling. */
  spelling?: string;
  followsBlankLine: boolean;
}

/** Where a value begins on its line, and whether a comma follows it. */
interface Place {
  indent: string;
  column: number;
  hasComma: boolean;
}

const widthOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

/**
 * The text of a JSON file, and the means to write it again with other data. What the new data shares with the old keeps
 * its text, and the rest is laid out as Biome would, so that a diff shows only the lines of what changed.
 */
export class Source {
  readonly data: JsonObject;
  private readonly nodes = new WeakMap<Container, Node>();
  private readonly flats = new WeakMap<Container, string | null>();
  private readonly tree: Node;
  private readonly newline: string;
  private readonly step: string;

  constructor(
    readonly text: string,
    private readonly lineWidth: number,
  ) {
    // A space in the mark's place keeps every offset.
    const plain = text.startsWith(BYTE_ORDER_MARK) ? ` ${text.slice(1)}` : text;
    this.data = JSON.parse(plain);
    this.tree = parseTree(plain) as Node;
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
    this.step = text.match(/\n([ \t]+)"/)?.[1] ?? '  ';
    this.link(this.data, this.tree);
  }

  write(data: JsonObject): string {
    if (data === this.data) return this.text;
    const { offset, length } = this.tree;
    const body = this.print(data, { indent: '', column: 0, hasComma: false });
    return this.text.slice(0, offset) + body + this.text.slice(offset + length);
  }

  private link(value: Json | undefined, node: Node | undefined): void {
    if (!isContainer(value) || !node) return;
    this.nodes.set(value, node);
    node.children?.forEach((child, index) => {
      if (Array.isArray(value)) this.link(value[index], child);
      else this.link(value[child.children?.[0].value], child.children?.[1]);
    });
  }

  private textOf({ offset, length }: Node): string {
    return this.text.slice(offset, offset + length);
  }

  private print(value: Container, place: Place): string {
    const node = this.nodes.get(value);
    if (node && this.standsAt(node, place)) return this.textOf(node);
    const flat = this.flatten(value);
    if (flat !== null && place.column + widthOf(flat) + Number(place.hasComma) <= this.lineWidth) return flat;
    const members = this.membersOf(value);
    const [open, close] = Array.isArray(value) ? '[]' : '{}';
    if (members.length === 0) return open + close;
    const indent = place.indent + this.step;
    const lines = members.map((member, index) => {
      const hasComma = index < members.length - 1;
      const { label, value, spelling } = member;
      const text = isContainer(value)
        ? this.print(value, { indent, column: indent.length + widthOf(label), hasComma })
        : (spelling ?? JSON.stringify(value));
      const gap = member.followsBlankLine && index > 0 ? this.newline : '';
      return `${gap}${indent}${label}${text}${hasComma ? ',' : ''}`;
    });
    const isNumbers = Array.isArray(value) && value.every((item) => typeof item === 'number');
    return [open, ...(isNumbers ? this.fill(lines) : lines), place.indent + close].join(this.newline);
  }

  /** Whether a value would begin and end as it does in the file, so that its layout there still holds. */
  private standsAt({ offset, length }: Node, { column, hasComma }: Place): boolean {
    const lead = offset - column;
    return this.text[lead - 1] === '\n' && (this.text[offset + length] === ',') === hasComma;
  }

  /** Numbers share lines, as words do. */
  private fill(lines: string[]): string[] {
    const filled: string[] = [];
    for (const line of lines) {
      const joined = `${filled.at(-1)} ${line.trim()}`;
      if (filled.length > 0 && joined.length <= this.lineWidth) filled[filled.length - 1] = joined;
      else filled.push(line);
    }
    return filled;
  }

  /** A value on one line, or `null` if the formatter would keep it on several however short it is. */
  private flatten(value: Container): string | null {
    let flat = this.flats.get(value);
    if (flat === undefined) {
      flat = this.join(value);
      this.flats.set(value, flat);
    }
    return flat;
  }

  private join(value: Container): string | null {
    const members = this.membersOf(value);
    if (members.length === 0) return Array.isArray(value) ? '[]' : '{}';
    if (this.isSpread(value) || members.some(({ followsBlankLine }, index) => followsBlankLine && index > 0))
      return null;
    let flat = '';
    for (const { label, value, spelling } of members) {
      const text = isContainer(value) ? this.flatten(value) : (spelling ?? JSON.stringify(value));
      if (text === null || flat.length > this.lineWidth) return null;
      flat += `${flat && ', '}${label}${text}`;
    }
    return Array.isArray(value) ? `[${flat}]` : `{ ${flat} }`;
  }

  /** An object whose first key is on a line of its own stays that way. */
  private isSpread(value: Container): boolean {
    const node = this.nodes.get(ancestorOf(value));
    const first = node?.type === 'object' && node.children?.[0];
    return Boolean(first && this.text.slice(node.offset, first.offset).includes('\n'));
  }

  private membersOf(value: Container): Member[] {
    const siblings = this.nodes.get(ancestorOf(value))?.children ?? [];
    const member = (label: string, item: Json, whole?: Node, own = whole): Member => ({
      label,
      value: item,
      spelling: own && !isContainer(item) && own.value === item ? this.textOf(own) : undefined,
      followsBlankLine: whole !== undefined && this.followsBlankLine(whole),
    });
    if (Array.isArray(value))
      return value.map((item, index) =>
        member('', item, isContainer(item) ? this.nodes.get(ancestorOf(item)) : siblings[index]),
      );
    return Object.entries(value).flatMap(([key, item]) => {
      const property = siblings.find(({ children }) => children?.[0].value === key);
      return item === undefined ? [] : member(`${JSON.stringify(key)}: `, item, property, property?.children?.[1]);
    });
  }

  private followsBlankLine({ offset }: Node): boolean {
    let start = offset;
    while (start > 0 && this.text[start - 1] <= ' ') start--;
    return BLANK_LINE.test(this.text.slice(start, offset));
  }
}
