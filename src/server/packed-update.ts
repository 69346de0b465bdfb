// Packed updates as whole WebSocket frames. Nearly all that a server sends is these, and Socket.IO, Engine.IO and ws
// would each wrap one again for every viewer.
import { PACKED_EVENT, type Update } from '../table/protocol/messages.ts';
import { pack } from '../table/protocol/packing.ts';

/** Engine.IO's type for a message, then Socket.IO's for an event. */
const EVENT_PREFIX = '42';
/** RFC 6455, section 5.2. */
const FINAL_TEXT_FRAME = 0x81;
const LONGEST_SHORT_PAYLOAD = 125;
const LENGTH_FOLLOWS = 126;
const LONGEST_PAYLOAD = 0xffff;
const SHORT_HEADER = 2;
const LONG_HEADER = 4;

/** `undefined` for a text that needs the longest kind of header, which is rare enough to leave to the libraries. */
function frameOf(text: string): Buffer | undefined {
  const length = Buffer.byteLength(text);
  if (length > LONGEST_PAYLOAD) return undefined;
  const isShort = length <= LONGEST_SHORT_PAYLOAD;
  const header = isShort ? SHORT_HEADER : LONG_HEADER;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = isShort ? length : LENGTH_FOLLOWS;
  if (!isShort) frame.writeUInt16BE(length, SHORT_HEADER);
  frame.write(text, header);
  return frame;
}

/** An update, packed and framed once for all the viewers who get it. */
export class PackedUpdate {
  readonly text: string;
  readonly #update: Update;
  #frame: Buffer | undefined;

  constructor(update: Update) {
    this.#update = update;
    this.text = pack(update);
  }

  is({ info, own, made, steps }: Update): boolean {
    const update = this.#update;
    return steps === update.steps && info === update.info && own === update.own && made === update.made;
  }

  /** `answered` is the id of the request that it also answers. */
  frame(answered: string | undefined): Buffer | undefined {
    if (answered !== undefined) return frameOf(EVENT_PREFIX + JSON.stringify([PACKED_EVENT, this.text, answered]));
    return (this.#frame ??= frameOf(EVENT_PREFIX + JSON.stringify([PACKED_EVENT, this.text])));
  }
}

/** A move is told in two ways, to its mover and to the others, in any order. */
let latest: PackedUpdate | undefined;
let earlier: PackedUpdate | undefined;

export function packOnce(update: Update): PackedUpdate {
  if (latest?.is(update)) return latest;
  if (earlier?.is(update)) return earlier;
  earlier = latest;
  latest = new PackedUpdate(update);
  return latest;
}
