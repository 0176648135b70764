import type { CustomTableLayout } from 'pdfmake/interfaces';
import { CUT_LINES, GRID, MUTED, SLIP_LINES } from './pdf-parts';

const THIN: CustomTableLayout = { hLineWidth: () => 0.5, vLineWidth: () => 0.5 };

const dashed = (length: number, space: number): CustomTableLayout => ({
  ...THIN,
  hLineStyle: () => ({ dash: { length, space } }),
  vLineStyle: () => ({ dash: { length, space } }),
});

/** Functions cannot be sent to a thread, so a definition names its table's layout. */
export const TABLE_LAYOUTS: Record<string, CustomTableLayout> = {
  [GRID]: { ...THIN, paddingTop: () => 3, paddingBottom: () => 3 },
  [CUT_LINES]: dashed(3, 3),
  [SLIP_LINES]: {
    ...dashed(4, 3),
    hLineColor: () => MUTED,
    vLineColor: () => MUTED,
    paddingLeft: () => 10,
    paddingRight: () => 10,
    paddingTop: () => 9,
    paddingBottom: () => 9,
  },
};
