const USUAL = {
  name: 'usual',
  companies: 1000,
  employees: 100_000,
  factory: 5000,
  journeys: 300,
  rush: { learners: 3000, arrivalMs: 120_000, pauseMs: 10_000 },
  imports: [1000, 50_000],
  certificates: 500,
  runs: 20,
};

/** `factory` is the one large company's staff. Every employee has three enrolments and three certificates. */
export const SIZES = {
  usual: USUAL,
  large: { ...USUAL, name: 'large', companies: 10_000, employees: 1_000_000 },
  tiny: {
    name: 'tiny',
    companies: 5,
    employees: 200,
    factory: 40,
    journeys: 4,
    rush: { learners: 8, arrivalMs: 500, pauseMs: 50 },
    imports: [10, 20],
    certificates: 10,
    runs: 1,
  },
};
