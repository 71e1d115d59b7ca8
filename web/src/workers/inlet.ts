/** One part on its way into the worker: packed pieces in, plain contents out, as they arrive. */

import { XzReadableStream } from "xz-decompress";
import { type Place, unpackedPlace, writeCopy } from "../runtime/copies.ts";
import { type Bytes, GZIP, type Piece, XZ } from "../runtime/parts.ts";

export interface Inlet {
  add(piece: Piece): void;
  /** Ends only once the part's checksum has matched. */
  contents: ReadableStream<Bytes>;
  /** Settles when all of the part has been unpacked, and rejects if it is damaged. */
  done: Promise<void>;
  /** Lets go of what was unpacked, after storing it for later visits if `keep` is set. */
  release(keep: boolean): Promise<void>;
}

/** A stream whose writer never waits, and carries on if the reader gives up. */
function channel() {
  const { readable, writable } = new TransformStream<Bytes, Bytes>();
  const writer = writable.getWriter();
  return {
    readable,
    write: (bytes: Bytes) => void writer.write(bytes).catch(() => {}),
    close: () => void writer.close().catch(() => {}),
  };
}

function decoded(stream: ReadableStream<Bytes>, format?: number): ReadableStream<Bytes> {
  if (format === XZ) return new XzReadableStream(stream) as ReadableStream<Bytes>;
  return format === GZIP ? stream.pipeThrough(new DecompressionStream("gzip")) : stream;
}

/** The xz decoder serves one stream at a time, so each part waits for the one `ahead` of it. */
export function createInlet(ahead?: Inlet): Inlet {
  const [packed, plain] = [channel(), channel()];
  let unkept: { place: Place; chunks: Bytes[] } | undefined;
  let begin: (first: Piece) => void;

  async function unpack({ address, bytes: [format] }: Piece): Promise<void> {
    if (address && format === XZ) unkept = { place: unpackedPlace(address), chunks: [] };
    if (format === XZ) await ahead?.done;
    const reader = decoded(packed.readable, format).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      plain.write(chunk.value);
      unkept?.chunks.push(chunk.value);
    }
  }

  return {
    contents: plain.readable,
    done: new Promise<Piece>((resolve) => {
      begin = resolve;
    })
      .then(unpack)
      .then(plain.close),
    add(piece) {
      begin(piece);
      packed.write(piece.bytes);
      if (piece.last) packed.close();
    },
    async release(keep) {
      const copy = unkept;
      unkept = undefined;
      if (keep && copy) await writeCopy(copy.place, copy.chunks);
    },
  };
}
