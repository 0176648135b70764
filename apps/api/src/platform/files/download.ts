export interface Download {
  name: string;
  type: string;
  body: Buffer;
  /** Shown in the page rather than saved. Only for files that the product made itself. */
  inline?: boolean;
}

export const PDF = 'application/pdf';
