import type { Actor } from '#platform';
import type { ProtocolResult } from '../protocols/protocol-result.entity';
import type { Protocol } from '../protocols/protocol.entity';
import type { CheckedPerson, RegistryNumber } from './document-content';
import type { IssuedDocument } from './issued-document.entity';

/** The protocol has its number, `sitting` and results, so they can go to the registry. Its papers may come later. */
export class ProtocolNumbered {
  constructor(
    readonly actor: Actor,
    readonly protocol: Protocol,
    readonly results: ProtocolResult[],
  ) {}
}

export class DocumentsIssued {
  constructor(
    readonly actor: Actor,
    readonly protocol: Protocol,
    readonly documents: IssuedDocument[],
  ) {}
}

export type Blank = Pick<IssuedDocument, 'blank_series' | 'blank_number'>;

export interface Correction {
  reason: string;
  before: CheckedPerson;
  after: CheckedPerson;
  /** Already corrected. Null for someone who has only a справка. */
  result: ProtocolResult | null;
  /** The person's own paper and its successor. Null after a failure, or while the protocol is only numbered. */
  papers: { annulled: IssuedDocument; issued: IssuedDocument } | null;
}

export class DocumentCorrected {
  constructor(
    readonly actor: Actor,
    readonly correction: Correction,
  ) {}
}

/** With no successor, and its duplicates with it. */
export class DocumentAnnulled {
  constructor(
    readonly document: IssuedDocument,
    readonly reason: string,
  ) {}
}

export class BlankRecorded {
  constructor(
    readonly document: IssuedDocument,
    readonly former: Blank,
  ) {}
}

export class DuplicateIssued {
  constructor(
    readonly actor: Actor,
    readonly original: IssuedDocument,
    readonly duplicate: IssuedDocument,
  ) {}
}

/** A port: whoever knows the registry's numbers for these results puts them in `numbers`, by the result's id. */
export class RegistryNumbersWanted {
  readonly numbers = new Map<number, RegistryNumber[]>();

  constructor(readonly results: ProtocolResult[]) {}
}
