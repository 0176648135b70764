export const aims = async ({ company }) => ({
  getPeriodSummary: [[company.id]],
  downloadPeriodReport: [['2030-01-01', `2030-03-31?company_id=${company.id}`]],
});
