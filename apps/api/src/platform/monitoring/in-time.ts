import { SECOND } from '../clock/clock';

const PATIENCE_MS = 5 * SECOND;

/** The result, or `otherwise` if the work fails or hangs: a check must answer when what it checks does not. */
export function inTime<Result, Fallback>(work: Promise<Result>, otherwise: Fallback): Promise<Result | Fallback> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(otherwise), PATIENCE_MS);
    void work.then(resolve, () => resolve(otherwise)).finally(() => clearTimeout(timer));
  });
}

export const answersInTime = (work: Promise<unknown>) =>
  inTime(
    work.then(() => true),
    false,
  );
