const ANALYSTS = 'heads mentor';

export const rows = (our) => ({
  getDashboard: [ANALYSTS],
  getTrainingTrend: [ANALYSTS],
  getRenewalsAhead: [ANALYSTS],
  getDispatchTrend: [ANALYSTS],
  listSalesByManager: [ANALYSTS],
  listSalesByMentor: [ANALYSTS],
  listSalesByCourse: [ANALYSTS],
  listSalesByCompany: [ANALYSTS],
  listSalesByTag: [ANALYSTS],
  listPassRates: [ANALYSTS],
  listHardestQuestions: [ANALYSTS],
  getStatRows: [ANALYSTS, [], { measure: 'trained' }],
  "getStatRows: a company's": [ANALYSTS, [], { measure: 'sales', by: 'company', key: our.company }],
  exportStatRows: [ANALYSTS, [], { measure: 'sales' }],
  exportStats: [ANALYSTS, [], { report: 'dashboard' }],

  getPeriodSummary: ['staff', [our.company]],
  downloadPeriodReport: ['staff', ['2030-01-01', '2030-03-31'], { company_id: our.company }],

  searchEverywhere: ['staff', [], { search: 'Пётр' }],
  'searchEverywhere: by number': ['staff', [], { search: our.finished.bid }],
});
