/** The house rules, as docs/rules-banana-party.md explains them. */
export interface BananaPartyOptions {
  readonly players: 2 | 3 | 4;
  readonly bananas: number;
  readonly gang: readonly number[];
  readonly die: readonly number[];
  readonly 'knock-on': 'yes' | 'no';
}

/** One of the two walls that a seat faces. */
export interface Wall {
  readonly jungle: string;
  /** The seat behind it. */
  readonly neighbour: number;
  readonly limbs: readonly string[];
}

/**
 * What one seat, or a spectator, may know of a game of Banana Party. Limbs are in the notation: `A3`.
 * A monkey that is on no limb is the number of bananas that it carries.
 */
export interface BananaPartyView {
  readonly game: 'banana-party';
  readonly options: BananaPartyOptions;
  /** `null` for a spectator, whose `walls`, `hanging` and `owed` are empty. */
  readonly seat: number | null;
  readonly phase: 'hang' | 'roll' | 'rotate' | 'over';
  readonly turn: number;
  /** The latest roll. */
  readonly icon: 'two-limbs' | 'three-limbs' | 'monkey-limb' | 'monkey-banana' | null;
  readonly rotationsLeft: number;
  readonly supply: number;
  readonly walls: readonly Wall[];
  readonly hanging: readonly { readonly limb: string; readonly bananas: number }[];
  /** The monkeys that this seat's next hang must place. */
  readonly owed: readonly number[];
  /** In seat order. */
  readonly players: readonly {
    readonly bananas: number;
    readonly fallen: readonly number[];
    readonly owesHang: boolean;
  }[];
}

export interface LimbPlace {
  readonly jungle: string;
  /** 1 to 5, laid out like the five on a die. */
  readonly place: number;
  /** The limb whose monkey is knocked off by a fall from this one. */
  readonly below: string | null;
}
