import type { Enrollment } from '../enrollments/enrollment.entity';

/** A locked enrollment has just become `passed` or `failed`. A learner waits for this call, so listeners must be cheap. */
export class ResultReached {
  constructor(readonly enrollment: Enrollment) {}
}
