import {
  BinaryReader,
  type IExportEntry,
  type IImportEntry,
  type IOperatorInformation,
  type ISectionInformation,
} from 'wasmparser';

// The parser's enums are ambient constants, which a module compiled alone cannot import.
const READ = {
  error: -1,
  sectionStart: 3,
  sectionEnd: 4,
  import: 12,
  export: 17,
  initialiser: 26,
  bodyStart: 28,
  operator: 30,
  bodyEnd: 31,
};
const CODE_SECTION = 10;
const FUNCTION = 0;
/** A body of three bytes: no locals, `unreachable`, `end`. */
const TRAP = Uint8Array.of(3, 0, 0, 0x0b);

interface Survey {
  /** Functions that can be entered from outside or through a table. */
  roots: Set<number>;
  importCount: number;
  functions: { body: Uint8Array; callees: number[] }[];
  /** Where the code section starts and ends, its header included. */
  code: { from: number; to: number };
}

/** Replaces with a trap every function that only the unwanted exports can reach. The rest keep their bytes and numbers. */
export function pruneWasm(wasm: Uint8Array, unwanted: RegExp): Buffer {
  const { roots: reached, importCount, functions, code } = survey(wasm, unwanted);
  for (const index of reached) for (const callee of functions[index - importCount]?.callees ?? []) reached.add(callee);
  // The first body is read together with the count of them all, so it stays.
  const bodies = Buffer.concat(functions.map(({ body }, i) => (i === 0 || reached.has(i + importCount) ? body : TRAP)));
  const size = [0, 7, 14, 21, 28].map((shift) => ((bodies.length >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
  const header = Uint8Array.of(CODE_SECTION, ...size);
  return Buffer.concat([wasm.subarray(0, code.from), header, bodies, wasm.subarray(code.to)]);
}

function survey(wasm: Uint8Array, unwanted: RegExp): Survey {
  const found: Survey = { roots: new Set(), importCount: 0, functions: [], code: { from: 0, to: 0 } };
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  let section: number | undefined;
  let callees: number[] = [];
  let bodyStart = 0;
  for (let before = 0; reader.read(); before = reader.position) {
    switch (reader.state) {
      case READ.error:
        throw reader.error;
      case READ.sectionStart:
        section = (reader.result as ISectionInformation).id;
        if (section === CODE_SECTION) found.code.from = before;
        break;
      case READ.sectionEnd:
        if (section === CODE_SECTION) found.code.to = reader.position;
        break;
      case READ.import:
        if ((reader.result as IImportEntry).kind === FUNCTION) found.importCount += 1;
        break;
      case READ.export: {
        const { kind, field, index } = reader.result as IExportEntry;
        if (kind === FUNCTION && !unwanted.test(Buffer.from(field).toString())) found.roots.add(index);
        break;
      }
      case READ.bodyStart:
        callees = [];
        bodyStart = before;
        break;
      case READ.bodyEnd:
        found.functions.push({ body: wasm.subarray(bodyStart, reader.position), callees });
        break;
      case READ.operator:
      case READ.initialiser: {
        const { funcIndex } = reader.result as IOperatorInformation;
        if (funcIndex === undefined) break;
        if (section === CODE_SECTION) callees.push(funcIndex);
        else found.roots.add(funcIndex);
      }
    }
  }
  return found;
}
